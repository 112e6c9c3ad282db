"""The list as an Excel file: one row for each patient."""

from kgbot.nlu.parsed import SPEAKER
from kgbot.records.attention.listing import Listed, ShownReason
from kgbot.sheets.writing import xlsx_file

WIDTHS = {
    "缓急": 8, "患者": 16, "门诊档案": 16, "编号": 8,
    "原因": 70, "处理过的原因": 50, "处理记录": 50,
}  # fmt: skip


def sheet_of(listed: list[Listed]) -> bytes:
    return xlsx_file("需要关注", [list(WIDTHS), *map(cells, listed)], list(WIDTHS.values()))


def cells(row: Listed) -> list[str]:
    new = [reason for reason in row.reasons if reason.is_new]
    return [
        new[0].priority if new else "已处理",
        row.name,
        row.clinic_name or "",
        str(row.patient),
        "\n".join(map(line, new)),
        "\n".join(line(reason) for reason in row.reasons if not reason.is_new),
        "\n".join(f"{h.at:%Y-%m-%d %H:%M} {h.clinician}：{h.note}" for h in row.handlings),
    ]


def line(reason: ShownReason) -> str:
    whose = "" if reason.person == SPEAKER else f"（家人：{reason.person}）"
    return f"{reason.title}{whose}：{reason.why}"
