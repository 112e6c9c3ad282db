"""Fit the weights by which an answer is earned, from candidates that were judged."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from kgbot.authoring.examples import play
from kgbot.dialogue.answer.candidates import EARNING
from kgbot.dialogue.answer.choosing import Answer
from kgbot.nlu.asks.indexing import with_card_index
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Pack
from kgbot.research.learning.signs import Judged, fit_signs, table_lines, times_seen

RIDGE = 0.3
OWN_RIDGE = 2.0  # for the weight that one rule has to itself
LEAST_SEEN = 5
HELD_OUT = 9  # every so many wordings
HELD_WEIGHT = 0.4
RIVALS = 6


def judged_in(
    reader: Reader, text: str, asks: Iterable[tuple[int, dict[str, bool]]]
) -> Iterator[Judged]:
    """Each ask is given by its end, with the verdict on each rule or card that was shown."""
    verdicts = dict(asks)
    for answer in play(reader, [text]).answers:
        known = verdicts.get(answer.scope.span[1], {})
        for candidate in answer.candidates:
            if candidate.rule.id in known:
                yield Judged(candidate.signs, known[candidate.rule.id])


def held_out_cases(pack: Pack) -> Iterator[Judged]:
    """Some of each card's wordings are taken from it, and asked: only that card is right."""
    rules, asked = dict(pack.rulebook.rules), []
    for rule in pack.rulebook.rules.values():
        if card := rule.card:
            held = card.wordings[HELD_OUT::HELD_OUT]
            asked += [(text, rule.id) for text in held]
            kept = tuple(text for text in card.wordings if text not in held)
            rules[rule.id] = replace(rule, card=replace(card, wordings=kept))
    reader = Reader(
        with_card_index(replace(pack, rulebook=replace(pack.rulebook, rules=rules)), pack)
    )
    for text, name in asked:
        yield from contest(play(reader, [text]).answers, name, HELD_WEIGHT)


def example_contests(reader: Reader) -> Iterator[Judged]:
    """On its own examples, an answer rule is right and its rivals are not."""
    for rule in reader.pack.rulebook.rules.values():
        for example in rule.examples if rule.per_ask and not rule.card else ():
            if example.fires:
                yield from contest(play(reader, example.turns, example.record).answers, rule.id, 1)


def contest(answers: list[Answer], winner: str, weight: float) -> Iterator[Judged]:
    for answer in answers[-1:]:
        rivals = [candidate for candidate in answer.candidates[:RIVALS] if not candidate.comment]
        if any(candidate.rule.id == winner for candidate in rivals):
            yield from (Judged(c.signs, c.rule.id == winner, weight) for c in rivals)


def answer_table(cases: list[Judged]) -> dict[str, list[str]]:
    seen = times_seen(cases)
    ridges = {s: OWN_RIDGE if "=" in s else RIDGE for s in sorted(seen) if seen[s] >= LEAST_SEEN}
    return {EARNING: table_lines(fit_signs(cases, ridges), seen)}
