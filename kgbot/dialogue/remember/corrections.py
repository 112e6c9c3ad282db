"""Let a correction reach the item that it names, and no other."""

from datetime import date, datetime, time
from itertools import takewhile

from msgspec.structs import replace

from kgbot.dialogue.state import HOUR, RECALLED, Fact, State
from kgbot.nlu.context import PASSING_HOURS
from kgbot.nlu.figures.calendar import WHOLE_DAY
from kgbot.nlu.parsed import ASKABLE, COPULA, PRONOUN, CueMatch, Parsed, When
from kgbot.pack.model import Pack

DIGITS = set(range(10))
DAY_HOURS = 24
STEADY_HOURS = 24 * 30  # what lasts this long is not measured again within one conversation
NOON = time(12)


class Corrections:
    """Edits `memory` and `message`, and lists what was taken back."""

    def __init__(
        self, pack: Pack, state: State, parsed: Parsed, memory: list[Fact], now: float
    ) -> None:
        self.concepts, self.settings = pack.ontology.concepts, pack.settings
        self.state, self.parsed, self.now = state, parsed, now
        self.memory: list[Fact] = memory
        self.message: list[Fact] = []
        self.retracted: list[Fact] = []
        self.signals: list[str] = []  # what the reply must say of it
        self.mistakes = {n.low for n in parsed.numbers if n.kind == "mistake"}
        self.days = [day for span, day in parsed.days if not self.is_denied(span)]
        self.wrong_days = [day for span, day in parsed.days if self.is_denied(span)]

    def is_denied(self, span: tuple[int, int]) -> bool:
        return any(0 <= span[0] - m.end <= 1 for m in self.parsed.with_effect("denied"))

    def apply(self, told: list[Fact]) -> None:
        effects = self.parsed.effects
        told = [
            replace(fact, concept=self.settings.protest, amount=None)
            if self.settings.protest and self.is_quoted_in_protest(fact, told)
            else fact
            for fact in told
        ]
        is_correcting = "correction" in effects or self.state.correcting
        if is_correcting and not any(fact.corrects for fact in told if fact.amount):
            told = [replace(fact, corrects=True) if is_value(fact) else fact for fact in told]
        for fact in told:
            right = self.in_place_of_the_wrong(fact, told)  # which may replace `self.message`
            self.message.append(right)
        is_revalued = bool(self.retracted) and any(fact.amount for fact in told)
        if is_revalued:
            self.explain_slips()
        elif "withdrawn" in effects:
            self.withdraw(self.parsed.with_effect("withdrawn"))
        elif is_correcting and not self.retracted:
            self.amend(told)
        for match in self.parsed.unspent:
            if (
                match.hours_ago or 0
            ) > DAY_HOURS:  # the 现在 of 那是前年的事，现在好好的 dates nothing
                self.days = [day for day in self.days if day != self.parsed.expected.now.date()]
            if match.cue.effect == "time" and match.hours_ago is not None and not self.days:
                self.move(self.last_told(), hours_ago=match.hours_ago)
            elif match.cue.effect == "time" and not is_correcting:
                self.amend(told)

    def is_quoted_in_protest(self, fact: Fact, told: list[Fact]) -> bool:
        """The 2 of 血钾2？？我钾是5.9啊, if 5.9 was told before. A glucose may be news."""
        if not fact.amount or self.concepts[fact.concept].lasts < STEADY_HOURS:
            return False
        is_queried = self.parsed.text.original[fact.spans[-1][1] :].startswith(("?", "？"))
        known = {(old.concept, old.person, old.amount.low) for old in self.memory if old.amount}
        return is_queried and any(
            (right.concept, right.person, right.amount.low) in known and right.time >= fact.time
            for right in told
            if right.concept == fact.concept
            and right.amount
            and right.amount.low != fact.amount.low
        )

    def explain_slips(self) -> None:
        """The slip in 手滑多按了个2 was in typing, so it hints at no mishap with a drug."""
        if not any(self.concepts[fact.concept].role == "treatment" for fact in self.message):
            slips = [n for n, c in enumerate(self.parsed.clauses) if c.with_effect("correction")]
            self.message = [
                fact
                for fact in self.message
                if fact.clause not in slips or self.concepts[fact.concept].role != "signal"
            ]

    def is_news(self, fact: Fact) -> bool:
        is_so = fact.status == "present" and fact.mode == "real"
        return is_so and self.concepts[fact.concept].role == "finding"

    def subjects(self, facts: list[Fact], but: str = "") -> list[Fact]:
        roles = [role for role in ASKABLE if role != but]
        return [f for f in facts if f.amount or self.concepts[f.concept].role in roles]

    def last_told(self) -> list[Fact]:
        return [fact for fact in self.memory if fact in self.state.topic]

    def retract(self, facts: list[Fact]) -> None:
        self.retracted += facts
        self.memory = [fact for fact in self.memory if fact not in facts]
        self.message = [fact for fact in self.message if fact not in facts]

    def in_place_of_the_wrong(self, fact: Fact, told: list[Fact]) -> Fact:
        if fact.amount and self.concepts[fact.concept].role == "measure":
            return self.with_right_value(fact)
        if fact.status == "absent" and not self.parsed.effects.isdisjoint(
            ("correction", "withdrawn")
        ):
            self.retract(
                [f for f in self.memory if is_denied_by(fact, f, self.concepts[f.concept].kinds)]
            )
        elif fact.corrects and not any(f.status == "absent" for f in self.subjects(told)):
            self.retract(wrong := self.nearest_kin(fact))
            return replace(fact, aspects=fact.aspects or wrong[0].aspects) if wrong else fact
        return fact

    def nearest_kin(self, right: Fact) -> list[Fact]:
        """说错了，是阿卡波糖 replaces the one drug, or lasting condition, that is most like it."""
        concept = self.concepts[right.concept]

        def likeness(fact: Fact) -> int:
            other = self.concepts[fact.concept]
            siblings = concept.lifelong and not set(other.parents).isdisjoint(concept.parents)
            is_kin = siblings or concept.role == other.role == "treatment"
            is_kin &= fact.concept != self.settings.background and not fact.amount
            return len(concept.kinds & other.kinds) * is_kin

        told = self.last_told()
        if any((fact.concept, fact.allergen) == (right.concept, right.allergen) for fact in told):
            return []  # only its dose is put right
        best = max(map(likeness, told), default=0)
        kin = [fact for fact in told if likeness(fact) == best > 0]
        return kin if len(kin) == 1 else []

    def with_right_value(self, right: Fact) -> Fact:
        values = [
            f for f in (*self.memory, *self.message) if f.amount and f.concept == right.concept
        ]
        if not right.corrects:
            found = [f for f in values if f in self.state.topic and is_repointed(f, right)]
        elif len(found := self.named_among(values, right)) > 1:
            self.signals.append(self.settings.unclear_correction)
            return replace(right, when=None)
        if len(found) != 1:
            return right
        self.retract(found)
        (wrong,), when = found, right.when
        is_redated = when is not None and when.day is not None and when.hours != WHOLE_DAY
        if wrong.when and when:
            hour = wrong.when.hour if when.hour is None else when.hour
            hours = when.hours or wrong.when.hours
            when = When(wrong.when.told, when.day or wrong.when.day, hour, hours)
        return replace(
            right,
            corrects=False,
            person=right.person if self.names_someone() else wrong.person,
            tags=self.retagged(wrong, right.tags),
            aspects=right.aspects or wrong.aspects,
            time=right.time if is_redated else min(right.time, wrong.time),
            when=when if wrong.when or is_redated else None,
            in_log=wrong.in_log,
        )

    def names_someone(self) -> bool:
        return self.parsed.person != self.state.person

    def named_among(self, values: list[Fact], right: Fact | None) -> list[Fact]:
        """Those that the message points to by figure, day, meal or person; or else the last."""
        tags = [m.concept for m in self.parsed.mentions if m.concept.role == "tag"]
        denied = {m.concept.name for m in self.parsed.mentions if m.status == "absent"}
        wanted = right.tags if right else [tag.name for tag in tags]
        wanted = [tag for tag in denied & {t.name for t in tags} or wanted if self.is_exact(tag)]
        day = right.when.day if right and right.when and self.days else None
        days = self.wrong_days or ([day] if day else [] if right else self.days)
        latest = max((fact.turn for fact in values), default=0)
        quoted = [f for f in values if f.amount and {f.amount.low, f.amount.typed} & self.mistakes]
        if quoted or not self.mistakes <= DIGITS:  # 多打了个1 quotes no value
            values = quoted
        named = [
            fact
            for fact in values
            if not days or (fact.when and (fact.when.day or fact.when.told.date()) in days)
            if all(any(tag in self.concepts[own].kinds for own in fact.tags) for tag in wanted)
        ]
        if not named:  # the day or the meal may be the very thing that is put right
            same = [f for f in values if right is None or f.amount == right.amount]
            named = [f for f in same or (() if days else values) if f.turn == latest]
        theirs = [fact for fact in named if fact.person == self.parsed.person] or named
        latest = max((fact.turn for fact in theirs), default=0)
        return [fact for fact in theirs if fact.turn == latest]

    def is_exact(self, tag: str) -> bool:
        return self.concepts[tag].family != tag

    def retagged(self, fact: Fact, tags: tuple[str, ...]) -> tuple[str, ...]:
        """餐后 adds nothing to 早餐后2小时, and 空腹 replaces all of it."""
        kinds = {kind for tag in fact.tags for kind in self.concepts[tag].kinds}
        if all(tag in kinds for tag in tags if self.is_exact(tag)):
            return fact.tags
        return tags

    def amend(self, told: list[Fact]) -> None:
        """No new value: 不是我，是我妈; 不对，是饭后测的; 那是昨天的. Or else nothing usable."""
        tags = tuple(
            f.concept
            for f in told
            if self.concepts[f.concept].role == "tag" and f.status != "absent"
        )
        tags = tuple(filter(self.is_exact, tags))
        last = self.last_told()
        values = [fact for fact in last if fact.amount]
        named = self.named_among(values, None) if values[1:] else values
        chosen = named if named and len(named) < len(values) else last
        is_retimed = len(named) == 1 and bool(tags or self.parsed.clock)
        is_bare = not self.subjects(told, but="measure")
        if not is_bare and (owner := self.real_owner()):
            self.hand_to(owner, chosen)
        elif is_bare and (self.names_someone() or self.days or is_retimed):
            self.move(chosen, tags=tags if is_retimed else ())
        elif self.state.dangers and not self.only_refines():
            self.withdraw([])
        elif is_bare and last and not self.parsed.is_question:
            self.signals.append(self.settings.unclear_correction)

    def real_owner(self) -> str:
        """The 妈妈 of 不是我，是我妈, said before the message goes on to facts of its own."""
        opening = takewhile(lambda clause: not clause.with_role(*ASKABLE), self.parsed.clauses)
        people = (match.cue.person for clause in opening for match in clause.with_effect("person"))
        named = (person for person in people if person not in ("", PRONOUN, self.state.person))
        return next(named, "")

    def hand_to(self, owner: str, facts: list[Fact]) -> None:
        """An open danger goes with them, and is told again."""
        moved = [replace(fact, person=owner, clause=RECALLED) for fact in facts]
        self.memory = [fact for fact in self.memory if fact not in facts]
        if self.state.dangers or owner == self.parsed.person:
            self.message = [*moved, *self.message]
        else:
            self.memory += moved

    def only_refines(self) -> bool:
        """说错了，是半小时前 keeps an alarm, where 打错字了，我没事 takes it back."""
        clauses, roles = self.parsed.clauses, (*ASKABLE, "tag")
        at = next((n for n, clause in enumerate(clauses) if clause.with_effect("correction")), 0)
        near = clauses[: at + 2]
        openings = {clause.start for clause in near}
        return (
            any(start in openings for start, _ in self.parsed.hits.get(COPULA, ()))
            or any(c.with_role(*roles) or c.with_effect("time") for c in near[at + 1 :] or near)
            or any(number.kind != "count" for clause in near for number in clause.numbers)
        )

    def move(
        self, facts: list[Fact], tags: tuple[str, ...] = (), hours_ago: float | None = None
    ) -> None:
        moved = []
        for fact in facts:
            new = replace(fact, clause=RECALLED)
            if self.names_someone() and hours_ago is None:
                new = replace(new, person=self.parsed.person)
            if tags and fact.amount:
                new = replace(new, tags=self.retagged(fact, tags))
            if new.when and (clock := self.parsed.clock):
                hours = clock.hours or new.when.hours
                new = replace(new, when=replace(new.when, hour=clock.hour, hours=hours))
            if self.days:
                new = self.on_day(new, self.days[-1])
            elif hours_ago is not None:
                new = replace(new, time=self.now - hours_ago * HOUR, when=None)
            moved.append(new)
        self.memory = [fact for fact in self.memory if fact not in facts]
        if hours_ago is None:
            self.message = [*moved, *self.message]
            self.message[:0] = (
                replace(fact, clause=RECALLED, person=self.parsed.person)
                for fact in self.state.topic
                if not self.concepts[fact.concept].lasts
                and self.concepts[fact.concept].role != "tag"
            )
        else:
            self.memory += moved

    def on_day(self, fact: Fact, day: date) -> Fact:
        clock = self.parsed.expected.now
        ago = (clock - datetime.combine(day, NOON)).total_seconds() if day < clock.date() else 0
        when = replace(fact.when or When(clock), day=day) if fact.amount else None
        return replace(fact, time=self.now - ago, when=when)

    def withdraw(self, cues: list[CueMatch]) -> None:
        """What the cue's clause names; else what raised the alarm; else all that was last told."""
        beside = [n for n, clause in enumerate(self.parsed.clauses) if set(clause.cues) & set(cues)]
        named = self.subjects([fact for fact in self.message if fact.clause in beside])
        values = [fact for fact in self.memory if fact.amount]
        has_tags = any(self.concepts[f.concept].role == "tag" for f in self.message)
        if quoted := [fact.amount for fact in named if fact.amount]:
            found = [fact for fact in values if fact.amount in quoted][-1:]
        elif cues and (self.mistakes or self.days or has_tags) and not self.state.emergencies:
            found = self.named_among(values, None)
        elif said := [f for f in self.memory if any(f.concept == fact.concept for fact in named)]:
            found = [fact for fact in said if fact.turn == max(other.turn for other in said)]
        elif any(self.is_news(fact) for fact in self.message if fact not in named):
            return  # 你误会了，他是真的叫不醒
        elif self.state.dangers or self.state.emergencies:
            found = [f for f in self.memory if f.turn >= self.state.alarmed and self.is_passing(f)]
        else:
            found = self.last_told()
        is_stood_down = self.state.emergencies and not self.state.dangers
        if found or self.retracted or is_stood_down:
            self.retract([*found, *named])
            self.signals.append(self.settings.withdrawal)

    def is_passing(self, fact: Fact) -> bool:
        return self.concepts[fact.concept].lasts <= PASSING_HOURS or (
            fact.turn == self.state.alarmed
            and self.concepts[fact.concept].role == "finding"
            and not self.concepts[fact.concept].lifelong
        )


def is_value(fact: Fact) -> bool:
    return fact.amount is not None and fact.mode == "real" and not fact.amount.is_bound


def is_denied_by(denial: Fact, fact: Fact, kinds: frozenset[str]) -> bool:
    is_same = denial.concept in kinds and (denial.person, denial.allergen) == (
        fact.person,
        fact.allergen,
    )
    return is_same and not fact.recorded


def is_repointed(wrong: Fact, right: Fact) -> bool:
    """28, and then 2.8."""
    typed = (wrong.amount and wrong.amount.typed) or 0
    return (
        typed >= 10 and right.amount is not None and right.amount.low in (typed / 10, typed / 100)
    )
