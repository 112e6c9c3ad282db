"""Whose readings a file holds. A relative's must never be taken for the patient's."""

from functools import cache

from kgbot.nlu.parsed import PRONOUN, SPEAKER
from kgbot.nlu.scanner import Scanner
from kgbot.pack.model import Pack
from kgbot.records.importing.cells import Cell
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, quote
from kgbot.records.importing.tables import Harvest
from kgbot.records.importing.words import WORDS

LONGEST_NAME = 8


class Family:
    """The pack's relatives, under any word that chat knows for them: 母亲 is 妈妈."""

    def __init__(self, pack: Pack) -> None:
        self.known = sorted({c.person for c in pack.lexicon.cues.values()} - {"", PRONOUN, SPEAKER})
        self.scanner = Scanner(pack)
        self.words_in = cache(self.find_words)

    def find_words(self, text: str) -> dict[str, str]:
        if text.isascii():
            return {}
        parsed = self.scanner.scan(text)
        cues = (match for clause in parsed.clauses for match in clause.cues)
        found = {parsed.text.folded[m.start : m.end]: m.cue.person for m in cues}
        found |= {name: name for name in self.known if name in text}
        return {word: name for word, name in found.items() if name in (*self.known, SPEAKER)}

    def named_in(self, caption: str) -> str:
        return next((name for name in self.words_in(caption).values() if name != SPEAKER), "")

    def called(self, cell: str) -> str:
        """The person, if the cell says no more than who."""
        word = WORDS.whose.sub("", cell)
        return self.words_in(word).get(word, "") if len(word) <= LONGEST_NAME else ""


def settle_people(
    pack: Pack, harvest: Harvest, cells: list[Cell], stated: str | None
) -> list[Cell]:
    """Give each cell a person of the pack. One personal name is the owner's; two are refused."""
    family, owner = Family(pack), stated or SPEAKER
    if owner not in (SPEAKER, *family.known):
        known = "、".join([SPEAKER, *family.known])
        raise FileRefusedError(f"不知道{quote(owner)}是谁，可以写：{known}。")

    written = {name: family.called(name) for name in dict.fromkeys(c.person for c in cells)}
    names = [name for name, person in written.items() if name and not person]
    if len(names) > 1:
        both = "和".join(map(quote, names[:2]))
        raise FileRefusedError(f"表里有{both}等不止一个人的记录，请只留一个人的再导入。")

    # A family may keep a column or a sheet for each member.
    headings = {cell.column: f"{cell.place.sheet} {cell.column.heading}".strip() for cell in cells}
    members = {column: family.named_in(caption) or owner for column, caption in headings.items()}
    shared = len(set(members.values())) > 1
    unowned = next((cell for cell in cells if written[cell.person] not in family.known), None)
    if unowned and not (stated or shared):
        for caption in (*harvest.captions, *headings.values()):
            if relative := family.named_in(caption):
                choices = {relative: f"{relative}的", SPEAKER: "我自己的"}
                doubt = f"是谁的血糖？表里写着{quote(caption)}。"
                raise AmbiguousError(unowned.place, unowned.value, doubt, "person", choices)

    kept = []
    for cell in cells:
        cell.person = written[cell.person]
        if cell.person not in family.known:
            cell.person = members[cell.column] if shared else owner
        if other := next(
            (n for n in cell.notes if family.called(n) not in ("", cell.person)), None
        ):
            harvest.report(cell.place, f"写着{quote(other)}。是家人的血糖，请写在“测量人”一列")
        else:
            kept.append(cell)
    return kept
