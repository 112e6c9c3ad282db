"""Give each number its owner: a measure, a portion, a duration, an hour of the day, or none."""

from kgbot.nlu.matcher import BODY_PARTS
from kgbot.nlu.numbers import JUST_UNDER, Number
from kgbot.nlu.reading import (
    CHRONIC_HOURS,
    HOURS,
    Amount,
    Clause,
    CueMatch,
    Expectation,
    Mention,
    Reading,
)
from kgbot.nlu.text import contains
from kgbot.nlu.topics import Topics
from kgbot.pack.model import Concept, Pack, Scale

WEIGHT = "kg"
BEYOND = 0.1  # 不到7 and 17以上 are taken to lie within this share of the limit
WIDEST_RANGE = 12  # 1.1到33.3 is what a meter can show, and no reading
SMALL = 4  # a whole number below this is as likely a count or an item of a list
BOTH = 2
PAIR_RATIO = 0.8  # the second of a pair is at most this share of the first
CLOSE = 2  # characters between a cue and its number


class Owners:
    """Walks through one message, keeping the label that a bare number would belong to."""

    def __init__(self, pack: Pack, measures_by_unit: dict[str, list[Concept]]) -> None:
        self.concepts, self.measures_by_unit = pack.ontology.concepts, measures_by_unit
        self.default = self.concepts.get(pack.settings.default_measure)
        self.label: Concept | None = None
        self.source: Mention | None = None  # the words that named the label
        self.filled = False
        self.first_of_pair: Number | None = None
        self.holders: list[Mention] = []

    def assign(self, reading: Reading, expected: Expectation) -> None:
        named = any(mention.concept is self.default for mention in reading.mentions)
        self.label = self.default if named else self.concepts.get(expected.measure)
        self.text, self.topics = reading.text.folded, Topics(reading)
        self.body_parts = reading.hits.get(BODY_PARTS, ())
        self.filled, self.pauses = True, reading.text.pauses
        numbers = {(n.start, n.end) for clause in reading.clauses for n in clause.numbers}
        # Patterns that hold a number name its measure outright: 今年45.
        self.holders = [
            m for m in reading.mentions if m.concept.scales and not numbers.isdisjoint(m.pieces)
        ]
        previous = None
        for clause in reading.clauses:
            labels = clause.with_role("measure", "tag")
            for number in clause.numbers:
                while labels and labels[0].end <= number.start:
                    self.take_label(labels.pop(0), clause)
                self.place(number, clause, previous)
            for label in labels:
                self.take_label(label, clause)
            clause.mentions.sort(key=lambda mention: mention.pieces[-1][0])
            previous = clause if clause.mentions else previous
        for clause in reading.clauses:
            clause.mentions = [m for m in clause.mentions if not self.is_spent(m, clause)]

    def is_spent(self, mention: Mention, clause: Clause) -> bool:
        """A measure's name is dropped once a reading carries it, or if its number did not fit."""
        if mention.concept.role != "measure" or mention.amount:
            return False
        carried = any(m.amount and m.pieces[0] == mention.pieces[0] for m in clause.mentions)
        return carried or mention in self.holders

    def take_label(self, mention: Mention, clause: Clause) -> None:
        concept = mention.concept
        if concept.role == "measure":
            if mention not in self.holders:
                self.label, self.source, self.filled = concept, mention, False
            return
        hinted = [c for name in concept.describes if (c := self.concepts[name]).scales]
        waiting = not self.filled and self.source in clause.mentions
        if hinted and not waiting:
            label = self.label if self.label in hinted else hinted[0]
            self.label, self.source, self.filled = label, mention, False

    def place(self, number: Number, clause: Clause, previous: Clause | None) -> None:
        span = (number.start, number.end)
        if number.clock or (number.hour and self.is_hour(number, clause)):
            number.clock = True
            return
        effects = ("correction", "time") if number.unit == HOURS else ("correction",)
        if any(span in match.pieces for match in clause.with_effect(*effects)):
            return  # the wrong value in 不是3.8是8.3, or the distance in 三天前
        if any(contains(piece, span) for tag in clause.with_role("tag") for piece in tag.pieces):
            return
        if beside(number, clause, "difference"):
            return
        for concept, source in self.candidates(number, clause):
            if self.record(number, concept, source, clause):
                return
        bare = number.bare if self.unit_is_doubtful(number, clause) else None
        if bare and self.label and self.record(bare, self.label, self.source, clause):
            return
        if number.low >= CHRONIC_HOURS and not self.topics.only_says_how_long(clause, span):
            previous = None
        give_to_neighbour(number, clause, previous)

    def unit_is_doubtful(self, number: Number, clause: Clause) -> bool:
        """Whether a labelled decimal's unit only begins the next word: 血糖3.7晚上, 6.5下不去."""
        bare, source = number.bare, self.source
        if bare is None or source is None or source not in clause.mentions:
            return False
        if 0 <= number.start - source.end <= 1:
            return source.concept.role == "measure" or bare.end in self.pauses
        return number.end - bare.end == 1 and (bare.low % 1 != 0.5 or bare.low > SMALL)

    def is_hour(self, number: Number, clause: Clause) -> bool:
        """7点多 is a value only where a label waits for one and nothing marks it as a time."""
        marks = beside(number, clause, "clock")
        if any(mark.start >= number.end for mark in marks):
            return True
        if any((number.start, number.end) in holder.pieces for holder in self.holders):
            return False
        if self.label is None:
            return True
        later = [n for n in clause.numbers if n.start >= number.end and not n.unit]
        if any(not n.hour and not n.clock for n in later):
            return True
        labelled = self.source in clause.mentions or not self.filled
        named = labelled and self.source is not None and self.source.concept.role == "measure"
        if marks:
            return not named or self.filled or number.low == number.high
        on_the_hour = number.low == number.high and not number.decimal
        return not labelled and (on_the_hour or number.end < clause.stop - CLOSE)

    def candidates(self, number: Number, clause: Clause) -> list[tuple[Concept, Mention | None]]:
        span = (number.start, number.end)
        found: list[tuple[Concept, Mention | None]] = []
        here = self.source in clause.mentions
        held = [(m.concept, m) for m in self.holders if span in m.pieces]
        if self.label and here and self.source and number.start - self.source.end <= CLOSE:
            only_hinted = bool(held) and self.source.concept.role != "measure"  # 饭前打了12个
            if not only_hinted and self.reaches(number, clause):
                found.append((self.label, self.source))
        found += held
        if self.label and self.reaches(number, clause):
            found.append((self.label, self.source))
        if number.label and not here:  # a bare "hi" is a greeting
            return found
        found += [(concept, None) for concept in self.measures_by_unit.get(number.unit, ())]
        claimed = here and not self.filled and self.source and self.source.end == number.start
        unowned = not (claimed or number.unit or strangers(number, clause))
        if self.default and number.decimal and unowned:
            found.append((self.default, None))
        return found

    def reaches(self, number: Number, clause: Clause) -> bool:
        """Whether the label still holds here, with nothing else claiming the number first."""
        source = self.source if self.source in clause.mentions else None
        since = source.end if source else clause.start
        between = [
            mention
            for mention in clause.with_role("thing", "treatment")
            if since <= mention.start and mention.end <= number.start
        ]
        if source:
            named = source.concept.role == "measure"
            if not named and (strangers(number, clause) or self.counts_parts(number)):
                return False
            return number.decimal or not between
        if number.unit:
            return not between and not self.filled
        if number.decimal:
            return not strangers(number, clause)
        plain = not between and not clause.unknown and not clause.with_effect("person")
        if number.low < SMALL and number.end < clause.stop - CLOSE:
            return False
        return plain and (not number.spelled or number.low >= 10)

    def counts_parts(self, number: Number) -> bool:
        """The 两个 of 夜里两个脚底疼."""
        counted = number.low == number.high == BOTH and not self.text[number.start].isdigit()
        return counted and any(start == number.end for start, _ in self.body_parts)

    def record(
        self, number: Number, concept: Concept, label: Mention | None, clause: Clause
    ) -> bool:
        is_first_of_pair = bool(concept.pair) and not self.completes_a_pair(number)
        if concept.pair:
            concept = self.concepts[concept.pair[not is_first_of_pair]]
        scale = next((scale for scale in concept.scales if fits(number, scale)), None)
        if scale is None:
            return False
        low, high = bounded(number, clause)
        is_bound = (low, high) != (number.low, number.high)
        places = 2 if scale.factor == 1 else 1
        low, high = (round(end * scale.factor, places) for end in (low, high))
        span = (number.start, number.end)
        pieces: tuple[tuple[int, int], ...] = (span,)
        if label and label.concept.role == "measure" and label in clause.mentions:
            pieces = tuple(sorted({*label.pieces, span}))
        said = number.label or (self.as_said(number, clause) if scale.factor == 1 else "")
        is_guess = scale.factor != 1 and not number.unit
        amount = Amount(low, high, concept.scales[0].unit, scale.unit, is_guess, said, is_bound)
        entry = label.entry if label else concept.where
        clause.mentions.append(Mention(pieces, entry, concept, amount=amount, number=span))
        self.first_of_pair = number if is_first_of_pair else None
        if label is self.source and label is not None:
            self.filled = True
        elif concept is self.default:
            self.label, self.source, self.filled = concept, None, True
        return True

    def completes_a_pair(self, number: Number) -> bool:
        """The 95 of 150/95, and of 150 95: a much smaller number right after the first."""
        first = self.first_of_pair
        if self.text[number.start - 1 : number.start] == "/":
            return True
        if first is None or self.text[number.end : number.end + 1] == "/":
            return False
        return number.start - first.end <= 1 and number.high < first.low * PAIR_RATIO

    def as_said(self, number: Number, clause: Clause) -> str:
        """An open-ended value is repeated in the speaker's words: 8点多, 17以上."""
        limits = [*beside(number, clause, "below"), *beside(number, clause, "above")]
        if not limits and round(number.high % 1 + JUST_UNDER, 2) != 1:
            return ""
        start = min([number.start, *(match.start for match in limits)])
        return self.text[start : max([number.end, *(match.end for match in limits)])]


