"""Work out what a message changes in the record. Nothing here touches the database."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import lru_cache

import msgspec

from kgbot.dialogue.state import HOUR, RECALLED, Fact, Receipt, State
from kgbot.dialogue.track.tracking import Tracked
from kgbot.nlu.reading import OVER_HOURS, UNSTATED_HOURS, Amount, CueMatch, Reading
from kgbot.nlu.understanding import Reader
from kgbot.records.health.entries import DiaryEntry, ProfileItem
from kgbot.records.health.lasting import Profile
from kgbot.records.health.targets import usual_band
from kgbot.records.talk.dating import Calendar, Clues, Placed
from kgbot.records.talk.telling import Statements

WIDEST_READING = 1  # 8点多 is a reading; 7到10 is a habit
REPEATED_WITHIN = 3 * HOUR  # the same figure told again is the same reading

Finder = Callable[[DiaryEntry, int], DiaryEntry | None]  # the stored one, within so many seconds


@lru_cache(maxsize=2)
def calendar_of(reader: Reader) -> Calendar:
    return Calendar(reader.pack)


def origin(fact: Fact) -> object:
    return fact.turn, fact.spans, fact.concept


class Learner:
    """Edits the profile, and lists the diary's entries to add and to withdraw."""

    def __init__(self, reader: Reader, profile: Profile, reading: Reading, find: Finder) -> None:
        self.pack, self.calendar = reader.pack, calendar_of(reader)
        self.plan, self.concepts = reader.pack.record, reader.pack.ontology.concepts
        self.profile, self.now, self.reading = profile, profile.now, reading
        self.find = find
        self.added: list[DiaryEntry] = []
        self.withdrawn: list[DiaryEntry] = []
        self.receipts: list[Receipt] = []

    def learn(self, before: State, tracked: Tracked) -> None:
        versions: dict[object, list[Fact]] = {}
        for fact in (*tracked.memory, *tracked.message):
            versions.setdefault(origin(fact), []).append(fact)
        for receipt in before.record.receipts if before.record else ():
            self.review(receipt, versions.get(origin(receipt.fact), []))
        turn = tracked.state.turn
        facts = [f for f in tracked.message if f.turn == turn and f.clause != RECALLED]
        facts = [fact for fact in facts if fact.person not in self.plan.telling["outsiders"]]
        asked = before.question.concept if before.question else ""
        statements = Statements(self.pack, self.reading, facts, asked)
        for fact in statements.owned:
            self.keep(fact)
        dated = list(self.readings(statements))
        # 空腹7.2、7.5、8.0 are of different days, and it is not said which.
        crowd = Counter((entry.person, entry.time, entry.meal) for _, entry in dated if entry.meal)
        for fact, entry in dated:
            if crowd[entry.person, entry.time, entry.meal] <= 1:
                self.log(fact, entry)

    def review(self, receipt: Receipt, versions: list[Fact]) -> None:
        """Undo what was since corrected, moved to another person or given another time."""
        was = receipt.fact
        if any((f.person, f.time, f.tags) == (was.person, was.time, was.tags) for f in versions):
            self.receipts.append(receipt)
        elif versions or self.reading.with_effect("correction"):
            self.undo(receipt)
            for fact in versions[-1:]:
                if fact.person in self.plan.telling["outsiders"]:
                    continue
                if receipt.logged is None:
                    self.keep(fact)
                elif placed := self.retimed(fact, receipt):
                    self.log(fact, self.entry(fact, placed))

    def undo(self, receipt: Receipt) -> None:
        fact = receipt.fact
        if receipt.logged is not None:
            stored = self.find(self.entry(fact, Placed(self.local(receipt.logged))), 0)
            self.withdrawn += [stored] if stored else []
            return
        if fact.status == "present":
            self.profile.items.pop((fact.person, fact.concept), None)
        for item in msgspec.json.decode(receipt.displaced, type=list[ProfileItem]):
            self.profile.items[item.person, item.concept] = item

    def keep(self, fact: Fact) -> None:
        before = dict(self.profile.items)
        self.apply(fact)
        after, own = self.profile.items, (fact.person, fact.concept)
        displaced = [item for key, item in before.items() if key == own or after.get(key) != item]
        if displaced or own in after:
            self.receipts.append(Receipt(fact, displaced=msgspec.json.encode(displaced).decode()))

    def apply(self, fact: Fact) -> None:
        profile, concept = self.profile, self.concepts[fact.concept]
        is_over = self.now.timestamp() - fact.time >= OVER_HOURS * HOUR
        held = profile.narrower(fact.person, fact.concept)
        if fact.concept not in self.plan.kept:
            if fact.status == "present":
                profile.end_with(fact.person, fact.concept, self.local(fact.time))
        elif fact.status == "absent" or (fact.ended and not concept.lifelong):
            stops = fact.status == "present" and concept.role == "treatment"
            for item in held:
                profile.stop(item, fact.words) if stops else profile.remove(
                    fact.person, item.concept
                )
            if not stops:
                profile.remove(fact.person, fact.concept)
            elif not held:
                profile.put(self.item(fact))
        elif concept.lifelong or not is_over:
            new = self.item(fact)
            if profile.is_current(new) and not any(self.covers(old, new) for old in held):
                profile.put(new)

    def covers(self, old: ProfileItem, new: ProfileItem) -> bool:
        """Whether the record already says as much: more exactly, or more recently."""
        if not self.profile.is_current(old):
            return False
        if old.concept != new.concept:
            return not old.stopped and new.value is None
        if new.value is None and not old.stopped:
            return self.plan.kept[new.concept].lasts == float("inf")
        return (old.time - new.time).total_seconds() > HOUR

    def item(self, fact: Fact) -> ProfileItem:
        amount, lifelong = fact.amount, self.concepts[fact.concept].lifelong
        return ProfileItem(
            concept=fact.concept,
            time=self.now if lifelong or fact.ended else self.local(fact.time),
            value=amount.low if amount else None,
            up_to=amount.high if amount and amount.high != amount.low else None,
            unit=amount.unit if amount else "",
            label=amount.label if amount else "",
            stopped=fact.ended and not lifelong,
            words=fact.words,
            origin="chat",
            person=fact.person,
        )

    def local(self, time: float) -> datetime:
        return datetime.fromtimestamp(int(time), self.now.tzinfo)

    def meal(self, fact: Fact) -> str:
        tags = [tag for tag in fact.tags if self.plan.diary and tag in self.plan.diary.tags]
        return max(tags, key=lambda tag: self.concepts[tag].depth, default="")

    def entry(self, fact: Fact, placed: Placed) -> DiaryEntry:
        assert fact.amount is not None
        time, figures = placed.time.replace(microsecond=0), self.figures(fact.amount)
        return DiaryEntry(time, *figures, self.meal(fact), "chat", fact.person, timed=placed.timed)

    def figures(self, amount: Amount) -> tuple[float, float, str]:
        """Of 20以上 or 不到3, only the end that was said is kept, and not the estimated one."""
        if self.plan.diary and amount.label in self.plan.diary.labels:
            return amount.low, amount.high, amount.label
        if amount.label or amount.is_bound:
            (low, high), floor = usual_band(self.pack), round(amount.low, 1)
            if floor > high and (amount.is_bound or amount.high - amount.low >= WIDEST_READING):
                return floor, floor, ">"
            if amount.high < low and amount.is_bound:
                ceiling = round(amount.high, 1) if round(amount.high, 1) < low else amount.high
                return ceiling, ceiling, "<"
        return amount.low, amount.high, ""

    def log(self, fact: Fact, entry: DiaryEntry) -> None:
        repeat = self.find(entry, REPEATED_WITHIN)
        if repeat in self.withdrawn:
            repeat = None
        if not repeat and entry not in self.added:
            self.added.append(entry)
        self.receipts.append(Receipt(fact, logged=(repeat or entry).time.timestamp()))

    def is_reading(self, fact: Fact, statements: Statements) -> bool:
        amount, diary = fact.amount, self.plan.diary
        if not (amount and diary and fact.concept == diary.measure and fact.status == "present"):
            return False
        if fact.mode != "real" or fact.habitual or amount.is_guess:
            return False
        low, high, label = self.figures(amount)
        if label and label not in diary.labels:
            return statements.is_bare(fact)
        exact = bool(label) or (high - low < WIDEST_READING and not amount.is_bound)
        return exact and not statements.says(fact, "unmeasured")

    def readings(self, statements: Statements) -> Iterator[tuple[Fact, DiaryEntry]]:
        """Each reading, dated by the words between it and its neighbours."""
        text = self.reading.text.folded
        values = sorted(m.number for m in self.reading.mentions if m.number)
        day: date | None = None
        last_cue: CueMatch | None = None
        for fact in statements.facts:
            mention = statements.mention(fact) if self.is_reading(fact, statements) else None
            if not (mention and mention.number):
                continue
            (start, end), clause = mention.number, statements.clause(fact)
            before = self.reading.clauses[max(fact.clause - 1, 0)]
            opening = clause if before.with_role("finding", "treatment", "measure") else before
            first = max([opening.start, *(e for _, e in values if e <= start)])
            last = end if any(end <= s < clause.end for s, _ in values) else clause.end
            cue = next((c for c in reversed(mention.cues) if c.cue.effect == "time"), None)
            clues = self.clues(f"{text[first:start]} {text[end:last]}", cue, fact)
            if mention.corrects and not cue:
                placed = self.corrected_time(fact, clues)
            else:
                placed = self.calendar.place(clues, self.now, day if cue is last_cue else None)
            if placed is None:
                continue
            if self.calendar.names_a_day(clues.words) or cue is not last_cue:
                day = placed.time.date() if self.calendar.names_a_day(clues.words) else None
            last_cue = cue
            yield fact, self.entry(fact, placed)

    def corrected_time(self, fact: Fact, clues: Clues) -> Placed | None:
        """A corrected value keeps the wrong one's time, and is left out if that one was."""
        if self.withdrawn:
            return Placed(self.withdrawn[-1].time, self.withdrawn[-1].timed)
        recent = self.now.timestamp() - fact.time < HOUR
        return self.calendar.place(clues, self.now) if recent else None

    def retimed(self, fact: Fact, receipt: Receipt) -> Placed | None:
        """After 那是昨天的, or after 空腹 in answer to a question."""
        assert receipt.logged is not None
        if fact.time != receipt.fact.time:
            cue = next((c for c in self.reading.unspent if c.cue.effect == "time"), None)
            return self.calendar.place(self.clues(self.reading.text.folded, cue, fact), self.now)
        logged, told = self.local(receipt.logged), self.local(fact.time + UNSTATED_HOURS * HOUR)
        by_tag = self.calendar.place(self.clues("", None, receipt.fact), told)
        if by_tag is None or by_tag.time != logged:  # its time was stated
            return Placed(logged, all(entry.timed for entry in self.withdrawn[-1:]))
        return self.calendar.place(self.clues("", None, fact), told)

    def clues(self, words: str, cue: CueMatch | None, fact: Fact) -> Clues:
        cue_words = self.reading.text.folded[cue.start : cue.end] if cue else ""
        return Clues(words, cue, cue_words, self.meal(fact))
