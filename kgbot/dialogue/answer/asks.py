"""The asks of a turn: those in the message, or the last one taken up again."""

from collections.abc import Iterator

from msgspec.structs import replace

from kgbot.dialogue.answer.choosing import Answer, answer_to, reopened
from kgbot.dialogue.answer.offers import as_last_ask
from kgbot.dialogue.answer.scope import Scope
from kgbot.dialogue.decide.decision import Firing, apply_overrides, put_urgent_first, speaking
from kgbot.dialogue.state import LastAsk
from kgbot.dialogue.triage import Triage
from kgbot.nlu.asks.finding import Ask, find_asks, worded_pieces
from kgbot.nlu.asks.pieces import Piece
from kgbot.nlu.asks.terms import CLASS, CONCEPT
from kgbot.nlu.parsed import Clause, Parsed
from kgbot.pack.model import Pack

LONGEST_REMARK = 3  # pieces of a message with no question that may still be a card's


def answer_asks(
    pack: Pack, triage: Triage, clauses: list[Clause] | None, rejected: tuple[str, ...], now: float
) -> list[Answer]:
    """`clauses`, if given, are those that do not merely reply to kgbot's own question."""
    answers = list(each_answer(pack, triage, clauses, rejected, now))
    warnings = speaking(triage.firings)
    for answer in answers if warnings else ():
        put_urgent_first([*warnings, *answer.firings])
        binding = [warning for warning in warnings if not answer.scope.goes_beyond(warning)]
        withdraw_permissions(answer.firings, binding)
        if any(warning.rule.overrides for warning in binding):
            apply_overrides([*speaking(binding), *answer.firings])
        if not answer.firings and (answer.taken_by is None or answer.taken_by.silence):
            answer.taken_by = next(filter(answer.scope.is_met_by, speaking(warnings)), None)
    return answers


def withdraw_permissions(answers: list[Firing], warnings: list[Firing]) -> None:
    """No rule advises a thing beside a warning against it."""
    for warning in (w for w in warnings if w.rule.act == "AdviceNot" and "verdict" in w.parts):
        warned = {fact.key for fact in warning.bindings.values()}
        for firing in (f for f in answers if f.rule.act == "Advice" and not f.rule.card):
            if any(fact.key in warned for fact in firing.bindings.values()):
                firing.mute("outranked", warning.rule.id)


def each_answer(
    pack: Pack, triage: Triage, clauses: list[Clause] | None, rejected: tuple[str, ...], now: float
) -> Iterator[Answer]:
    parsed, tracked = triage.parsed, triage.tracked
    pieces = [
        piece
        for piece in worded_pieces(pack, parsed)
        if clauses is None or parsed.clauses[piece.numbers[-1]] in clauses
    ]
    last = tracked.state.last_ask
    if last and last.aspect not in pack.ontology.concepts:
        last = None
    if tracked.reopens and pieces:
        if last:
            scope = Scope(
                pack, triage, Ask(pieces[-1], [(last.aspect, 1)], pieces[:-1], True, False), now
            )
            scope.last_answer = last.answer
            yield reopened(scope, last.answer) or answer_to(scope)
        return
    for ask in asks_in(pack, parsed, pieces):
        scope = Scope(pack, triage, ask, now)
        if last and "ellipsis" in parsed.effects and is_bare(pack, ask):  # 那葡萄呢
            ask.aspects, scope.lent_terms = [(last.aspect, 1)], words_of(last)
            scope.last_answer = last.answer
        yield (answer := answer_to(scope, rejected))
        last = as_last_ask(answer) if answer.by and ask.is_marked else last


def asks_in(pack: Pack, parsed: Parsed, pieces: list[Piece]) -> list[Ask]:
    """A card's own wording is one ask, and a short message with none may still be a card's."""
    asks = find_asks(pack, parsed, pieces)
    if not pieces or len(pieces) > LONGEST_REMARK or not pack.settings.question:
        return asks
    last, story = pieces[-1], pieces[-2::-1]
    if asks and asks[-1].piece is last and parsed.text.original in pack.cards.texts:
        return [replace(asks[-1], story=story, leans=asks[-1].leans or bool(story), others=[])]
    if all(ask.is_doubtful and ask.piece is not last for ask in asks):
        aspects = [(pack.settings.question, 1.0)]
        asks.append(Ask(last, aspects, story, leans=True, is_marked=False, is_remark=True))
    return asks


def is_bare(pack: Pack, ask: Ask) -> bool:
    return {cue.name for cue in ask.piece.cues} == {pack.settings.question} and ask.is_short


def words_of(last: LastAsk) -> set[str]:
    return {term for term in last.terms.split() if term[0] not in (CONCEPT, CLASS)}
