"""Add up a dose as it is told: a strength, tablets, times a day and times of day."""

from kgbot.nlu.figures.amounts import WEIGHT
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.parsed import Dose, Mention, Parsed
from kgbot.nlu.text import Span

DAILY, SELDOM = "<每天>", "<不是每天>"
OCCASIONS = ("<早上用>", "<中午用>", "<晚上用>")
MILLIGRAMS = {"毫克": 1, WEIGHT: 1e6}
TIMES, TABLETS = "次", "片"
DAY_HOURS = 24
MOST_TABLETS = 6  # at once; more after a × is the size of the box
IN_GRAMS = "按克计量的药"
MOST_GRAMS = 10
TIMES_SIGNS = "*×x"


def occasions_in(parsed: Parsed, start: int, end: int) -> frozenset[str]:
    return frozenset(name for name in OCCASIONS if parsed.says(name, start, end))


class Regimen:
    def __init__(self, parsed: Parsed, drug: Mention, numbers: list[Number], span: Span) -> None:
        self.parsed, self.text, (self.start, self.end) = parsed, parsed.text.folded, span
        self.in_grams = IN_GRAMS in drug.concept.kinds
        self.owned = {mention.number for mention in parsed.mentions}  # units of insulin
        self.times = [n for n in numbers if n.unit == TIMES or self.is_per_day(n)]
        self.amounts = [n for n in numbers if n not in self.times and self.is_taken(n)]

    def dose(self, heading: frozenset[str]) -> Dose:
        """`heading` holds the times of day that were named before the drug."""
        words = " ".join(self.parsed.text.quote(self.start, self.end).split())
        occasions = occasions_in(self.parsed, self.start, self.end)
        times = max((n.low for n in self.times), default=0)
        is_daily = self.parsed.says(DAILY, self.start, self.end)
        if not (occasions or is_daily or times > 1):
            occasions = heading
        a_day = times if times > 1 else len(occasions) or float(is_daily)
        takings = self.takings()
        most = max((mg for _, mg, _ in takings if mg), default=None)
        if not a_day or self.parsed.says(SELDOM, self.start, self.end):
            return Dose(words, single_mg=most)
        counted = self.counted(takings, a_day)
        return Dose(
            words,
            daily_mg=total([(n, mg) for n, mg, _ in counted]),
            daily_tablets=total([(n, tablets) for n, _, tablets in counted]),
            single_mg=most,
            times=float(a_day),
            occasions=tuple(sorted(occasions)),
        )

    def is_per_day(self, number: Number) -> bool:
        """2/日"""
        is_whole = not number.unit and not number.decimal and number.low <= MOST_TABLETS
        return is_whole and self.text.startswith("/", number.end) and self.says_daily(number.end)

    def says_daily(self, place: int) -> bool:
        return self.parsed.says(DAILY, place, place + 2)

    def is_taken(self, number: Number) -> bool:
        if number.unit == TABLETS:
            return number.low <= MOST_TABLETS or self.text[number.start - 1] not in TIMES_SIGNS
        is_bare = not number.unit and number.kind == "dose" and number.span not in self.owned
        return is_bare or number.unit in MILLIGRAMS

    def milligrams(self, number: Number) -> float | None:
        """A figure with no unit is a weight, unless it can be a count: 0.5g 早1晚2."""
        if number.unit:
            return number.low * MILLIGRAMS[number.unit] if number.unit in MILLIGRAMS else None
        bare = [n for n in self.amounts if not n.unit]
        is_count = not any(n.decimal for n in bare if n.start > self.start)
        is_count &= number.start > self.start and number.low <= MOST_TABLETS
        factor = 1000 if self.in_grams and number.low < MOST_GRAMS else 1
        return None if is_count else number.low * factor

    def takings(self) -> list[tuple[Number, float | None, float | None]]:
        """Each amount, in milligrams and in tablets. Tablets are of the strength beside them."""
        sized = [(n, self.milligrams(n)) for n in self.amounts]
        strength = next((mg for _, mg in sized if mg), None)
        found: list[tuple[Number, float | None, float | None]] = []
        for number, mg in sized:
            before = self.text[number.start - 1]
            if found and before in "/:+" and mg and (other := found[-1][1]):  # 50mg/850mg
                strength = max(mg, other)
                found[-1] = (found[-1][0], strength, None)
            elif found and before == "(":  # 1g(2片) says one amount twice
                first, first_mg, tablets = found[-1]
                found[-1] = (first, mg or first_mg, tablets if mg else number.low)
            elif mg is None:
                found.append((number, strength and strength * number.low, number.low))
            elif not (found and found[-1][2] and mg == strength):  # 两片0.5的
                found.append((number, mg, None))
        return found

    def counted(
        self, takings: list[tuple[Number, float | None, float | None]], a_day: float
    ) -> list[tuple[float, float | None, float | None]]:
        """The amounts that make up a day, each with how often it is taken."""
        timed, since = [], self.start
        for number, mg, tablets in takings:
            if self.is_for_the_day(number, since):
                return [(1, mg, tablets)]
            if occasions := occasions_in(self.parsed, since, number.start):
                timed.append((float(len(occasions)), mg, tablets))
            since = number.end
        return timed if timed[1:] else [(a_day, mg, tablets) for _, mg, tablets in takings[-1:]]

    def is_for_the_day(self, number: Number, since: int) -> bool:
        """一天3克, 一天总共吃六片 and 3克/天, but not 一天三次两片."""
        if self.text.startswith("/", number.end):
            return self.says_daily(number.end)
        days = [b for a, b in self.parsed.hits.get(DAILY, ()) if since <= a and b <= number.start]
        if not days or occasions_in(self.parsed, since, number.start):
            return False
        is_each = self.parsed.says("<每次>", days[-1], number.start)
        return not is_each and not any(since <= n.start < number.start for n in self.times)


def total(parts: list[tuple[float, float | None]]) -> float | None:
    known = [times * amount for times, amount in parts if amount]
    return round(sum(known), 3) if parts and len(known) == len(parts) else None