def measures_by_unit(pack: Pack) -> dict[str, list[Concept]]:
    """The measures that a unit tells by itself: 岁 is an age."""
    measures: dict[str, list[Concept]] = {}
    for concept in pack.ontology.concepts.values():
        for scale in concept.scales:
            if scale.alone:
                measures.setdefault(scale.unit, []).append(concept)
    return measures


def fits(number: Number, scale: Scale) -> bool:
    bare = scale.bare and not number.unit and (scale.decimals or not number.decimal)
    same_unit = number.unit == scale.unit or bare
    plausible = scale.low <= number.low <= scale.high
    is_span = scale.low > 0 and number.high > number.low * WIDEST_RANGE
    return same_unit and (bool(number.label) or (plausible and not is_span))


def beside(number: Number, clause: Clause, effect: str) -> list[CueMatch]:
    """The cues of this effect that point at the number."""
    return [
        match
        for match in clause.with_effect(effect)
        if (
            0 <= match.start - number.end <= (effect == "difference")
            if match.cue.reach == "previous"
            else 0 <= number.start - match.end <= CLOSE
        )
    ]


def bounded(number: Number, clause: Clause) -> tuple[float, float]:
    if beside(number, clause, "below"):
        return number.low * (1 - BEYOND), number.high - JUST_UNDER
    if beside(number, clause, "above"):
        return number.low + JUST_UNDER, number.high * (1 + BEYOND)
    return number.low, number.high


