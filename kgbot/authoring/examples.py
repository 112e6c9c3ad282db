"""Run the rules' own examples against the whole pack."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from kgbot.dialogue.recall import state_of
from kgbot.dialogue.turn import Dialogue, Outcome, take_turn
from kgbot.dialogue.why import why_not
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, URGENCIES, Example, Pack
from kgbot.pack.problems import PackError, Problem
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


def faults(reader: Reader, example: Example) -> Iterator[str]:
    outcome = play(reader, example.turns, example.record)
    turn, rule = outcome.turn, reader.pack.rulebook.rules[example.rule]
    spoke = any(record.id == rule.id for record in turn.explanation.rules)
    if turn.failure:
        yield f"程序出错：{turn.failure}"
    elif example.fires and not spoke:
        yield why_not(rule, outcome.evaluators, outcome.firings)
    elif spoke and not example.fires:
        yield f"规则 {rule.id} 不该用上，却用上了"
    expected = example.urgency or (rule.urgency if example.fires else turn.urgency)
    if turn.urgency != expected and (spoke or not example.fires):
        speakers = "、".join(record.id for record in turn.explanation.rules)
        yield f"紧急程度应该是 {expected}，实际是 {turn.urgency}（{speakers}）"
    yield from (f"回复里应该有“{words}”" for words in example.says if words not in turn.reply)
    yield from (f"回复里不该有“{words}”" for words in example.never if words in turn.reply)
    for firing in outcome.firings:
        if firing.tied_with and rule.id in (firing.rule.id, firing.tied_with):
            yield f"规则 {firing.rule.id} 和 {firing.tied_with} 不分先后，请给其中一条写 overrides"


def failures(reader: Reader, examples: Iterable[Example]) -> Iterator[Problem]:
    for example in examples:
        for fault in faults(reader, example):
            yield Problem(example.where, f"例句“{' / '.join(example.turns)}”：{fault}")


def require_dangers_heard(builtin: Pack, pack: Pack) -> None:
    """Refuse a pack under which a built-in danger example is less urgent than it was."""
    reader, problems = Reader(pack), []
    for example in all_examples(builtin):
        wanted = example.urgency or builtin.rulebook.rules[example.rule].urgency
        words = " / ".join(example.turns)
        if example.fires and wanted in DANGERS and words not in pack.waived:
            urgency = play(reader, example.turns, example.record).turn.urgency
            if URGENCIES.index(urgency) < URGENCIES.index(wanted):
                message = f"危险例句“{words}”本该是 {wanted}，改动后成了 {urgency}；"
                advice = "如果确是有意的，请在 pack.yaml 的 waive 下写上这句话和理由"
                problems.append(Problem(example.where, message + advice))
    if problems:
        raise PackError(problems)
