"""What a record lends to a conversation: its lasting facts, and the figures of its trends."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace

from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.lookup import Lookups
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.values import interval_of
from kgbot.dialogue.remember.trends import DAY, Limits, Sample, Tally, added, figure_of
from kgbot.dialogue.state import ANYONE, Fact, Figure, Order, Recalled, State
from kgbot.nlu.parsed import SPEAKER, Amount
from kgbot.pack.model import Pack
from kgbot.pack.record_model import GivenRecord, OwnTarget, Trend

Tallies = dict[str, Tally]  # by trend


def recorded_fact(pack: Pack, name: str, person: str, time: float, amount: Amount | None) -> Fact:
    where = pack.ontology.concepts[name].where
    return Fact(name, person, time, 0, name, ((0, 0),), where, amount=amount, recorded=True)


def target_fact(
    pack: Pack, target: OwnTarget, value: float | None, time: datetime, order: Order
) -> Fact:
    """`time` is when a figure was set. For a day, it is that day's end."""
    amount = None if value is None else Amount(value, value, target.unit)
    fact = recorded_fact(pack, target.concept, SPEAKER, time.timestamp(), amount)
    return replace(fact, words=fact.words if amount else day_in_words(time), order=order)


def day_in_words(day: date) -> str:
    return f"{day.year}年{day.month}月{day.day}日"


def lookups_for(pack: Pack, person: str, facts: list[Fact], now: float) -> Lookups:
    """The pack's thresholds and tables, as they apply to someone with these facts."""
    return Evaluator(pack, Person(pack, person, [], facts, now), {})


def limits_of(trend: Trend, lookups: Lookups) -> Limits | None:
    limits = []
    for symbol, expression in trend.limits:
        if (limit := interval_of(lookups.value(expression, {}, []))) is None:
            return None
        limits.append((symbol, limit.low))
    return tuple(limits)


def empty_tallies(pack: Pack, person: str, facts: list[Fact], now: float) -> Tallies:
    """A tally for each trend whose limits are known for this person."""
    lookups = lookups_for(pack, person, facts, now)
    limits = {name: limits_of(trend, lookups) for name, trend in pack.record.trends.items()}
    return {name: Tally(found) for name, found in limits.items() if found is not None}


def tallied(pack: Pack, tallies: Tallies, samples: Sequence[Sample], today: int) -> Tallies:
    trends, diary, samples = pack.record.trends, pack.record.diary, sorted(samples)
    if diary is None:
        return tallies
    return {name: added(trends[name], t, samples, today, diary) for name, t in tallies.items()}


def figures(pack: Pack, tallies: Mapping[str, Tally]) -> dict[str, Figure]:
    found = {name: figure_of(pack.record.trends[name], t) for name, t in tallies.items()}
    return {name: figure for name, figure in found.items() if figure}


def given_target(
    pack: Pack, target: OwnTarget, value: float, facts: list[Fact], now: float
) -> Fact:
    """It was set when the facts so far were known. A day is given in days from now."""
    order = Order("某医生", lookups_for(pack, SPEAKER, facts, now).situation(target))
    figure, days = (value, 0) if target.replaces else (None, value)
    time = datetime.fromtimestamp(now, UTC) + timedelta(days=days)
    return target_fact(pack, target, figure, time, order)


def state_of(pack: Pack, given: GivenRecord | None, now: float) -> State:
    """The state in which a rule's example starts. Its clock is UTC."""
    if given is None:
        return State()
    facts: list[Fact] = []
    for name, value in given.profile:
        if target := pack.record.targets.get(name):
            facts.append(given_target(pack, target, value or 0, facts, now))
            continue
        scales = pack.ontology.concepts[name].scales
        amount = Amount(value, value, scales[0].unit) if scales and value is not None else None
        facts.append(recorded_fact(pack, name, SPEAKER, now, amount))
    today = int(now // DAY)
    samples = [
        Sample((today - days_ago) * DAY + minute * 60, value, tag)
        for days_ago, minute, value, tag in given.diary
    ]
    empty = empty_tallies(pack, SPEAKER, facts, now)
    trends = {
        SPEAKER: figures(pack, tallied(pack, empty, samples, today)),
        ANYONE: figures(pack, empty),
    }
    return State(facts=tuple(facts), record=Recalled(trends))