def strangers(number: Number, clause: Clause) -> bool:
    """Whether something that we cannot measure stands right before the number: 白细胞3.2."""
    priced = any(other.start == number.end for other in clause.numbers)  # 酸奶3.5一杯
    roles = ("treatment", "thing") if priced else ("treatment",)
    named = [(m.start, m.end) for m in clause.with_role(*roles) if m.concept.whole]
    return any(0 <= number.start - end <= 1 for _, end in (*clause.unknown, *named))


def give_to_neighbour(number: Number, clause: Clause, previous: Clause | None) -> None:
    """A duration says how long a finding has lasted, and a weight how much of a thing."""
    span = (number.start, number.end)
    roles = {HOURS: ("finding", "treatment", "thing"), WEIGHT: ("thing",)}.get(number.unit, ())
    nearby = [m for m in clause.with_role(*roles) if not any(contains(p, span) for p in m.pieces)]
    if not nearby and previous and number.unit == HOURS:
        nearby = previous.with_role("finding")
    before = [mention for mention in nearby if mention.start < number.start]
    after = [mention for mention in nearby if mention.start >= number.end]
    if number.unit == WEIGHT:
        for thing in after[:1] or before[-1:]:
            thing.grams = number.low * 1000
    else:
        nearest = min(max((m.end for m in before), default=0), number.end)
        now = (m.start for m in clause.cues if m.cue.now and m.start > number.end)
        until = min(now, default=clause.end) if number.low >= CHRONIC_HOURS else clause.end
        after = [mention for mention in after if mention.start < until]  # 半个月…今天吐了
        for mention in [m for m in before if m.end >= nearest] or after:
            mention.lasted_hours = number.low
