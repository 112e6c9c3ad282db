"""Read a list of medicines as boxes: one named twice, two that are the same, and unknown ones."""

import re
from collections import defaultdict
from itertools import pairwise

from msgspec.structs import replace

from kgbot.nlu.figures.surroundings import USAGE, Surroundings
from kgbot.nlu.parsed import Dose, Mention, Parsed
from kgbot.nlu.text import Span, places

SAME = "<就是>"  # between two names of one box
ENDINGS = "<药名的词尾>"
LEADS = "<药名之前>"
JOINS = "<连词>"
LONGEST_NAME = 14  # characters
WORDS = re.compile(r"[^\W\d_]+")


def merge_names(around: Surroundings) -> None:
    """格华止（二甲双胍缓释片） is one box, of the narrower kind."""
    for drugs, line in zip(around.drugs, around.lines, strict=True):
        kept = drugs[:1]
        for drug in drugs[1:]:
            first = kept[-1]
            if not is_other_name(first, drug, around):
                kept.append(drug)
                continue
            first.end = drug.end  # so that its dose may follow
            if first.concept.name in drug.concept.lineage:
                first.concept = drug.concept
            for clause in line:
                clause.mentions = [m for m in clause.mentions if m is not drug]
        drugs[:] = kept


def is_other_name(first: Mention, second: Mention, around: Surroundings) -> bool:
    a, b = first.concept, second.concept
    if a.name not in b.lineage and b.name not in a.kinds:
        return False
    passage = around.text[first.start : second.start]
    is_bracketed = passage.count("(") > passage.count(")")
    return is_bracketed and around.usage.issuperset(range(first.end, second.start))


def join_repeats(around: Surroundings) -> None:
    """A drug under 早上 and again under 晚上 has both doses; so has one under two names."""
    repeats: dict[object, list[Mention]] = defaultdict(list)
    for drug in (m for line in around.drugs for m in line):
        if drug.status == "present" and not drug.ended:
            repeats[drug.person, drug.concept.name, drug.mode].append(drug)
    for mentions in repeats.values():
        if not mentions[1:]:
            continue
        items = [m for m in mentions if m.dose or is_an_item(m, around)]
        names = distinct_names(items, around.parsed)
        doses = [m.dose for m in mentions if m.dose]
        occasions = [name for dose in doses for name in dose.occasions]
        is_timetable = all(d.occasions for d in doses) and len(set(occasions)) == len(occasions)
        dose = summed(doses) if doses[1:] and (names[1:] or is_timetable) else None
        for mention in mentions:
            mention.dose = dose or mention.dose or next(reversed(doses), None)
            mention.names = names if names[1:] else ()


def is_an_item(drug: Mention, around: Surroundings) -> bool:
    """It stands beside another drug, with nothing of substance between them."""
    drugs = [m for line in around.drugs for m in line]
    gaps = [(a.end, b.start) for a, b in pairwise(drugs) if drug in (a, b)]
    light = around.usage | around.parsed.places_of(JOINS, LEADS)
    return any(light.issuperset(range(*gap)) for gap in gaps)


def distinct_names(drugs: list[Mention], parsed: Parsed) -> tuple[str, ...]:
    """But for those that are only short for another, or said to be the same box."""
    if any(parsed.says(SAME, a.end, b.start) for a, b in pairwise(drugs)):
        return ()
    names = dict.fromkeys(parsed.text.folded[slice(*m.pieces[0])] for m in drugs)
    return tuple(n for n in names if not any(n in other for other in names if other != n))


def summed(doses: list[Dose]) -> Dose:
    def both(amounts: list[float | None]) -> float | None:
        return sum(filter(None, amounts)) or None

    return replace(
        max(doses, key=lambda dose: dose.single_mg or 0),
        words=" + ".join(dose.words for dose in doses),
        daily_mg=both([dose.daily_mg for dose in doses]),
        daily_tablets=both([dose.daily_tablets for dose in doses]),
        times=both([dose.times for dose in doses]),
    )


def unknown_drugs(around: Surroundings) -> list[Span]:
    """Unread words that end as a drug's name does, or are an item between two drugs."""
    parsed, text = around.parsed, around.text
    drugs = [m for line in around.drugs for m in line]
    unread = set(places(span for clause in parsed.clauses for span in clause.unread))
    if not unread:
        return []
    names = [(m.start, m.end) for m in drugs if (m.start, m.end) not in parsed.hits.get(USAGE, ())]
    words = [*parsed.hits.get(JOINS, ()), *parsed.hits.get(LEADS, ())]
    apart = set(places([*names, *words, *(number.span for number in around.numbers)]))
    blanked = "".join(" " if place in apart else c for place, c in enumerate(text))
    nouns = set(places(span for clause in parsed.clauses for span in clause.unknown))
    found = []
    for start, end in (match.span() for match in WORDS.finditer(blanked)):
        ends = [b for a, b in parsed.hits.get(ENDINGS, ()) if start < a and b <= end]
        is_between = bool(names) and names[0][0] < start < names[-1][0]
        is_item = is_between and unread.issuperset(range(start, end)) and end - start > 1
        if ends and (max(ends) == end or around.usage.issuperset(range(max(ends), end))):
            end = min(b for b in ends if around.usage.issuperset(range(b, end)))
        elif not (is_item and nouns.intersection(range(start, end))):
            continue
        if 2 <= end - start <= LONGEST_NAME and unread.intersection(range(start, end)):
            found.append((start, end))
    return found
