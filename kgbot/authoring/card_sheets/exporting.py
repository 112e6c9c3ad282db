"""Cards as a sheet that imports to the same cards. With no cards, it is the blank form."""

from dataclasses import replace
from typing import Literal

from kgbot.authoring.card_sheets.answers import as_cell
from kgbot.authoring.card_sheets.cells import tidied
from kgbot.authoring.card_sheets.columns import Column
from kgbot.authoring.card_sheets.matching import is_builtin
from kgbot.authoring.editing.card_fields import CardFields, fields_of
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.dialogue.explain.why import is_clinics
from kgbot.pack.loader import builtin_pack
from kgbot.pack.model import Pack
from kgbot.sheets.writing import csv_file, inert, xlsx_file

Format = Literal["xlsx", "csv"]

BLANK_COLUMNS = [Column.QUESTION, Column.ANSWER, Column.WORDINGS, Column.SOURCE]
WIDTHS = (32, 60, 36, 22, 28, 14, 12, 22, 26)


def cells_of(name: str, card: CardFields) -> dict[Column, str]:
    """A built-in card's own wordings are left out: a sheet cannot take them away."""
    cells = {
        Column.QUESTION: card.question,
        Column.ANSWER: as_cell(card.answer),
        Column.WORDINGS: "\n".join(card.wordings),
        Column.SOURCE: card.source,
        Column.NEAR_MISSES: "\n".join(card.near_misses),
        Column.ABOUT: "\n".join(card.about),
        Column.URGENCY: URGENCY_NAMES[card.urgency] * (card.urgency != "routine"),
        Column.ATTACH_TO: "\n".join(card.attach_to),
        Column.ID: name,
    }
    return {column: tidied(cell) for column, cell in cells.items()}


def exported_cards(pack: Pack, with_builtin: bool = False) -> list[str]:
    """The ids of the clinic's cards, then of the built-in ones that it has changed."""
    cards = (rule for rule in pack.rulebook.rules.values() if rule.card)
    names = [
        rule.id
        for rule in cards
        if with_builtin or (is_clinics(rule.where.file) and not only_gave_way(pack, rule.id))
    ]
    return sorted(names, key=is_builtin)


def only_gave_way(pack: Pack, name: str) -> bool:
    """Whether it is a built-in card that has merely lost some wordings."""
    if not is_builtin(name):
        return False
    now, was = (
        replace(fields_of(p, name), near_misses=[], builtin_wordings=[], builtin_near_misses=[])
        for p in (pack, builtin_pack())
    )
    return now == was


def sheet_of(pack: Pack, names: list[str], form: Format) -> bytes:
    rows = [list(cells_of(name, fields_of(pack, name)).values()) for name in names]
    heading = list(map(str, Column if names else BLANK_COLUMNS))
    if form == "csv":
        return csv_file([heading, *(list(map(inert, row)) for row in rows)])
    return xlsx_file("问答", [heading, *rows], WIDTHS[: len(heading)])
