"""Fit the weights by which a clinic's own card is earned, on sheets with test questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from heapq import nlargest
from pathlib import Path
from random import Random

from msgspec import Struct

from kgbot.authoring.examples import play
from kgbot.dialogue.answer.candidates import OWN_EARNING
from kgbot.dialogue.answer.own_signs import OwnAsk
from kgbot.nlu.asks.indexing import terms_in
from kgbot.nlu.asks.own_cards import OwnCards, written_terms
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Card
from kgbot.research.learning.corpus import read_records
from kgbot.research.learning.signs import Judged, fit_signs, table_lines, times_seen
from kgbot.research.learning.writer import PackFile

COMMENT = """What each sign adds to the log odds that a clinic's own card is the one asked for.
有= and 缺= are the terms of the question that the card has and lacks.
Fitted on model-written sheets by `kgbot learn cards`; see docs/learning.md."""
NEAR_MISS_WEIGHT = 2.0  # a wrong answer is worse than a choice among three
WORDING_WEIGHT = 0.5
ORDINARY, SEARCHED = 60, 4000  # built-in questions that a sheet is asked, and from how many
BARE = ("要带什么", "多少钱", "在哪里", "几点开始", "怎么办理", "要多久", "要注意什么", "要预约吗")
LEAST_SEEN = 6
SMALLEST_WEIGHT = 0.2
RIDGE, TERM_RIDGE = 0.1, 6.0


class Row(Struct):
    """One answer of a sheet. Its paraphrases should reach it, and its near misses no answer."""

    sheet: str
    wordings: list[str]
    answer: str
    paraphrases: list[str]
    near_misses: list[str]


class Ordinary(Struct):
    text: str
    answer: str  # the id of its rule or card
    terms: set[str]


def read_sheets(files: Iterable[Path]) -> list[list[Row]]:
    sheets = defaultdict(list)
    for row in read_records(files, Row):
        sheets[row.sheet].append(row)
    return list(sheets.values())


def learn_own_cards(
    reader: Reader, files: Iterable[Path], progress: Callable[[str], None]
) -> PackFile:
    sheets = read_sheets(files)
    progress(f"{len(sheets)} 张问答表")
    table = own_table(list(judged_on(reader, sheets)))
    return PackFile("lexicons/mined/own-card-weights.yaml", COMMENT, {"tallies": table}, True)


def judged_on(reader: Reader, sheets: Iterable[list[Row]]) -> Iterator[Judged]:
    """Each sheet is tried whole, and again with fewer wordings and fewer rows.

    It must leave built-in questions alone, but for those of answers that it stands in for.
    """
    random, ordinary = Random(0), ordinary_questions(reader)
    for rows in sheets:
        answers = cache(lambda text: play(reader, [text]).answers[-1:])
        whole = as_cards(reader, rows, None)
        texts = (text for row in rows for text in (*row.wordings, *row.paraphrases))
        twins = {answer.by.rule.id for text in texts for answer in answers(text) if answer.by}
        others = [question for question in ordinary if question.answer not in twins]
        alike = likest(whole, random.sample(others, min(SEARCHED, len(others))))
        strays = [*(question.text for question in alike), *BARE]
        fewer = random.sample(rows, random.randint(1, len(rows)))
        for part, own in ((rows, whole), (fewer, as_cards(reader, fewer, random.randint(1, 3)))):
            for text, right, weight in (*questions(part), *((text, "", 1.0) for text in strays)):
                for answer in answers(text):
                    for name, signs, _ in OwnAsk(answer.scope, answer.candidates).matches(own):
                        yield Judged(signs, name == right, weight)


def ordinary_questions(reader: Reader) -> list[Ordinary]:
    """The wordings of the pack's cards, and the examples of its answer rules."""
    pack, found = reader.pack, []
    for rule in (rule for rule in pack.rulebook.rules.values() if rule.per_ask):
        examples = (e.turns[0] for e in rule.examples if e.fires and len(e.turns) == 1)
        for text in rule.card.wordings if rule.card else examples:
            usual = pack.cards.terms.get(text) or terms_in(pack, reader.scanner, text, True)
            found.append(Ordinary(text, rule.id, written_terms(pack, text, usual)))
    return found


def likest(own: OwnCards, ordinary: list[Ordinary]) -> list[Ordinary]:
    """Those that the sheet is likeliest to take from their own answers."""

    def likeness(question: Ordinary) -> float:
        return max((cosine for _, cosine in own.likest(own.weighed(question.terms))), default=0)

    return nlargest(ORDINARY, ordinary, key=likeness)


def as_cards(reader: Reader, rows: list[Row], most_wordings: int | None) -> OwnCards:
    cards = {
        str(n): Card((), tuple(row.wordings[:most_wordings]), (), (), frozenset(), row.answer)
        for n, row in enumerate(rows)
    }
    usual = {
        text: terms_in(reader.pack, reader.scanner, text, is_question=text != card.answer)
        for card in cards.values()
        for text in card.texts
    }
    return OwnCards(reader.pack, cards, usual)


def questions(rows: list[Row]) -> Iterator[tuple[str, str, float]]:
    """A near miss is also asked after a paraphrase's story, lest any story count for the card."""
    for n, row in enumerate(rows):
        story = max((text.rpartition("，")[0] for text in row.paraphrases), key=len, default="")
        yield from ((text, str(n), 1) for text in row.paraphrases)
        yield from ((text, str(n), WORDING_WEIGHT) for text in row.wordings)
        yield from ((text, "", NEAR_MISS_WEIGHT) for text in row.near_misses)
        yield from ((f"{story}，{text}", "", 1) for text in row.near_misses[:1] if story)


def own_table(cases: list[Judged]) -> dict[str, list[str]]:
    """Fitted twice, the second time without the signs that weighed little."""
    seen = times_seen(cases)
    weights = fit_signs(cases, {s: ridge(s) for s in sorted(seen) if seen[s] >= LEAST_SEEN})
    kept = (sign for sign, weight in weights.items() if abs(weight) >= SMALLEST_WEIGHT)
    return {OWN_EARNING: table_lines(fit_signs(cases, {sign: ridge(sign) for sign in kept}), seen)}


def ridge(sign: str) -> float:
    return TERM_RIDGE if "=" in sign else RIDGE
