"""When each mention was so: now, some hours ago, no longer, or habitually."""

from collections.abc import Iterator

from kgbot.nlu.figures.kinds import latest_day
from kgbot.nlu.figures.numbers import DATE
from kgbot.nlu.parsed import (
    ASKABLE,
    CHRONIC_HOURS,
    FURTHEST_REACH,
    HOURS,
    OVER_HOURS,
    Clause,
    CueMatch,
    Mention,
    Parsed,
)
from kgbot.nlu.topics import Topics, has_own_subject, is_of_another, only_sets_the_scene
from kgbot.pack.model import FOREVER, Cue, Where

LIKENESS = "<和那时一样>"  # 跟三年前那次一样 tells of now
TIMES = ("time", "habitual")
PAST_DAYS = 270  # with no year, a date further back than this is more likely the coming one
EPISODE_HOURS = 24
SENSATION_HOURS = 12


def place_in_time(parsed: Parsed) -> None:
    if parsed.effects.isdisjoint(TIMES) and not any(c.numbers for c in parsed.clauses):
        return
    carried: list[CueMatch] = []
    reach = 0.0  # the carried cues date only what lasts no longer than this
    in_series = False  # readings listed one after another share their time
    named: float | None = None  # the last time that was named, which 当时 means
    topics, is_heading = Topics(parsed), False
    for index, clause in enumerate(parsed.clauses):
        before = parsed.clauses[index - 1]
        if carried and not is_heading and topics.breaks(before, clause):
            reach, in_series = 0, in_series and bool(before.with_role("measure"))
        clause.cues += dates_as_cues(clause, parsed)
        own = clause.with_effect(*TIMES)
        for match in own:
            match.hours_ago = hours_ago(match, clause)
            if match.cue.effect == "time":
                match.hours_ago = named = named if match.hours_ago is None else match.hours_ago
            if match.cue.reach == "earlier" and not has_own_subject(match, clause):
                date_earlier(parsed, index, match)
        onward = [match for match in own if match.cue.reach != "earlier"]
        for mention in clause.mentions:
            inherits = in_series if mention.amount else reach and mention.concept.lasts <= reach
            for match in carried if inherits else ():
                date(mention, match, clause)
            for match in onward:
                if match.start < mention.end or match.cue.reach == "clause":
                    date(mention, match, clause)
            if mention.concept.role == "finding" and (mention.lasted_hours or 0) >= CHRONIC_HOURS:
                mention.habitual = True
        has_reading = any(mention.amount for mention in clause.mentions)
        if onward := [m for m in onward if m.cue.effect == "time" or is_a_habit(m, clause)]:
            carried, reach = onward, story_reach(clause, onward[-1])
            in_series = has_reading or reach > 0 or ends_in_a_label(clause)
        elif not has_reading:
            in_series = reach > 0
        is_heading = bool(onward) and only_sets_the_scene(clause, onward[-1])
        is_likeness = parsed.says(LIKENESS, clause.start, clause.stop)
        if clause.is_question or (is_likeness and not has_reading):
            carried = []


def is_a_habit(match: CueMatch, clause: Clause) -> bool:
    """每次两片 is how a drug is taken, and makes no habit of what is told next."""
    is_a_dose = any(n.start == match.end and n.kind == "dose" for n in clause.numbers)
    return not (match.cue.now or is_a_dose)


def ends_in_a_label(clause: Clause) -> bool:
    """三天前测了血糖，12.1"""
    return any(m.end == clause.stop for m in clause.with_role("measure", "tag"))


def dates_as_cues(clause: Clause, parsed: Parsed) -> Iterator[CueMatch]:
    """12月5号 and 2019年 date a clause as 上个月 does, unless they are yet to come."""
    today = parsed.expected.now.date()
    for number in clause.numbers:
        if number.kind != "date" or not number.date or not any(number.date[:2]):
            continue
        year, month, day = number.date
        then = latest_day((year, month or 1, day or 1), today)
        is_spoken_for = any(number.span in match.pieces for match in clause.with_effect("time"))
        if (
            then
            and not is_spoken_for
            and (days := (today - then).days) > 1
            and (year or days < PAST_DAYS)
        ):
            cue = Cue("time", "next", days * 24, False, "", "", "", "")
            yield CueMatch((number.span,), Where("", 0), DATE, cue)


def date_earlier(parsed: Parsed, index: int, match: CueMatch) -> None:
    """那是去年的事 dates what came before it: in this message, or else in the last."""
    clauses = parsed.clauses[max(index - FURTHEST_REACH, 0) : index + 1]
    earlier = [m for clause in clauses for m in clause.mentions if m.start < match.start]
    for mention in earlier:
        if not is_of_another(mention, clauses[-1]):
            date(mention, match, clauses[-1])
    if not any(mention.concept.role in ASKABLE for mention in earlier):
        parsed.unspent.append(match)


def hours_ago(match: CueMatch, clause: Clause) -> float | None:
    """As the cue states it, or as its number does: 三天前."""
    durations = (n for n in clause.numbers if n.unit == HOURS and (n.start, n.end) in match.pieces)
    return next((number.low for number in durations), match.cue.hours_ago)


def date(mention: Mention, match: CueMatch, clause: Clause) -> None:
    if match in mention.cues:
        return
    mention.cues.append(match)
    if match.cue.effect == "habitual":
        mention.habitual = not any(cue.cue.now for cue in mention.cues if cue in clause.cues)
        return
    if match.hours_ago is not None:
        mention.hours_ago = match.hours_ago
    if match.cue.now:
        mention.habitual = False


def story_reach(clause: Clause, match: CueMatch) -> float:
    """How far the next clauses share this one's time. In 去年确诊，胸口疼 they must not."""
    if match.cue.reach == "sentence" or only_sets_the_scene(clause, match):
        return FOREVER
    brief = [m for m in clause.with_role("finding", "measure") if is_episode(m)]
    if any(m.hours_ago > m.concept.lasts for m in brief):
        dated = match.cue.reach != "clause" and (match.hours_ago or 0) < OVER_HOURS
        return FOREVER if dated else SENSATION_HOURS
    return SENSATION_HOURS if any(m.habitual and not m.amount for m in brief) else 0


def is_episode(mention: Mention) -> bool:
    lasts = mention.concept.lasts
    return lasts <= EPISODE_HOURS or (mention.amount is not None and lasts <= 3 * EPISODE_HOURS)
