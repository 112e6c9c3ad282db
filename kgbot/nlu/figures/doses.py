"""Give each drug the dose that is told with it, in the speaker's own words."""

from itertools import pairwise

from kgbot.nlu.figures.amounts import WEIGHT
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.regimen import DAY_HOURS, TABLETS, TIMES, Regimen, occasions_in
from kgbot.nlu.figures.surroundings import USAGE, Surroundings
from kgbot.nlu.parsed import Clause, Mention

FREQUENCY = "<用药频次>"  # of the words of usage, those that belong to the dose: 每天, 早晚
CHANGED_TO = "<改了量>"
LONGEST_DOSE = 60  # characters


def attach_doses(around: Surroundings) -> None:
    forms = around.parsed.hits.get(USAGE, ())  # the 缓释片 after a name
    drugs = [m for line in around.drugs for m in line if (m.start, m.end) not in forms]
    taken: list[Number] = []
    done, heading = 0, frozenset[str]()
    for drug, following in pairwise([*drugs, None]):
        assert drug is not None
        if said := occasions_in(around.parsed, heading_start(around, done, drug), drug.start):
            heading = said  # 早上：甲、乙
        elif not around.usage.issuperset(range(done, drug.start)):
            heading = frozenset()
        own = own_numbers(around, drug, following, taken)
        done = drug.end
        if own:
            taken += own
            start, end = stretch_of(around, own, drug, following)
            for number in filter(is_amount, own):
                number.kind, number.evidence = "dose", (drug.start, drug.end)
            regimen = Regimen(around.parsed, drug, own, (start, end))
            drug.dose, done = regimen.dose(heading), max(end, done)


def heading_start(around: Surroundings, done: int, drug: Mention) -> int:
    """Where the words of usage that lead up to the drug begin."""
    start = drug.start
    while start > done and start - 1 in around.usage:
        start -= 1
    return start


def own_numbers(
    around: Surroundings, drug: Mention, following: Mention | None, taken: list[Number]
) -> list[Number]:
    clause = next(c for c in around.parsed.clauses if c.end >= drug.end)
    end = min(drug.end + LONGEST_DOSE, entry_end(around, clause))
    end = min(end, following.start) if following else end
    after = [n for n in around.numbers if drug.end <= n.start < end]
    after = [n for n in after if not (following and is_of(n, following, around))]
    own = leading(after, drug, around.usage | aside(around, drug, after))
    if following and [n.end for n in own] == [following.start]:
        own = own if around.is_spaced(following.start) else []
    if any(map(is_amount, own)):
        return own
    before = [n for n in around.numbers if n not in taken and stands_before(n, drug, around)]
    if any(map(is_amount, before)):
        return [*before, *own]
    says_how_often = any(n.unit == TIMES for n in own) and not clause.is_question
    return own if says_how_often and around.parsed.says(FREQUENCY, drug.end, own[-1].start) else []


def aside(around: Surroundings, drug: Mention, after: list[Number]) -> set[int]:
    """The reason told before a new dose: 甲10毫克的，嫌慢，我加到一天三片."""
    for start, end in sorted(around.parsed.hits.get(CHANGED_TO, ())):
        amount = next((n for n in after if n.start >= end and is_amount(n)), None)
        if start < drug.end or not amount or amount.unit not in (TABLETS, "毫克"):
            continue
        others = (m for c in around.parsed.clauses for m in c.with_role("thing", "treatment"))
        if not any(drug.end <= m.start < start for m in others):
            return set(range(drug.end, end))
    return set()


def entry_end(around: Surroundings, clause: Clause) -> int:
    """The end of the sentence, or of the directions that a prescription prints below a name."""
    clauses = around.parsed.clauses
    for last, following in pairwise(clauses[clauses.index(clause) :]):
        is_directions = following.line > last.line and not around.drugs[following.line]
        if last.ends_sentence and not is_directions:
            return last.end
    return clauses[-1].end


def is_amount(number: Number) -> bool:
    return number.kind == "dose" or (number.unit == WEIGHT and number.is_open)


def leading(numbers: list[Number], drug: Mention, usage: set[int]) -> list[Number]:
    """The amounts and frequencies that follow the drug, with only words of usage between."""
    found = []
    for number in numbers:
        is_a_day = number.low == number.high == DAY_HOURS
        is_part = is_amount(number) or number.kind == "count" or is_a_day
        if not (is_part and usage.issuperset(range(drug.end, number.start))):
            break
        found.append(number)
    return found


def is_of(number: Number, drug: Mention, around: Surroundings) -> bool:
    """8单位的胰岛素"""
    return drug.start == number.end + 1 and stands_before(number, drug, around)


def stands_before(number: Number, drug: Mention, around: Surroundings) -> bool:
    """两片二甲双胍"""
    is_near = 0 <= drug.start - number.end <= 1 and around.are_linked(number.end, drug.start)
    return is_near and not around.is_spaced(drug.start)


def stretch_of(
    around: Surroundings, numbers: list[Number], drug: Mention, following: Mention | None
) -> tuple[int, int]:
    """The numbers with the words of frequency beside them, but for the next drug's heading."""
    start, end, text = numbers[0].start, numbers[-1].end, around.text
    for a, b in sorted(around.parsed.hits.get(FREQUENCY, ())):
        if drug.end <= a < start:
            start = a
        elif a <= end + 1 and end < b and start > drug.start and "\n" not in text[end:a]:
            if following and is_heading(around, (a, b), following):
                break
            end = b if around.usage.issuperset(range(end, a)) else end
    return start, end


def is_heading(around: Surroundings, word: tuple[int, int], drug: Mention) -> bool:
    """The 晚上 of 甲1片，晚上吃乙 and of 甲1片 晚上：乙"""
    between = around.text[word[1] : drug.start]
    is_joined = not any(map(around.is_spaced, range(word[1], drug.start + 1))) or ":" in between
    return is_joined and around.usage.issuperset(range(word[1], drug.start))
