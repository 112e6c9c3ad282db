"""Compile conditions and wording, checking every name that they use."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeVar

from kgbot.pack.compiling.conditions import (
    ConditionError,
    name_of,
    parse_expression,
    parse_selector,
    parse_test,
)
from kgbot.pack.compiling.wording import WordingError, names_read, parse_wording
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import Guarded, Listing
from kgbot.pack.logic import (
    FACT_PROPERTIES,
    FACT_TEXTS,
    LIST_PROPERTIES,
    TURN_NAMES,
    AllOf,
    AnyOf,
    Arithmetic,
    Compare,
    Condition,
    Expression,
    Guard,
    Has,
    Is,
    Known,
    Name,
    Not,
    Possibly,
    Test,
    Wording,
)
from kgbot.pack.model import Ontology, Where

T = TypeVar("T", bound=Test | Expression)

SHOWN_BLANK = re.compile(r"【(\w+)】")  # as `kgbot show` and the report print a blank
OR_ELSE = "；或 "  # between the alternatives of `any`, in their condition's text


def walk(node: Test | Expression) -> Iterator[Test | Expression]:
    yield node
    children: tuple[Test | Expression, ...] = ()
    match node:
        case Name():
            return
        case Has(_, wanted):
            for one in wanted:
                yield one.name
                yield from map(Name, one.tags)
        case AllOf(operands) | AnyOf(operands):
            children = operands
        case Not(operand) | Possibly(operand) | Known(operand):
            children = (operand,)
        case Compare(_, left, right) | Arithmetic(_, left, right):
            children = (left, right)
        case Is(subject, options):
            children = (subject, *options)
    for child in children:
        yield from walk(child)


class GuardCompiler:
    def __init__(self, draft: Draft, ontology: Ontology) -> None:
        self.problems, self.concepts = draft.problems, ontology.concepts
        tables = [placed.entry for placed in draft.sections["tables"].values()]
        self.facts = draft.ids("concepts") | draft.ids("facts")
        self.names = self.facts | draft.ids("thresholds") | set(TURN_NAMES)
        self.names |= draft.ids("trends") | draft.ids("profile")
        self.names |= {column for t in tables if not t.variable for column in t.gives}
        self.properties = {*ontology.properties, *FACT_PROPERTIES, *LIST_PROPERTIES}
        for name, placed in draft.sections["facts"].items():
            self.properties |= {name} if placed.entry.of else set()
            self.properties.update(placed.entry.bound if len(placed.entry.bound) > 1 else ())
        self.properties |= {column for t in tables if t.variable for column in t.gives}
        self.texts = {key: draft.ids("units") for key in ("单位", "原单位")}
        for key, owner in (("所说的量词", "量词"), ("份量大小", "份量大小")):
            self.texts[key] = {word.text for word in draft.words["lists"] if word.owner == owner}
        self.texts["所说的量词"] |= draft.ids("units")
        self.texts |= {key: set(texts) for key, texts in FACT_TEXTS.items()}
        for table in tables:
            for row in table.rows:
                for column, text in zip(table.gives, row.then, strict=False):
                    self.texts.setdefault(column, set()).add(text.strip('"'))
        for concept in ontology.concepts.values():
            for key, value in concept.properties.items():
                if isinstance(value, str):
                    self.texts.setdefault(key, set()).add(value)

    def guard(self, placed: Placed[Any], outer: Collection[str] = ()) -> Guard:
        entry: Guarded = placed.entry
        scope, each = {*outer}, {}
        for name, text in entry.each.items() if isinstance(entry, Listing) else ():
            each[name] = name_of(text)
            self.check_names(each[name], placed.where("each"), scope)
            scope.add(name)
        scope.update(entry.variables)
        variables = {
            name: selector
            for name, text in entry.variables.items()
            if (selector := self.parsed(parse_selector, text, placed.where("for"), scope))
        }
        written = {
            key: [
                Condition(text, test, blocks=key == "unless")
                for n, text in enumerate(getattr(entry, key))
                if (test := self.parsed(parse_test, text, placed.where(key, n), scope))
            ]
            for key in ("when", "any", "unless")
        }
        if alternatives := written["any"]:
            text = OR_ELSE.join(condition.text for condition in alternatives)
            written["when"].append(Condition(text, AnyOf(tuple(c.test for c in alternatives))))
        return Guard(variables, (*written["when"], *written["unless"]), each)

    def expression(self, text: str, where: Where, scope: Collection[str]) -> Expression:
        return self.parsed(parse_expression, text, where, scope) or Name(text)

    def parsed(
        self, parse: Callable[[str], T], text: str, where: Where, scope: Collection[str]
    ) -> T | None:
        try:
            tree = parse(text)
        except ConditionError as error:
            self.problems.add(where, f"条件“{text}”写得不对", "bad-condition", str(error))
            return None
        before = len(self.problems)
        self.check_names(tree, where, scope)
        return tree if len(self.problems) == before else None

    def check_names(self, tree: Test | Expression, where: Where, scope: Collection[str]) -> None:
        texts = set(scope)
        for node in walk(tree):
            if isinstance(node, Is) and node.subject.properties:
                texts |= self.texts.get(node.subject.properties[-1], set())
            if isinstance(node, Has):
                for name in ({w.name.head for w in node.options} & self.names) - self.facts:
                    self.problems.add(
                        where, f"“{name}”是数值", "bad-condition", "要用 <、>= 等来比较"
                    )
            if isinstance(node, Name):
                self.check_name(node.head, where, texts)
                for key in node.properties:
                    self.problems.require(where, "属性", key, self.properties)

    def check_name(self, name: str, where: Where, scope: Collection[str]) -> None:
        if name in scope or name in self.names:
            return
        if advice := self.as_tagged_reading(name):
            self.problems.add(where, f"找不到名称“{name}”", "unknown-name", advice)
        else:
            self.problems.require(where, "名称", name, {*scope, *self.names})

    def as_tagged_reading(self, name: str) -> str | None:
        """How to write a name that joins a tag to a measure, such as 睡前血糖."""
        for tag in self.concepts.values():
            measure = self.concepts.get(name.removeprefix(tag.name))
            if measure and measure.role == "measure" and measure.name in tag.describes:
                return (
                    f"请给规则加一行 for: {{读数: 报告的 {measure.name}}}，再把条件分成两条："
                    f"“读数 是 {tag.name}”，和“读数 < 数值”或“读数 > 数值”"
                )
        return None

    def wording(self, text: str, where: Where, scope: Collection[str]) -> Wording:
        try:
            wording = parse_wording(text)
        except WordingError as error:
            self.problems.add(where, "回复写得不对", "bad-wording", str(error))
            return ()
        for shown in SHOWN_BLANK.finditer(text):
            if shown[1] in scope or shown[1] in self.names - self.facts:
                message = f"“{shown[0]}”会原样显示给患者"
                self.problems.add(where, message, "bad-wording", f"请写成 {{{{ {shown[1]} }}}}")
        for name in names_read(wording):
            self.check_names(name, where, {*scope, ""})
        return wording
