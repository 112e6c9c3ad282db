"""Whose readings a file holds. A relative's must never be taken for the patient's."""

from kgbot.nlu.parsed import PRONOUN, SPEAKER
from kgbot.pack.model import Pack
from kgbot.records.importing.cells import Cell
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, quote


def settle_people(pack: Pack, cells: list[Cell], captions: list[str], stated: str | None) -> None:
    """Give each cell a person of the pack. One personal name is the owner's; two are refused."""
    relatives = sorted({cue.person for cue in pack.lexicon.cues.values()} - {"", PRONOUN, SPEAKER})
    owner = stated or SPEAKER
    if owner not in (SPEAKER, *relatives):
        known = "、".join([SPEAKER, *relatives])
        raise FileRefusedError(f"不知道{quote(owner)}是谁，可以写：{known}。")

    written = dict.fromkeys(cell.person for cell in cells)
    names = [name for name in written if name not in ("", SPEAKER, *relatives)]
    if len(names) > 1:
        both = "和".join(map(quote, names[:2]))
        raise FileRefusedError(f"表里有{both}等不止一个人的记录，请只留一个人的再导入。")

    # A family may keep a column or a sheet for each member.
    headings = {cell.column: cell.place.sheet + cell.column.heading for cell in cells}
    members = {
        column: next((name for name in relatives if name in caption), owner)
        for column, caption in headings.items()
    }
    shared = len(set(members.values())) > 1
    unowned = next((cell for cell in cells if cell.person not in relatives), None)
    if unowned and not (stated or shared):
        for caption in (*captions, *headings.values()):
            if relative := next((name for name in relatives if name in caption), None):
                choices = {relative: f"{relative}的", SPEAKER: "我自己的"}
                doubt = f"是谁的血糖？表里写着{quote(caption)}。"
                raise AmbiguousError(unowned.place, unowned.value, doubt, "person", choices)
    for cell in cells:
        if cell.person not in relatives:
            cell.person = members[cell.column] if shared else owner
