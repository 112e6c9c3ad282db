"""Pydantic's findings about an entry, in the author's language."""

from collections.abc import Iterable

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from kgbot.pack.files import entries
from kgbot.pack.files.documents import Path
from kgbot.pack.files.record_entries import SHAPES
from kgbot.pack.problems import MAX_NAME, full_width_in, instead_of

NESTED_KEYS: dict[str, type[BaseModel]] = {
    "then": entries.ThenEntry,
    "examples": entries.ExamplesEntry,
    "fires": entries.ExampleEntry,
    "silent": entries.ExampleEntry,
    "turns": entries.ExchangeEntry,
    "rows": entries.RowEntry,
    "cases": entries.CaseEntry,
    "units": entries.ScaleEntry,
}
ENGLISH = {
    "急救": "first_aid", "结论": "verdict", "原因": "reason", "提醒": "caution",
    "下一步": "next_step", "追问": "question", "标题": "title", "条件": "when", "回复": "then",
    "紧急程度": "urgency", "出处": "source", "例句": "examples", "数值": "value", "单位": "unit",
    "问题": "question", "问法": "wordings", "回答": "say",
}  # fmt: skip
NUMBER_ADVICE = "只写阿拉伯数字，不带单位和别的字"
MAPPING = ("“{key}”下面应该是“名称: 内容”", "请用英文冒号加空格，并比上一行多缩进两格")
COMPLAINTS = {
    "too_short": ("“{key}”至少要写一项", "请补上"),
    "too_long": ("“{key}”写得太多了", "请拆成几条"),
    "string_too_short": ("“{key}”不能是空的", "请补上内容，或删掉这一行"),
    "string_type": ("“{key}”应该是一段文字", "含有“: ”或以 [、{{ 开头的话要加英文双引号"),
    "string_pattern_mismatch": ("“{key}”不能是“{input}”", "应该是 终身、长期、本句、6小时、3天 等"),
    "float_parsing": ("“{key}”应该是数字，不能是“{input}”", NUMBER_ADVICE),
    "int_parsing": ("“{key}”应该是整数，不能是“{input}”", NUMBER_ADVICE),
    "date_from_datetime_parsing": ("“{key}”不能是“{input}”", "应该写成 2027-01-02 这样"),
    "bool_parsing": ("“{key}”不能是“{input}”", "应该是 true 或 false"),
    "dict_type": MAPPING,
    "model_type": MAPPING,
}
UNCLEAR = ("“{key}”不能是“{input}”", "请照着现成的条目改写")
WANTED = {
    "source": "请写明出处，如 source: local",
    "examples": "请写上该用上的例句（fires）和不该用上的例句（silent）",
    "question": "请写上这张问答卡回答的问题，如 question: 怎么挂号",
    "say": "请写上回答，如 say: 请到门诊大厅挂号。",
    "then": "请在 then 下写上要说的话，如 verdict",
}


def complaint(model: type[BaseModel], path: Path, error: ErrorDetails) -> tuple[str, str, str]:
    """The message, code and suggestion."""
    *outer, key = ["", *(step for step in (*path[-1:], *error["loc"]) if isinstance(step, str))]
    kind, written = error["type"], str(error["input"])[:MAX_NAME]
    if kind == "missing":
        return f"缺少“{key}”", "missing-key", WANTED.get(key, f"请补上一行“{key}: …”")
    if kind == "extra_forbidden":
        return f"找不到键名“{key}”", "unknown-key", other_key(model, outer[-1], key)
    if kind == "literal_error":
        options = str(error["ctx"]["expected"]).split("'")[1::2]
        return f"“{key}”不能是“{written}”", "unknown-value", instead_of(written, options)
    message, advice = COMPLAINTS.get(kind, UNCLEAR)
    if kind == "string_pattern_mismatch" and key in SHAPES:
        advice = f"应该写成“{SHAPES[key]}”这样"
    elif kind.endswith("_parsing"):
        advice = full_width_in(written) or advice
    return message.format(key=key or "这一条", input=written), "wrong-type", advice


def other_key(model: type[BaseModel], outer: str, key: str) -> str:
    if key.isdecimal():
        return "小数点要写成“.”，不能写成逗号"
    if key in ENGLISH:
        return f"键名要用英文，请写 {ENGLISH[key]}"
    if model is entries.CardEntry and key in ("then", "verdict"):
        return "问答卡的回答写在 say 后面"
    if model is entries.RuleEntry and key in ("say", "wordings"):
        return "这是问答卡的写法，请把这一条放在“cards:”下面"
    for holder, nested in NESTED_KEYS.items():
        if holder != outer and holder in model.model_fields and key in keys_of(nested):
            return f"它应该写在“{holder}:”下面，多缩进两格"
    if outer in NESTED_KEYS and key in keys_of(model):
        return f"它应该和“{outer}”对齐，少缩进两格"
    return instead_of(key, list(keys_of(NESTED_KEYS.get(outer, model))))


def keys_of(model: type[BaseModel]) -> Iterable[str]:
    return [field.alias or name for name, field in model.model_fields.items()]
