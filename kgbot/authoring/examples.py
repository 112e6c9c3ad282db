"""Run the rules' own examples against the whole pack."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.dialogue.explain.why import why_not
from kgbot.dialogue.remember.recall import state_of
from kgbot.dialogue.turn import Dialogue, Outcome, take_turn
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Example, Exchange, Pack
from kgbot.pack.record_model import GivenRecord

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)


def play(reader: Reader, turns: Iterable[str], record: GivenRecord | None = None) -> Outcome:
    dialogue = Dialogue(state_of(reader.pack, record, NOON.timestamp()))
    for text in turns:
        outcome = take_turn(reader, dialogue, text, NOON)
        dialogue = outcome.dialogue
    return outcome


def all_examples(pack: Pack) -> list[Example]:
    return [example for rule in pack.rulebook.rules.values() for example in rule.examples]


def expectation_of(pack: Pack, example: Example) -> Exchange:
    """An example is a conversation test that looks only at its last turn."""
    rule = pack.rulebook.rules[example.rule]
    return Exchange(
        patient=example.turns[-1],
        minutes_later=0,
        urgency=example.urgency or (rule.urgency if example.fires and not rule.card else None),
        status=None,
        fires=(rule.id,) * example.fires,
        silent=(rule.id,) * (not example.fires),
        says=example.says,
        never=example.never,
        where=example.where,
    )


def reached(outcome: Outcome) -> set[str]:
    """The rules that spoke, and the cards that led to a consultation."""
    replaced = (firing for firing in outcome.firings if firing.silence == "consulted")
    led = (f.rule.id for f in replaced if f.evaluator.rulebook.rules[f.rule.id].card)
    return {*led, *(record.id for record in outcome.turn.explanation.rules)}


def unmet(pack: Pack, expected: Exchange, outcome: Outcome) -> Iterator[str]:
    turn, rules = outcome.turn, pack.rulebook.rules
    spoke = {record.id for record in turn.explanation.rules}
    for name in (name for name in expected.fires if name not in reached(outcome)):
        if name in rules:
            yield why_not(rules[name], outcome.evaluators, outcome.firings)
        else:
            yield f"规则 {name} 应该用上，但它已经停用"
    yield from (f"规则 {name} 不该用上，却用上了" for name in expected.silent if name in spoke)
    if expected.urgency and expected.urgency != turn.urgency:
        wanted, given = URGENCY_NAMES[expected.urgency], URGENCY_NAMES[turn.urgency]
        yield f"紧急程度应该是“{wanted}”（{expected.urgency}），实际是“{given}”（{turn.urgency}）"
    if expected.status and expected.status != turn.status:
        yield f"status 应该是 {expected.status}，实际是 {turn.status}"
    yield from (f"回复里应该有“{words}”" for words in expected.says if words not in turn.reply)
    yield from (f"回复里不该有“{words}”" for words in expected.never if words in turn.reply)


def breakdowns(expected: Exchange, outcome: Outcome) -> Iterator[str]:
    """Faults that no author can intend."""
    if outcome.turn.failure:
        yield f"程序出错：{outcome.turn.failure}"
    tested = {*expected.fires, *expected.silent}
    for firing in outcome.firings:
        if firing.tied_with and tested & {firing.rule.id, firing.tied_with}:
            yield f"规则 {firing.rule.id} 和 {firing.tied_with} 不分先后，请给其中一条写 overrides"
