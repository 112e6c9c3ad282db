"""The sheet's columns, and the headings by which people name them."""

import re
from enum import StrEnum

from kgbot.pack.folding import letters
from kgbot.pack.model import Pack


class Column(StrEnum):
    QUESTION = "问题"
    ANSWER = "答案"
    WORDINGS = "其他问法"
    SOURCE = "出处"
    NEAR_MISSES = "不回答的问法"
    ABOUT = "关于"
    URGENCY = "紧急程度"
    ATTACH_TO = "附在"
    ID = "编号"


LISTS = (Column.WORDINGS, Column.NEAR_MISSES)  # these may fill several columns
HEADINGS = {
    Column.QUESTION: "(常见|患者|病人|标准|咨询)?的?(问题|提问|问)(内容|标题|描述)?|标准问法|题目"
    "|questions?|q",
    Column.ANSWER: "(标准|参考|医生|护士|科室)?的?(答案|回答|答复|回复|解答|答)(内容)?|answers?|a",
    Column.WORDINGS: "(其他|其它|别的|相似|类似|扩展|同义|常见|患者|更多)?的?(问法|说法)"
    "|(其他|其它|相似|类似|扩展|同义)(问题?|句)|患者会怎么问|wordings?",
    Column.SOURCE: "(资料|答案|信息|参考)?(出处|来源|依据)|参考(文献|资料)?|sources?",
    Column.NEAR_MISSES: "不该?(这样)?回答的(问法|话)|反例|not",
    Column.ABOUT: "关于|话里必须提到|about",
    Column.URGENCY: "紧急程度|urgency",
    Column.ATTACH_TO: "附在|attachto",
    Column.ID: "编号|id",
}
REMARK = re.compile(r"[(（].*", re.DOTALL)  # 其他问法（选填）
NUMBERING = "0123456789一二三四五六七八九十"


def column_of(pack: Pack, heading: str) -> Column | None:
    name = letters(pack, REMARK.sub("", heading)).rstrip(NUMBERING)
    return next((column for column, names in HEADINGS.items() if re.fullmatch(names, name)), None)


def columns_of(pack: Pack, cells: list[str]) -> list[Column | None] | None:
    """What each cell heads, if this row is the heading. After 问题1, 问题2 holds wordings."""
    columns = [column_of(pack, cell) for cell in cells]
    asking = [n for n, column in enumerate(columns) if column == Column.QUESTION]
    asking += (n for n, column in enumerate(columns) if column == Column.WORDINGS)
    if not asking or Column.ANSWER not in columns:
        return None
    for n in asking:
        columns[n] = Column.QUESTION if n == asking[0] else Column.WORDINGS
    return [c if c in LISTS or c not in columns[:n] else None for n, c in enumerate(columns)]
