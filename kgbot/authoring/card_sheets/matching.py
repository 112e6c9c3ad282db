"""Which card each row stands for, so that a sheet can be corrected and imported again."""

from collections.abc import Callable, Iterable
from functools import partial

from kgbot.authoring.card_sheets.answers import as_cell
from kgbot.authoring.card_sheets.cells import sentences_in, tidied, unnumbered
from kgbot.authoring.card_sheets.columns import Column
from kgbot.authoring.card_sheets.rows import Row
from kgbot.pack.folding import letters
from kgbot.pack.loader import builtin_pack
from kgbot.pack.model import Pack, Rule


def is_builtin(name: str) -> bool:
    return name in builtin_pack().rulebook.rules


def question_of(row: Row) -> str:
    return unnumbered(row.cells.get(Column.QUESTION, "").partition("\n")[0])


def answer_of(rule: Rule) -> str:
    return tidied(as_cell(rule.written["verdict"]))


class Matching:
    """By question, then by 编号, and last by what a row whose question was reworded has kept."""

    def __init__(self, pack: Pack, rows: list[Row]) -> None:
        self.rows, self.letters = rows, partial(letters, pack)
        self.cards: dict[Row, Rule] = {}
        self.free = {rule.id: rule for rule in pack.rulebook.rules.values() if rule.card}
        self.match(lambda row: (r for r in self.numbered(row) if self.has_question(row, r)))
        own_last = sorted(self.free.values(), key=lambda rule: not is_builtin(rule.id))
        titled = {self.letters(rule.title): rule for rule in own_last}
        self.match(lambda row: filter(None, [titled.get(self.letters(question_of(row)))]))
        self.match(self.numbered)
        self.is_again = any(not is_builtin(rule.id) for rule in self.cards.values())
        self.own = [
            (rule, answer_of(rule), set(map(self.letters, rule.card.wordings)))
            for rule in self.free.values()
            if rule.card and not is_builtin(rule.id)
        ]
        self.match(self.reworded)

    def match(self, candidates: Callable[[Row], Iterable[Rule]]) -> None:
        for row in (row for row in self.rows if row not in self.cards):
            if rule := next((rule for rule in candidates(row) if rule.id in self.free), None):
                self.cards[row] = self.free.pop(rule.id)

    def numbered(self, row: Row) -> Iterable[Rule]:
        """A department's own numbering names no card, and so has no effect."""
        return filter(None, [self.free.get(row.cells.get(Column.ID, ""))])

    def has_question(self, row: Row, rule: Rule) -> bool:
        return self.letters(question_of(row)) == self.letters(rule.title)

    def reworded(self, row: Row) -> Iterable[Rule]:
        cells = row.lists.get(Column.WORDINGS, ())
        texts = (question_of(row), *(text for cell in cells for text in sentences_in(cell)))
        asked = set(map(self.letters, texts))
        for rule, answer, wordings in self.own:
            shared, is_same = len(asked & wordings), answer == row.cells.get(Column.ANSWER)
            if 2 * shared > len(wordings) > 1 or (is_same and (shared or self.is_again)):
                yield rule
