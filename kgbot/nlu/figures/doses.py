"""Give each drug the dose that is told with it, in the speaker's own words."""

from itertools import pairwise
from math import prod

from kgbot.nlu.figures.amounts import WEIGHT
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import Dose, Mention
from kgbot.nlu.text import Span

FREQUENCY = "<用药频次>"  # of the words of usage, those that belong to the dose: 每天, 早晚
DAILY, TWICE = "<每天>", "<早晚>"
MILLIGRAMS = {"毫克": 1, WEIGHT: 1e6}
TIMES, TABLETS = "次", "片"
LONGEST_DOSE = 40  # characters


def attach_doses(around: Surroundings) -> None:
    for line, drugs in zip(around.lines, around.drugs, strict=True):
        numbers = [number for clause in line for number in clause.numbers]
        taken: list[Number] = []
        for drug, following in pairwise([*drugs, None] if numbers else ()):
            assert drug is not None
            end = min(following.start if following else line[-1].end, drug.end + LONGEST_DOSE)
            end = min([end, *(c.end for c in line if c.ends_sentence and c.end > drug.end)])
            after = [n for n in numbers if drug.end <= n.start < end]
            after = [n for n in after if not (following and is_of(n, following, around))]
            own = leading(after, drug, around.usage)
            if own and following and own[-1].end == following.start:
                own = own[:-1] if not around.is_spaced(following.start) and not own[1:] else own
            if not any(map(is_amount, own)):
                own = [n for n in numbers if n not in taken and stands_before(n, drug, around)]
            if any(map(is_amount, own)):
                taken += own
                drug.dose = dose_of(own, drug, around)


def is_amount(number: Number) -> bool:
    return number.kind == "dose" or (number.unit == WEIGHT and number.is_open)


def leading(numbers: list[Number], drug: Mention, usage: set[int]) -> list[Number]:
    """The amounts and frequencies that follow the drug, with only words of usage between."""
    found = []
    for number in numbers:
        is_part = is_amount(number) or number.kind == "count" or number.low == number.high == 24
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


def dose_of(numbers: list[Number], drug: Mention, around: Surroundings) -> Dose:
    usage = around.usage
    hits, start, end = around.parsed.hits, numbers[0].start, numbers[-1].end
    for a, b in sorted(hits.get(FREQUENCY, ())):
        if drug.end <= a < start:
            start = a
        elif a <= end + 1 and end < b and usage.issuperset(range(end, a)) and start > drug.start:
            end = b
    for number in filter(is_amount, numbers):
        number.kind, number.evidence = "dose", (drug.start, drug.end)

    def says(name: str) -> bool:
        spans: list[Span] = hits.get(name, [])
        return any(start <= a and b <= end for a, b in spans)

    masses = [n.low * MILLIGRAMS[n.unit] for n in numbers if n.unit in MILLIGRAMS]
    factors = [n.low for n in numbers if n.unit in (TIMES, TABLETS)] + [2] * says(TWICE)
    is_daily = len(masses) == 1 and (says(DAILY) or says(TWICE))
    daily = round(masses[0] * prod(factors), 2) if is_daily else None
    return Dose(" ".join(around.parsed.text.quote(start, end).split()), daily)
