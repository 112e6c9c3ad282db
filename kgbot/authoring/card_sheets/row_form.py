"""One row as the card form that says the same."""

import re
from typing import Any

from pydantic import ValidationError

from kgbot.authoring.card_sheets.answers import as_template
from kgbot.authoring.card_sheets.cells import is_blank, items_in, sentences_in
from kgbot.authoring.card_sheets.columns import Column
from kgbot.authoring.card_sheets.exporting import cells_of
from kgbot.authoring.card_sheets.matching import is_builtin, question_of
from kgbot.authoring.card_sheets.rows import Row
from kgbot.authoring.editing.card_fields import CardFields
from kgbot.authoring.editing.card_form import CardForm
from kgbot.authoring.editing.files import EditError
from kgbot.authoring.editing.forms import rule_of
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.pack.folding import letters
from kgbot.pack.model import Pack, Urgency

EXCEL_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
UNFILLED = CardFields("", "", "", "routine", [], [], [], [], [], [], 0)
TOO_LONG = "太长了。问题、出处最多 200 字，答案最多 2000 字，问法最多 300 句"


class RowForm:
    """An empty cell leaves the card as it is, unless 编号 shows that the row was exported."""

    def __init__(self, pack: Pack, row: Row, name: str, card: CardFields) -> None:
        self.pack, self.row, self.name, self.card = pack, row, name, card
        self.shown = cells_of(name, card)
        self.is_exported = bool(name) and row.cells.get(Column.ID) == name

    def form(self) -> CardForm:
        self.require_whole()
        question = self.question()
        fields = {"card": self.name, "question": question, **self.changes()}
        fields |= self.sentences(question or self.card.question)
        try:
            form = CardForm(**fields)
        except ValidationError as error:
            raise EditError(TOO_LONG) from error
        form.keys(self.pack)  # refuses a name that the pack lacks
        return form

    def require_whole(self) -> None:
        if self.row.stray:
            advice = "请给这一列写上列名；CSV 里含有英文逗号的格子要加英文双引号"
            raise EditError(f"“{self.row.stray[:20]}”上面没有表头。{advice}")
        if is_blank(question_of(self.row)):
            raise EditError("没有问题。请填上；如果它接着上一行，请并到上一行里")
        answer = self.row.cells.get(Column.ANSWER, "")
        if not any(map(str.isalnum, answer)) or EXCEL_ERROR.fullmatch(answer):
            raise EditError("没有答案。请填上；如果只是小标题，可以删掉这一行")

    def question(self) -> str | None:
        """A built-in card keeps its own, unless the row names it and asks another."""
        if self.row.cells[Column.QUESTION] == self.card.question:
            return None
        question = question_of(self.row)
        is_same = letters(self.pack, question) == letters(self.pack, self.card.question)
        return None if is_same and is_builtin(self.name) else question

    def edited(self, column: Column) -> str | None:
        cell = self.row.cells.get(column, "")
        counts = cell or (self.is_exported and column in self.row.columns)
        return cell if counts and cell != self.shown[column] else None

    def changes(self) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        if answer := self.edited(Column.ANSWER):
            changes["answer"] = as_template(answer, self.card.answer)
            if is_builtin(self.name) and not self.is_exported:
                changes["source"] = ""  # no guideline vouches for the clinic's own answer
        if (source := self.edited(Column.SOURCE)) is not None:
            changes["source"] = "" if is_blank(source) else " ".join(source.split())
        if (urgency := self.edited(Column.URGENCY)) is not None:
            changes["urgency"] = urgency_of(urgency)
        if (about := self.edited(Column.ABOUT)) is not None:
            changes["about"] = items_in(about)
        if (leaders := self.edited(Column.ATTACH_TO)) is not None:
            names = items_in(leaders)
            changes["attach_to"] = [n if "*" in n else rule_of(self.pack, n).id for n in names]
        return changes

    def sentences(self, question: str) -> dict[str, list[str]]:
        """The wordings and near misses that the card gains and loses."""
        card = self.card
        wordings = self.listed(Column.WORDINGS, card.wordings, card.builtin_wordings)
        wordings += sentences_in(self.row.cells[Column.QUESTION].partition("\n")[2])
        misses = self.listed(Column.NEAR_MISSES, card.near_misses, card.builtin_near_misses)
        wordings = [text for text in wordings if text != question]
        asked = {letters(self.pack, text) for text in (question, *wordings)}
        for text in (text for text in misses if letters(self.pack, text) in asked):
            raise EditError(f"“{text}”是这一行的问题或问法，不能又写在“{Column.NEAR_MISSES}”里")
        had = (*card.wordings, *card.near_misses)
        return {
            "wordings": without(wordings, *card.wordings, *card.builtin_wordings),
            "near_misses": without(misses, *card.near_misses, *card.builtin_near_misses),
            "dropped": without(list(had), *wordings, *misses),
        }

    def listed(self, column: Column, own: list[str], builtin: list[str]) -> list[str]:
        cells = self.row.lists.get(column, [])
        if not cells and not (self.is_exported and column in self.row.columns):
            return list(own)
        known = {*own, *builtin, *self.card.wordings, *self.card.near_misses}
        return [text for cell in cells for text in sentences_in(cell, known)]


def without(texts: list[str], *others: str) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text not in others]


def urgency_of(cell: str) -> Urgency:
    if is_blank(cell):
        return "routine"
    for urgency, name in URGENCY_NAMES.items():
        if cell in (urgency, name):
            return urgency
    raise EditError(f"紧急程度“{cell[:20]}”看不懂，可以写：{'、'.join(URGENCY_NAMES.values())}")
