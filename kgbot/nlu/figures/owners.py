"""Give each number that is still open its owner: a measure, a drug, an unknown name, or none.

A number belongs to the nearest name before it. The default measure needs evidence like any other:
its own label, a label earlier in the line or the conversation, or a clause that is only a figure.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from kgbot.nlu.figures.amounts import amount_of, give_to_neighbour, is_out_of_range
from kgbot.nlu.figures.columns import drugs_as_tests, headed_figures, is_label
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.strangers import Claim, Strangers, is_round
from kgbot.nlu.figures.surroundings import CLOSE, Surroundings
from kgbot.nlu.matcher import BODY_PARTS
from kgbot.nlu.parsed import ASKABLE, Amount, Clause, Mention
from kgbot.pack.model import Concept, Pack

SERIES = "<一串化验>"
DASHED = re.compile(r" \d+\.\d+-\d+\.\d+")
FEWEST_GUESSED = 100  # under it, a figure is put in another unit only beside its measure's name
SMALL = 4  # a whole number below this is as likely a count or an item of a list
BOTH = 2
PAIR_RATIO = 0.8  # the second of a pair is at most this share of the first
ALIKE = 0.55  # a figure with no label of its own repeats a test only if it is near the last value


class Owners:
    """Walks through one message, keeping the label that a bare number would belong to."""

    def __init__(
        self, pack: Pack, measures_by_unit: dict[str, list[Concept]], around: Surroundings
    ) -> None:
        self.concepts, self.settings = pack.ontology.concepts, pack.settings
        self.units, self.measures_by_unit = pack.lexicon.units, measures_by_unit
        self.default = self.concepts.get(pack.settings.default_measure)
        self.around, self.parsed, self.text = around, around.parsed, around.text
        self.strangers = Strangers(around, pack)
        self.columns = headed_figures(around, self.default)
        spans = {number.span for number in around.numbers}
        self.mentions = mentions = self.parsed.mentions
        # Patterns that hold a number name its measure outright: 今年45.
        self.holders = [m for m in mentions if m.concept.scales and not spans.isdisjoint(m.pieces)]
        named = any(mention.concept is self.default for mention in mentions)
        self.topic = self.default if named else self.concepts.get(self.parsed.expected.measure)
        self.unclear = self.concepts.get(pack.settings.unclear_figure)
        self.series = [*self.parsed.hits.get(SERIES, ()), *drugs_as_tests(around)]
        self.label: Concept | None = self.topic
        self.source: Mention | None = None  # the words that named the label
        self.filled, self.named_until = True, 0
        self.last: Mention | None = None  # the latest value in this line
        self.first_of_pair: Number | None = None
        self.aim: Mention | None = None  # the latest value, if it was a target

    def assign(self) -> None:
        previous = None
        for line in self.around.lines:
            for clause in line:
                self.walk(clause, previous)
                previous = clause if clause.mentions else previous
            self.end_line(line)
        for clause in self.parsed.clauses:
            clause.mentions = [m for m in clause.mentions if not self.is_spent(m, clause)]

    def walk(self, clause: Clause, previous: Clause | None) -> None:
        labels = clause.with_role("measure", "tag")
        for number in clause.numbers:
            while labels and labels[0].end <= number.start:
                self.take_label(labels.pop(0), clause)
            if number.is_open and not self.place(number, clause):
                give_to_neighbour(number, clause, previous, self.parsed, self.settings.history)
        for label in labels:
            self.take_label(label, clause)
        clause.mentions.sort(key=lambda mention: mention.pieces[-1][0])

    def end_line(self, line: list[Clause]) -> None:
        """Nothing carries from one row to the next, but a heading holds for those below it."""
        if not any(clause.numbers for clause in line):
            self.topic = self.topic if self.filled else self.label
        elif self.topic is not self.default and self.label is not self.topic:
            self.topic = None
        if self.filled or any(n.kind not in ("date", "marker") for c in line for n in c.numbers):
            self.label, self.source, self.filled, self.last = self.topic, None, True, None

    def is_spent(self, mention: Mention, clause: Clause) -> bool:
        """A measure's name is dropped once a reading carries it, or if its number did not fit."""
        if mention.concept.role != "measure" or mention.amount:
            return False
        carried = any(m.number and m.pieces[0] == mention.pieces[0] for m in clause.mentions)
        return carried or mention in self.holders

    def take_label(self, mention: Mention, clause: Clause) -> None:
        concept = mention.concept
        if concept.role == "measure":
            if mention not in self.holders:
                self.label, self.source, self.filled = concept, mention, False
                self.named_until = mention.end
            return
        hinted = [c for name in concept.describes if (c := self.concepts[name]).scales]
        waiting = not self.filled and self.source in clause.mentions
        if self.is_in_a_series(mention):
            self.label, self.source, self.filled = None, None, True
        elif hinted and not (waiting and self.is_named()):
            label = self.label if self.label in hinted and self.named_until else hinted[0]
            self.label, self.source, self.filled = label, mention, False

    def is_in_a_series(self, part: Mention | Number) -> bool:
        """After 空腹胰岛素12, the 半小时 is of that test too, until another measure is named."""
        opened = (end for start, end in self.series if start <= part.start)
        return self.filled and max(opened, default=-1) >= self.named_until

    def is_named(self) -> bool:
        """Whether the label is the measure's own name, and not only a tag such as 空腹."""
        return self.source is not None and self.source.concept.role == "measure"

    def adjoins_label(self, number: Number) -> bool:
        source = self.source
        return not self.filled and bool(source and self.around.are_linked(source.end, number.start))

    def place(self, number: Number, clause: Clause) -> bool:
        """Returns whether a measure took the number."""
        if self.is_reference_range(number):
            number.kind = "range"
            return False
        columns = self.columns.get(number, [])
        column = next(iter(columns), None)
        if column and (value := self.record(number, column.measure or self.default, None, clause)):
            value.tags, value.in_column = list(column.tags), True
            for other in columns[1:]:  # 午饭后和晚饭后都是10.5
                pieces = (other.words, number.span)
                clause.mentions.append(replace(value, pieces=pieces, tags=list(other.tags)))
            return True
        claim = self.strangers.claim(number, clause, self.named_until)
        for concept, source in self.candidates(number, clause, claim):
            if self.record(number, concept, source, clause):
                return True
        bare = number.bare if self.unit_is_doubtful(number) else None
        if bare and self.record(bare, self.label, self.source, clause):
            number.kind, number.end, number.unit = bare.kind, bare.end, ""
            return True
        self.leave(number, clause, claim)
        return False

    def is_reference_range(self, number: Number) -> bool:
        """The 3.5-5.3 or <5.2 that follows a result in its row, with no comma between."""
        last = self.last
        if last is None or last.number is None or not self.filled:
            return False
        between = self.text[last.number[1] : number.start]
        is_span = number.low < number.high and self.text[number.start].isdigit()
        dashed = DASHED.match(self.text, last.number[1])  # a misprint may run downwards: 20.7-3.10
        is_span |= bool(dashed and number.end <= dashed.end()) and last.concept is not self.default
        is_span &= self.text[number.start : number.end].isascii()
        is_limit = between.endswith(("<", ">", "≤", "≥", "<=", ">="))
        is_near = self.around.are_linked(last.number[1], number.start) or between.isascii()
        is_exact = last.amount is not None and last.amount.low == last.amount.high
        return (is_span or is_limit) and is_near and is_exact and not set(between) & set(",、;。")

    def candidates(
        self, number: Number, clause: Clause, claim: Claim | None
    ) -> Iterator[tuple[Concept | None, Mention | None]]:
        """Each measure that might own the number, the likeliest first, with the words for it."""
        holders = [m for m in self.holders if number.span in m.pieces and self.can_hold(m, number)]
        is_named = self.adjoins_label(number) and self.is_named()
        if is_named and not claim:
            yield self.label, self.source
        if self.follows_a_height(number):
            yield self.concepts.get(self.settings.weight), None
        yield from ((m.concept, m) for m in holders if m.concept is not self.default)
        if self.unclear and number.high < self.unclear.scales[0].low and self.label is self.default:
            return  # too small for a meter to have shown
        in_doubt = claim is not None and claim.by == "doubt"
        if claim is None:
            yield from ((concept, None) for concept in self.corrected(number))
        if claim is None and self.filled:  # 甘油三酯3.4；葡萄糖为7.4
            yield from ((m.concept, m) for m in holders if m.start < number.start)
        is_free = claim is None or (in_doubt and self.label is not self.default)
        if is_free and self.reaches(number, clause):
            yield self.label, self.source
        if claim is None or in_doubt:
            yield from ((m.concept, m) for m in holders if m.concept is self.default)
        if number.label and self.source not in clause.mentions:  # a bare "hi" is a greeting
            return
        has_name = is_named or (claim is not None and claim.by == "name")
        for concept in self.measures_by_unit.get(number.unit, ()):
            if not (has_name and concept is self.default):
                yield concept, None
        is_claimed = claim or has_name or self.is_in_a_series(number)
        if number.decimal and not is_claimed and self.is_only_a_figure(number, clause):
            yield self.default, None

    def follows_a_height(self, number: Number) -> bool:
        """The 75 of 170 75."""
        last = self.last
        if not (last and last.number and last.concept.name == self.settings.height):
            return False
        is_next = number.start - last.number[1] <= 1
        is_weighed = any(m.concept.name == self.settings.weight for m in self.mentions)
        is_weighed |= any(
            concept.name == self.settings.weight
            for other in self.around.numbers
            for concept in self.measures_by_unit.get(other.unit, ())
        )
        return is_next and not (number.unit or is_weighed)

    def can_hold(self, holder: Mention, number: Number) -> bool:
        """A dose is a round figure: 扎了3.1 is no injection."""
        unit = self.units.get(holder.concept.scales[0].unit)
        return bool(number.unit) or not unit or unit.kind != "dose" or is_round(number)

    def corrected(self, number: Number) -> list[Concept]:
        """The measures last told, which 说错了，是165 may put right; first, one that it quotes."""
        if "correction" not in self.parsed.effects or self.is_named() or not self.filled:
            return []
        wrong = {other.low for other in self.around.numbers if other.kind == "mistake"}
        told = sorted(self.parsed.expected.values, key=lambda value: value[1] in wrong)
        return [self.concepts[name] for name, _ in reversed(told)]

    def is_only_a_figure(self, number: Number, clause: Clause) -> bool:
        return self.around.strange(clause.start, number.start) <= CLOSE

    def reaches(self, number: Number, clause: Clause) -> bool:
        """Whether the label still holds here."""
        if self.label is None or self.counts_parts(number) or self.is_cut_off(number):
            return False
        is_few = number.low < SMALL and not number.decimal
        if is_few and number.usual_kind == "count" and not self.adjoins_label(number):
            return False  # 少吃两个
        is_small = is_few and not number.unit
        goes_on = number.end < clause.stop - CLOSE or number in self.around.following
        if self.source in clause.mentions or self.adjoins_label(number):
            return not (is_small and goes_on and not self.is_named())
        if number.unit:
            return not self.filled or any(number.unit == s.unit for s in self.label.scales[:1])
        if self.label is not self.default:
            return self.is_only_a_figure(number, clause) and self.is_like_the_last(number)
        if number.decimal:
            return True
        if (is_small and goes_on) or (number.spelled and number.low < 10):
            return False
        is_led = self.source or self.last or self.parsed.expected.measure
        leads = any(
            m.concept is self.default
            and self.around.are_linked(number.end, m.start)
            and self.text[number.end] != ","
            for m in self.parsed.mentions
            if m.start >= number.end
        )
        is_timed = bool(clause.with_effect("time", "clock"))
        is_plain = self.is_only_a_figure(number, clause) and not clause.with_effect("person")
        is_alike = is_timed or leads or self.is_like_the_last(number)
        return is_plain and is_alike and bool(is_led or leads or is_timed)

    def is_cut_off(self, number: Number) -> bool:
        """From a label that has had its value: by another subject, or by a word that it counts."""
        mentions, end = self.mentions, number.end
        counted = [m.concept.role for m in mentions if m.start == end and m.concept.whole]
        if not self.filled:
            return number.usual_kind == "count" and not {"thing", "treatment"}.isdisjoint(counted)
        if self.is_in_a_series(number):
            return True
        if self.label is not self.default:
            since = self.last.number[1] if self.last and self.last.number else number.start
            between = (m for m in mentions if since <= m.start < number.start and not m.amount)
            others = (m for m in between if m not in self.holders)  # 今年8.7 was no age
            return any(m.concept.role in ASKABLE and m.concept is not self.label for m in others)
        if number.decimal or number.label or self.around.is_spaced(end):
            return False
        is_counted = not {"thing", "treatment", "signal"}.isdisjoint(counted)
        return is_counted or self.around.strange(end, end + 1) > 0

    def is_like_the_last(self, number: Number) -> bool:
        assert self.label is not None
        told = dict(self.parsed.expected.values).get(self.label.name) if self.filled else None
        if self.last and self.last.amount and self.last.concept is self.label:
            told = self.last.amount.low
        if not told:
            return True
        low = ALIKE * ALIKE if self.label is self.default else ALIKE
        return low <= number.low / told <= 1 / low

    def counts_parts(self, number: Number) -> bool:
        """The 两个 of 夜里两个脚底疼."""
        counted = number.low == number.high == BOTH and not self.text[number.start].isdigit()
        return counted and any(a == number.end for a, _ in self.parsed.hits.get(BODY_PARTS, ()))

    def unit_is_doubtful(self, number: Number) -> bool:
        """Whether a labelled figure's unit only begins the next word: 血糖25下不来, 3.7晚上."""
        bare = number.bare
        if bare is None or self.source is None or self.filled or number.usual_kind == "price":
            return False
        is_one_character = number.end - bare.end == 1
        if not bare.decimal:
            runs_on = self.text[number.end : number.end + 1].isalpha()
            is_count = number.usual_kind == "count" and is_one_character and runs_on
            return is_count and bare.low >= 10 and self.adjoins_label(number)
        if self.adjoins_label(number) and (self.is_named() or bare.end in self.parsed.text.pauses):
            return True
        return is_one_character and (bare.low % 1 != 0.5 or bare.low > SMALL)

    def record(
        self, number: Number, concept: Concept | None, label: Mention | None, clause: Clause
    ) -> Mention | None:
        if concept is None:
            return None
        is_first_of_pair = bool(concept.pair) and not self.completes_a_pair(number)
        if concept.pair:
            concept = self.concepts[concept.pair[not is_first_of_pair]]
        if (amount := amount_of(number, concept, clause, self.around)) is None:
            return None
        is_timing = label and label.concept.role == "tag" and is_label(label, clause)
        is_weak = is_timing if concept is self.default else self.filled and label is self.source
        if amount.is_guess and is_weak and number.low < FEWEST_GUESSED:
            return None  # 空腹56 may be 5 or 6
        is_own = label and label.concept.role == "measure" and label in clause.mentions
        mention = self.add(number, concept, label if is_own else None, clause, amount)
        mention.entry = label.entry if label else concept.where
        unit = self.units.get(amount.unit)
        number.kind = "dose" if unit and unit.kind == "dose" else "value"
        number.evidence = label.pieces[0] if label else None
        self.aim = mention if self.is_target(number, clause) else None
        if self.aim:
            number.kind, mention.mode = "target", "supposed"
        self.first_of_pair, self.last = number if is_first_of_pair else None, mention
        if label is self.source and label is not None:
            self.filled = True
        elif concept is self.default or not self.filled:
            is_aside = concept is not self.default and self.label is self.default
            if not is_aside:
                self.label, self.source, self.filled = concept, None, True
        return mention

    def add(
        self,
        number: Number,
        concept: Concept,
        label: Mention | None,
        clause: Clause,
        amount: Amount | None = None,
    ) -> Mention:
        pieces = tuple(sorted({*(label.pieces if label else ()), number.span}))
        mention = Mention(pieces, concept.where, concept, amount=amount, number=number.span)
        clause.mentions.append(mention)
        return mention

    def is_target(self, number: Number, clause: Clause) -> bool:
        """After 目标是, and on through 空腹7，餐后10, until a word of time or of measuring."""
        aims = [m for m in clause.with_effect("target") if m.start <= number.start]
        since = aims[-1].end if aims else self.aim.end if self.aim else None
        if since is None or self.around.strange(since, number.start) > CLOSE:
            return False
        effects = ("time",) if aims else ("time", "actual")
        returns = (m for m in clause.with_effect(*effects) if since < m.start < number.start)
        is_parallel = self.source is not None and self.source.start >= since
        is_measured = any(
            m.concept.name == m.concept.family and since <= m.start for m in clause.with_role("tag")
        )
        return not (any(returns) or is_measured) and bool(aims or is_parallel)

    def completes_a_pair(self, number: Number) -> bool:
        """The 95 of 150/95, and of 150 95: a much smaller number right after the first."""
        first = self.first_of_pair
        if self.text[number.start - 1 : number.start] == "/":
            return True
        if first is None or self.text[number.end : number.end + 1] == "/":
            return False
        return number.start - first.end <= 1 and number.high < first.low * PAIR_RATIO

    def leave(self, number: Number, clause: Clause, claim: Claim | None) -> None:
        """No measure took it. It may be an impossible value, or could be the default measure's."""
        label, source = self.label, self.source
        if label and claim is None and self.adjoins_label(number):
            signal = self.concepts.get(self.settings.impossible_value)
            if signal and is_out_of_range(number, label) and (self.is_named() or number.low > 100):
                number.kind, self.filled = "impossible", True
                self.add(number, signal, source, clause)
                return
            if self.is_named() and number.usual_kind == "unknown":
                self.filled = True
                return
        if number.usual_kind != "unknown":
            number.kind = number.usual_kind
        elif claim and (claim.by == "dose" or claim.by == "count"):
            number.kind, number.evidence = claim.by, claim.words
        elif self.unclear and self.is_in_doubt(number, clause, claim):
            amount = amount_of(number, self.unclear, clause, self.around)
            if amount:
                self.add(number, self.unclear, None, clause, amount)
        if claim and not number.unit and self.label is not self.default:
            self.label, self.source, self.filled = None, None, True

    def is_in_doubt(self, number: Number, clause: Clause, claim: Claim | None) -> bool:
        """Whether, with no owner, it might still be a value of the default measure."""
        if self.is_in_a_series(number):
            return False
        if claim and claim.by == "name":
            between = range(claim.words[1], number.start + 1)
            is_worded = sum(self.text[place].isalpha() for place in between[:-1]) > 1  # 花镜看是3.1
            is_row = (bool(number.unit) and not is_worded) or number in self.around.following
            is_unwell = any(c.with_role("finding") for c in self.parsed.clauses)
            is_apart = is_worded or any(map(self.around.is_spaced, between))
            is_meant = (is_unwell and is_apart) or (is_worded and bool(self.corrected(number)))
            return (number.decimal or bool(number.unit)) and not is_row and is_meant
        if number.decimal or number.unit or self.adjoins_label(number):
            return not number.label
        if claim:
            return self.source in clause.mentions and self.label is self.default and not self.filled
        is_alone = self.around.are_linked(0, len(self.text)) and len(self.around.numbers) == 1
        is_now = any(m.cue.now for m in clause.cues) or self.strangers.is_outcome(number, clause)
        is_read = not self.around.strange(clause.start, clause.stop)
        return (is_alone or (is_now and is_read)) and number.low >= SMALL and not number.spelled


def measures_by_unit(pack: Pack) -> dict[str, list[Concept]]:
    """The measures that a unit tells by itself: 岁 is an age."""
    measures: dict[str, list[Concept]] = {}
    for concept in pack.ontology.concepts.values():
        for scale in concept.scales:
            if scale.alone:
                measures.setdefault(scale.unit, []).append(concept)
    return measures
