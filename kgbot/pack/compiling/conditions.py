"""Parse the condition language, whose words are separated by spaces."""

import re
from functools import cache, lru_cache
from typing import Any

from lark import Lark, LarkError, Token, Transformer, UnexpectedToken, v_args

from kgbot.pack.logic import (
    AllOf,
    AnyOf,
    Arithmetic,
    Compare,
    Constant,
    Expression,
    Has,
    Is,
    Known,
    Name,
    Not,
    Possibly,
    Relation,
    Test,
    Wanted,
)
from kgbot.pack.problems import full_width_in, not_found

RELATIONS: dict[str, Relation] = {
    "有": "has",
    "患有": "has",
    "在用": "has",
    "正在": "having",
    "当前": "latest",
    "刚有过": "just_had",
    "有过": "ever_had",
    "停了": "stopped",
    "怀疑": "suspects",
    "家人有": "relative_had",
    "涉及": "involves",
    "提到": "mentions",
    "报告": "reports",
    "问到": "asks_about",
    "只问到": "asks_only",
    "问": "asks",
}
DENIALS = ("没有", "没在用")
MAX_LENGTH = 600
MAX_NESTING = 20
SYMBOLS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/"}) | str.maketrans(
    "（）＜＞＝\u3000", "()<>= "
)

GRAMMAR = r"""
?test: all | all ("或" all)+                     -> any_of
?all: unary | unary ("且" unary)+                -> all_of
?unary: "并非" unary                             -> negated
      | "可能" unary                             -> possibly
      | "(" test ")"
      | "已知" name                              -> known
      | "未知" name                              -> unknown
      | WORD options ["至少" WORD "项"]          -> has
      | sum COMPARISON sum                       -> compare
      | name ("是" | "属于") names               -> is_a
      | name ("不是" | "不属于") names           -> is_not_a
options: wanted ("、" wanted)*
wanted: WORD+
names: name ("、" name)*
name: WORD
?cell: sum | sum (THROUGH | NEAREST) sum         -> arithmetic
?sum: product | sum PLUS product                 -> arithmetic
?product: power | product TIMES power            -> arithmetic
?power: atom | atom POWER atom                   -> arithmetic
?atom: WORD -> word | QUOTED -> quoted | "(" sum ")"
COMPARISON: /[<>!]=|[<>=]/
PLUS.2: /[+-](?=\s)/
TIMES: /[*\/]/
POWER: "^"
THROUGH.2: "～"
NEAREST.2: "取整到"
QUOTED: /"[^"]*"/
WORD: /[^\s<>=!()、*\/^"]+/
%ignore /\s+/
"""


class ConditionError(ValueError):
    pass


def name_of(word: str) -> Name:
    head, *properties = word.split(".")
    return Name(head, tuple(properties))


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    def any_of(self, *operands: Test) -> Test:
        return AnyOf(operands)

    def all_of(self, *operands: Test) -> Test:
        return AllOf(operands)

    def negated(self, operand: Test) -> Test:
        return Not(operand)

    def possibly(self, operand: Test) -> Test:
        return Possibly(operand)

    def known(self, subject: Name) -> Test:
        return Known(subject)

    def unknown(self, subject: Name) -> Test:
        return Not(Known(subject))

    def has(self, verb: Token, options: tuple[Wanted, ...], count: Token | None) -> Test:
        if verb in DENIALS:
            return Not(Has("has", options))
        if verb not in RELATIONS:
            raise ConditionError(not_found("动词", verb, [*RELATIONS, *DENIALS]))
        if count is not None and not count.isdecimal():
            raise ConditionError("“至少”后面要写阿拉伯数字")
        return Has(RELATIONS[verb], options, int(count or 1))

    def compare(self, left: Expression, operator: Token, right: Expression) -> Test:
        return Compare(str(operator), left, right)

    def is_a(self, subject: Name, options: tuple[Name, ...]) -> Test:
        return Is(subject, options)

    def is_not_a(self, subject: Name, options: tuple[Name, ...]) -> Test:
        return Not(Is(subject, options))

    def options(self, *members: Any) -> tuple[Any, ...]:
        return members

    names = options

    def wanted(self, *words: Token) -> Wanted:
        *tags, name = words
        if not all(tag.endswith("的") for tag in tags):
            raise ConditionError("几个名称之间要用“、”隔开，修饰词要以“的”结尾")
        return Wanted(name_of(name), tuple(tag.removesuffix("的") for tag in tags))

    def name(self, word: Token) -> Name:
        return name_of(word)

    def arithmetic(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return Arithmetic(str(operator), left, right)

    def word(self, word: Token) -> Expression:
        return Constant(float(word)) if re.fullmatch(r"-?\d+(\.\d+)?", word) else name_of(word)

    def quoted(self, text: Token) -> Expression:
        return Constant(text[1:-1])


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", start=["test", "cell"], transformer=Builder())


@lru_cache(maxsize=8192)
def parse(text: str, start: str) -> Any:
    pieces = re.split('["“”]', text)  # every second piece is quoted, and stays as it is
    text = '"'.join(p if n % 2 else p.translate(SYMBOLS) for n, p in enumerate(pieces))
    if len(text) > MAX_LENGTH or len(re.findall("[(]|并非|可能", text)) > MAX_NESTING:
        raise ConditionError("太长了，请拆成几条")
    try:
        return parser().parse(text, start=start)
    except LarkError as error:
        place = error.token if isinstance(error, UnexpectedToken) else ""
        near = f"在“{place}”附近" if place else ""
        slip = full_width_in(text.replace("、", "")) or "词与词之间要有空格，如“有 胸痛”"
        raise ConditionError(f"{near}读不懂，{slip}") from error


def parse_test(text: str) -> Test:
    test: Test = parse(text, "test")
    return test


def parse_expression(text: str) -> Expression:
    expression: Expression = parse(text, "cell")
    return expression


def parse_selector(text: str) -> Has:
    """What a variable ranges over: 问到的 食物 is every food that 问到 食物 would hold for."""
    selector = parse_test(text.replace("的", " ", 1))
    if not isinstance(selector, Has):
        raise ConditionError("应该写成“问到的 食物”这样")
    return selector
