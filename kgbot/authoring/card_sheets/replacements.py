"""Tell the clinician which built-in answers a row replaces. Only she can confirm that."""

from collections.abc import Iterable, Iterator

from kgbot.authoring.card_sheets.planning import Step, quoted
from kgbot.authoring.examples import play
from kgbot.authoring.testing import Failure
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack

SHOWN = 3  # examples in a note


def answered_before(base: Pack, steps: Iterable[Step]) -> dict[str, list[str]]:
    """For each card with a new question, the built-in rules and cards that answered it."""
    reader = Reader(base)
    turns = {s.name: play(reader, [s.form.question]).turn for s in steps if s.form.question}
    return {
        name: [rule.id for rule in turn.explanation.rules]
        for name, turn in turns.items()
        if turn.urgency not in DANGERS
    }


def notes_on(pack: Pack, step: Step, displaced: list[str], changed: list[Failure]) -> Iterator[str]:
    """`changed` holds the built-in examples that no longer get their reply."""
    silenced = (f.subject for f in changed if f.subject not in f.answer.rules)
    for name in dict.fromkeys([*displaced, *silenced]):
        rule = pack.rulebook.rules.get(name)
        if not rule or name == step.name or rule.fallback:
            continue
        yield f"内置的“{rule.title}”（{name}）有一部分问法改用您的答案，其余的仍由它回答"
        if rule.card and rule.card.cases:
            yield (
                "那一条还有因人而异的说法，得到您的答案的患者就听不到了。"
                f"要保留，请删掉新加的这一条，把问题改成“{rule.title}”再导入"
            )
    if texts := list(dict.fromkeys(failure.turns[-1] for failure in changed)):
        yield f"{len(texts)} 句内置例句的回复变了，如{quoted(texts[:SHOWN])}。请读过再确认"
