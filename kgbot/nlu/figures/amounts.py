"""A number as the value of a measure, or as how long a thing has lasted or how much of it."""

from kgbot.nlu.figures.numbers import JUST_UNDER, Number
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import CHRONIC_HOURS, HOURS, Amount, Clause, Parsed
from kgbot.nlu.text import contains
from kgbot.nlu.topics import Topics
from kgbot.pack.model import Concept, Scale

WEIGHT = "kg"
BEYOND = 0.1  # 不到7 and 17以上 are taken to lie within this share of the limit
WIDEST_RANGE = 12  # 1.1到33.3 is what a meter can show, and no reading
FEWEST_QUERIED = 4  # a smaller whole number beside a name is more likely a count than a slip


def amount_of(
    number: Number, measure: Concept, clause: Clause, around: Surroundings
) -> Amount | None:
    """In the first of the measure's units in which it is plausible."""
    scale = next((scale for scale in measure.scales if fits(number, scale)), None)
    if scale is None:
        return None
    below, above = around.cues(number, clause, "below"), around.cues(number, clause, "above")
    low, high, said = number.low, number.high, number.label
    if below:
        low, high = low * (1 - BEYOND), high - JUST_UNDER
    elif above:
        low, high = low + JUST_UNDER, high * (1 + BEYOND)
    if scale.factor == 1 and (below or above or round(high % 1 + JUST_UNDER, 2) == 1):
        # An open-ended value is repeated in the speaker's words: 8点多, 17以上.
        ends = [*number.span, *(place for cue in below + above for place in (cue.start, cue.end))]
        said = said or around.text[min(ends) : max(ends)]
    places = 3 if scale.factor == 1 else 1
    is_whole = not (number.unit or number.decimal) and low == high
    return Amount(
        low=round(low * scale.factor, places),
        high=round(high * scale.factor, places),
        unit=measure.scales[0].unit,
        said_unit=scale.unit,
        is_guess=scale.factor != 1 and not number.unit,
        label=said,
        is_bound=bool(below or above),
        typed=low if is_whole else None,
    )


def fits(number: Number, scale: Scale) -> bool:
    bare = scale.bare and not number.unit and (scale.decimals or not number.decimal)
    same_unit = number.unit == scale.unit or bare
    plausible = scale.low <= number.low <= scale.high
    is_span = scale.low > 0 and number.high > number.low * WIDEST_RANGE
    return same_unit and (bool(number.label) or (plausible and not is_span))


def is_out_of_range(number: Number, measure: Concept) -> bool:
    """Whether a number that did not fit has the right unit, and so the wrong size."""
    if number.low != number.high or number.spelled or number.label:
        return False
    if number.unit:
        return any(scale.unit == number.unit for scale in measure.scales)
    is_count = not number.decimal and number.low < FEWEST_QUERIED
    return not is_count and any(scale.bare for scale in measure.scales)


def give_to_neighbour(
    number: Number, clause: Clause, previous: Clause | None, parsed: Parsed, history: str
) -> None:
    """A duration says how long a finding has lasted, and a weight beside a thing is a portion."""
    span = number.span
    for signal in clause.with_role("signal") if number.unit == HOURS else ():
        if history in signal.concept.kinds and number.start < signal.end:  # 三年没查眼底
            signal.lasted_hours = number.low
    roles = {HOURS: ("finding", "treatment", "thing"), WEIGHT: ("thing",)}.get(number.unit, ())
    nearby = [m for m in clause.with_role(*roles) if not any(contains(p, span) for p in m.pieces)]
    if not nearby and previous and number.unit == HOURS:
        is_long = number.low >= CHRONIC_HOURS
        if not is_long or Topics(parsed).only_says_how_long(clause, span):
            nearby = previous.with_role("finding")
    before = [mention for mention in nearby if mention.start < number.start]
    after = [mention for mention in nearby if mention.start >= number.end]
    if number.unit == WEIGHT:
        number.kind = "count" if nearby else number.kind
    else:
        nearest = min(max((m.end for m in before), default=0), number.end)
        now = (m.start for m in clause.cues if m.cue.now and m.start > number.end)
        until = min(now, default=clause.end) if number.low >= CHRONIC_HOURS else clause.end
        after = [mention for mention in after if mention.start < until]  # 半个月…今天吐了
        for mention in [m for m in before if m.end >= nearest] or after:
            mention.lasted_hours = number.low
