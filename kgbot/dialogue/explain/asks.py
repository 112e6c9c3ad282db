"""What a turn reports of its asks, by themselves and as Diachat's acts."""

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.explain.explanation import AskRecord
from kgbot.nlu.acts import Understood
from kgbot.nlu.acts.summary import as_read
from kgbot.nlu.parsed import Parsed


def ask_records(answers: list[Answer], spoke: list[Firing], said: Parsed | None) -> list[AskRecord]:
    """`said` is the message itself, where it only stood for a question: 2, or 都不是."""
    records = []
    for answer in answers:
        scope, by = answer.scope, answer.by if answer.by in spoke else None
        if not (
            scope.ask.is_marked
            or answer.offers
            or (by and not scope.ask.is_remark)
            or answer.firings
        ):
            continue
        start, end = (0, len(said.text.original)) if said else scope.span
        read = [fact for firing in answer.firings for fact in firing.fresh if fact.aspects]
        subjects = [fact.concept for fact in (*scope.named, *(read or scope.inherited))]
        is_crowded_out = by is None and answer.status == "answered"
        records.append(
            AskRecord(
                start=start,
                end=end,
                words=scope.words,
                subjects=list(dict.fromkeys(subjects)),
                aspect=answer.aspect,
                status="unknown" if is_crowded_out else answer.status,
                id=by.rule.id if by else None,
                nearest=answer.chosen.nearest if answer.chosen and by else "",
            )
        )
    return records


def understood(parsed: Parsed, answers: list[Answer]) -> Understood:
    """The statements and asks that chose the advice."""
    asked = [
        (scope.ask.piece.start, scope.ask.piece.stop, scope.concepts[answer.aspect])
        for answer in answers
        if (scope := answer.scope).parsed is parsed and not scope.ask.is_remark
        if not scope.tracked.reopens and (scope.ask.is_marked or answer.firings)
    ]
    return as_read(parsed, asked)
