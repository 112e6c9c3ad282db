"""The compiled form of conditions and values."""

from typing import Literal

from msgspec import Struct

# How a person must stand to a concept for a test to hold.
Relation = Literal[
    "has", "having", "latest", "just_had", "ever_had", "stopped", "suspects", "relative_had",
    "involves", "mentions", "reports", "asks_about", "asks_only", "asks",
]  # fmt: skip


class Node(Struct, frozen=True, tag=True, array_like=True):
    pass


class Constant(Node, frozen=True):
    value: float | str


class Name(Node, frozen=True):
    """A variable, threshold, measure, table column or concept, then its properties."""

    head: str
    properties: tuple[str, ...] = ()

    def __str__(self) -> str:
        return ".".join((self.head, *self.properties))


class Arithmetic(Node, frozen=True):
    operator: str
    left: "Expression"
    right: "Expression"


Expression = Constant | Name | Arithmetic


class Wanted(Struct, frozen=True, array_like=True):
    """A concept with the tags that it must carry, as in 突然的 视物模糊."""

    name: Name
    tags: tuple[str, ...] = ()


class Has(Node, frozen=True):
    relation: Relation
    options: tuple[Wanted, ...]
    at_least: int = 1


class Compare(Node, frozen=True):
    operator: str
    left: Expression
    right: Expression


class Is(Node, frozen=True):
    subject: Name
    options: tuple[Name, ...]


class Known(Node, frozen=True):
    subject: Name


class Not(Node, frozen=True):
    operand: "Test"


class Possibly(Node, frozen=True):
    operand: "Test"


class AllOf(Node, frozen=True):
    operands: tuple["Test", ...]


class AnyOf(Node, frozen=True):
    operands: tuple["Test", ...]


Test = Has | Compare | Is | Known | Not | Possibly | AllOf | AnyOf


class Condition(Struct, frozen=True, array_like=True):
    text: str
    test: Test
    blocks: bool = False  # written under `unless`


class Guard(Struct, frozen=True):
    """What must hold for a rule, derived fact, veto or table row to apply."""

    variables: dict[str, Has]
    conditions: tuple[Condition, ...]
    each: dict[str, Name] = {}  # variables that range over lists


class Listed(Node, frozen=True):
    terms: tuple["Term", ...]


class Operation(Node, frozen=True):
    """In wording: a comparison, `and`, `or`, `not` or a filter."""

    operator: str
    terms: tuple["Term", ...]


Term = Constant | Name | Listed | Operation


class Branch(Node, frozen=True):
    test: Term
    then: tuple["Piece", ...]
    otherwise: tuple["Piece", ...]


class Loop(Node, frozen=True):
    variable: str
    items: Term
    body: tuple["Piece", ...]


Piece = str | Term | Branch | Loop
Wording = tuple[Piece, ...]

# Properties of a fact itself, beside those that its concept has in the ontology.
FACT_PROPERTIES = (
    "第几句",
    "名称", "原话", "数值", "单位", "原单位", "推定单位", "修饰", "几小时前", "持续天数", "克数",
    "单上名称", "单上结果", "单上范围", "单上高低", "上限倍数", "来历", "重提",
    "所写整数", "用量", "每日毫克", "名称和数值", "次序", "日期", "钟点", "星期", "成串", "惯常",
    "所说的量", "所说的份数", "所说的量词", "份量大小", "整道菜", "配在",
    "每日片数", "单次毫克", "每日次数", "几个名字", "商品名", "设定人",
)  # fmt: skip
# Properties of any list, and the kinds of a class.
LIST_PROPERTIES = ("个数", "合计", "平均", "最高", "最低", "第一个", "其余", "各种")
FACT_TEXTS = {"单上高低": ("高", "低", "异常", "正常"), "来历": ("档案", "已被取代", "对话")}
# What the turn knows, beside the pack's thresholds, measures and tables.
TURN_NAMES = (
    "患者",
    "生词",
    "全部生词",
    "新情况",
    "否认的",
    "刚看过",
    "上一句",
    "说过的",
    "不认识的药",
)
MAX_ITEMS = 60  # that one loop of wording says
