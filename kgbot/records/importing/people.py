"""Whose readings a file holds. A relative's must never be taken for the patient's."""

from kgbot.nlu.parsed import SPEAKER
from kgbot.records.importing.cells import Cell
from kgbot.records.importing.family import Family
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, quote
from kgbot.records.importing.tables import Harvest


def settle_people(family: Family, harvest: Harvest, stated: str | None) -> list[Cell]:
    """Give each cell a person of the pack. One personal name is the owner's; two are refused."""
    cells, owner = harvest.cells, stated or SPEAKER
    if owner not in (SPEAKER, *family.known):
        known = "、".join([SPEAKER, *family.known])
        raise FileRefusedError(f"不知道{quote(owner)}是谁，可以写：{known}。")

    written = {name: family.called(name) for name in dict.fromkeys(c.person for c in cells)}
    names = [name for name, person in written.items() if name and not person]
    if len(names) > 1:
        both = "和".join(map(quote, names[:2]))
        raise FileRefusedError(f"表里有{both}等不止一个人的记录，请只留一个人的再导入。")

    # A family may keep a column, a sheet or a run of rows for each member.
    headings = {cell.column: f"{cell.place.sheet} {cell.column.heading}".strip() for cell in cells}
    members = {column: family.named_in(caption) or owner for column, caption in headings.items()}
    runs = {n: name for n, caption in harvest.captions if (name := family.called(caption))}
    has_members, has_runs = (len(set(each.values())) > 1 for each in (members, runs))
    unowned = next((cell for cell in cells if written[cell.person] not in family.known), None)
    if unowned and not (has_members or has_runs):
        captions = (*(caption for _, caption in harvest.captions), *headings.values())
        if not stated and (caption := next(filter(family.named_in, captions), None)):
            relative = family.named_in(caption)
            choices = {relative: f"{relative}的", SPEAKER: "我自己的"}
            doubt = f"是谁的血糖？表里写着{quote(caption)}。"
            raise AmbiguousError(unowned.place, unowned.value, doubt, "person", choices)

    kept, running = [], owner
    for n, cell in enumerate(cells):
        running = runs.get(n, running) if has_runs else owner
        cell.person = written[cell.person]
        if cell.person not in family.known:
            cell.person = members[cell.column] if has_members else running
        others = [note for note in cell.notes if family.called(note) not in ("", cell.person)]
        if others:
            harvest.report(cell.place, f"写着{quote(others[0])}。是家人的血糖，请写在“测量人”一列")
        else:
            kept.append(cell)
    return kept
