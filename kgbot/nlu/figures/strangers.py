"""What, other than a measure, lays claim to a number: the nearest word of substance before it."""

from itertools import pairwise
from typing import Literal, NamedTuple

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import Clause
from kgbot.nlu.text import Span
from kgbot.pack.model import Pack

RESULTS = "<结果是>"  # after these, a figure is what something came to: 掉到, 只有
STILL = "<仍然是>"
PLACES = "<在哪里>"  # before a noun, it names a place and no test: 在工地3.1
SETTING = ("time", "habitual", "person", "clock", "above", "below", "correction", "target")
SMALL_DOSE = 2.6  # beside a drug, a smaller figure is its dose whatever its decimals
DOSE_STEP = 0.5
ODD_HALVES = 4  # 2.5 and 7.5 are usual doses, but 3.5 is as likely a reading
LONGEST_REACH = 24  # characters from a name to its number


class Claim(NamedTuple):
    by: Literal["dose", "count", "name", "doubt"]  # a name here is one that the pack lacks
    words: Span


def is_round(number: Number) -> bool:
    return number.low % DOSE_STEP == 0 == number.high % DOSE_STEP


def could_be_a_dose(number: Number) -> bool:
    return number.high < SMALL_DOSE or is_round(number)


def is_an_odd_dose(number: Number) -> bool:
    return bool(number.decimal) and SMALL_DOSE <= number.high < ODD_HALVES


class Strangers:
    def __init__(self, around: Surroundings, pack: Pack) -> None:
        self.around, self.text, self.lexicon = around, around.text, pack.lexicon
        self.default = pack.settings.default_measure
        parsed = self.parsed = around.parsed
        self.word_ending = {end: start for start, end in pairwise(parsed.edges)}
        self.things = {m.end: m for m in parsed.mentions if m.concept.whole}
        # Right after these, a figure is back with its label: 喝了果汁现在5.8.
        self.anchors = {
            *(m.end for m in parsed.mentions if m.concept.role in ("tag", "finding", "aspect")),
            *(end for m in parsed.mentions if m.concept.role == "measure" for _, end in m.pieces),
            *(piece[1] for match in parsed.with_effect(*SETTING) for piece in match.pieces),
            *(number.end for number in around.numbers if number.kind in ("date", "hour", "marker")),
        }

    def claim(self, number: Number, clause: Clause, name_end: int) -> Claim | None:
        """`name_end` is where a measure was last named; nothing before it has a claim."""
        for match in self.around.cues(number, clause, "unknown", "difference"):
            return Claim("doubt", (match.start, match.end))  # 血糖降了 3.2: by, or to?
        line_start = self.around.lines[clause.line][0].start
        since = max(name_end, line_start, number.start - LONGEST_REACH)
        by_drug = (
            None
            if number.unit or self.is_outcome(number, clause)
            else self.by_drug(number, clause, since)
        )
        return by_drug or self.by_word(number, since)

    def is_outcome(self, number: Number, clause: Clause) -> bool:
        """补了两针 还是19: what a drug has left unchanged, and so not its dose."""
        is_still = (clause.start, number.start) in self.parsed.hits.get(STILL, ())
        return is_still and bool(self.around.drugs[clause.line])

    def by_drug(self, number: Number, clause: Clause, since: int) -> Claim | None:
        around, line = self.around, self.around.lines[clause.line]
        drugs = around.drugs[clause.line]
        is_correction = "correction" in self.parsed.effects and not drugs
        for verb in () if is_correction else around.cues(number, clause, "dose"):
            return Claim("dose" if could_be_a_dose(number) else "doubt", (verb.start, verb.end))
        for drug in [m for m in drugs if since < m.end <= number.start][-1:]:
            between, words = range(drug.end, number.start), (drug.start, drug.end)
            near = [c for c in line if c.end > drug.end and c.start < drug.end + 2 * LONGEST_REACH]
            labels = (m for c in near for m in c.mentions if m.start in between)
            tags = [m for m in labels if m.concept.role == "tag" or m.concept.name == self.default]
            is_small = number.high < SMALL_DOSE
            if around.usage.issuperset(between):
                listed = [n for c in near for n in c.numbers if n.start >= drug.end and not n.unit]
                listed = [n for n in listed if around.usage.issuperset(range(drug.end, n.start))]
                is_joined = "," not in self.text[drug.end : listed[0].start]
                is_small = all(map(is_round, listed)) and any(n.high < SMALL_DOSE for n in listed)
                is_small |= number.high <= 1 or (number.high < SMALL_DOSE and not tags)
                if tags and number.decimal and not (is_small and (listed[1:] or number.high <= 1)):
                    return None  # 打了胰岛素睡前3.5
                if between and not listed[1:] and is_an_odd_dose(number):
                    return Claim("doubt", words)  # 吃格列美脲 早上3.5
                if is_small or is_joined:
                    return Claim("dose" if could_be_a_dose(number) else "doubt", words)
            elif is_small and (number.high <= 1 or (is_round(number) and not tags)):
                return Claim("dose" if drug in clause.mentions else "doubt", words)
        for drug in drugs:  # 0.5的二甲双胍
            is_next = 0 <= drug.start - number.end <= 1 and not around.is_spaced(drug.start)
            if is_next and could_be_a_dose(number) and around.are_linked(number.end, drug.start):
                return Claim("dose", (drug.start, drug.end))
        is_habit = clause.with_effect("habitual") and not clause.with_role("measure", "tag")
        if self.parsed.expected.drug and is_habit and number.high < SMALL_DOSE:
            return Claim("dose", number.span)
        return None

    def by_word(self, number: Number, since: int) -> Claim | None:
        """Walk back over links and grammar to a label, a mark, or a word that may own it."""
        end, links = number.start, self.around.links
        while end > since and end not in self.anchors and self.text[end - 1] not in ",。;!?":
            start = self.word_ending.get(end, end - 1)
            if end not in self.things and end - 1 in links:
                end -= 1
            elif end not in self.things and self.text[start:end] in self.lexicon.light_words:
                end = start
            else:
                return self.of_word(number, start, end)
        return None

    def of_word(self, number: Number, start: int, end: int) -> Claim | None:
        word, lexicon, between = self.text[start:end], self.lexicon, range(end, number.start)
        is_apart = any(map(self.around.is_spaced, range(end, number.start + 1)))
        is_result = any(b - 1 in between or b == number.start for _, b in self.results())
        if thing := self.things.get(end):
            words = (thing.start, thing.end)
            is_awaited = number.decimal and bool(self.parsed.expected.measure)  # 喝完果汁4.6了
            is_free = is_apart or is_result or is_awaited or bool(number.unit)
            return None if is_free else Claim("doubt" if number.decimal else "count", words)
        limits = self.around.following.get(number)
        if limits and limits.low < limits.high and self.around.are_linked(number.end, limits.start):
            return Claim("name", (start, end))  # a row of a report
        is_noun = word not in lexicon.plain_words or word in lexicon.rare_characters
        is_noun &= all(b != start for _, b in self.parsed.hits.get(PLACES, ()))
        if is_noun and not (is_apart and end - 1 in self.around.known):
            return Claim("name", (start, end))
        return None if is_apart or is_result or number.unit else Claim("doubt", (start, end))

    def results(self) -> list[Span]:
        return self.parsed.hits.get(RESULTS, [])
