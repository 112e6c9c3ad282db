"""Build text, lists and mappings from YAML's events, so that no alias or depth can run away."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problem, Problems, full_width_in

Path = tuple[str | int, ...]

# The base loaders keep every scalar as text, so that the schema decides its type.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MAX_NESTING = 12
MAX_TEXT = 4000  # characters in one value
MAX_VALUES = 300_000  # in one file
ENTRY_DEPTH = 2  # a section, then an id: down to here a line of its own starts with a key
FAILED_KEY = re.compile(r"[^\s:：]{1,30}(：|:\S)")
RUN_TOGETHER = re.compile(r"\w+([，、；,] ?\w+)+")
OPENS = re.compile(r"[:：] ?[{\[]")
WIDE_BRACKETS = re.compile(r"[【［｛][^【［｛]*[】］｝]")
QUOTED = re.compile(r"“([^“”]*)”")


class MisreadError(Exception):
    """YAML that cannot be read, or not as it was meant, between these two line indexes."""

    def __init__(self, first: int, last: int) -> None:
        self.first, self.last = first, last


class Tree:
    """One reading of a text. Raises MisreadError, or PackError for a text past the limits."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.problems = file, Problems()
        self.lines: dict[Path, int] = {}
        self.data: Any = {}
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    self.read_document(next(self.events))
        except yaml.MarkedYAMLError as error:
            end = error.problem_mark or error.context_mark
            assert end is not None
            raise MisreadError((error.context_mark or end).line, end.line) from error

    def read_document(self, event: Any) -> None:
        if getattr(event, "value", None) == "":
            return
        if self.data:
            advice = "请删掉上面的“---”，或把后面的内容另存一个文件"
            self.problems.add(self.where(event), "一个文件只能有一份内容", "syntax", advice)
        self.data = self.value(event, ())

    def where(self, event: Any) -> Where:
        return Where(self.file, event.start_mark.line + 1)

    def refusal(self, event: Any, message: str, advice: str) -> PackError:
        return PackError([Problem(self.where(event), message, "limit", advice)])

    def value(self, event: Any, path: Path) -> Any:
        line = event.start_mark.line + 1
        own_line = self.lines.setdefault(path, line) != line or not path
        if len(path) > MAX_NESTING:
            raise self.refusal(event, f"嵌套超过 {MAX_NESTING} 层", "请检查括号和缩进")
        if len(self.lines) > MAX_VALUES:
            raise self.refusal(event, f"一个文件超过 {MAX_VALUES} 项", "请拆成几个文件")
        if event.anchor or event.tag:  # an alias has an anchor too
            advice = "请把内容照抄一遍；以这些符号开头的话要加英文双引号"
            raise self.refusal(event, "不支持 YAML 的 &、* 引用和 ! 标记", advice)
        if type(event) is yaml.ScalarEvent:
            if own_line and len(path) <= ENTRY_DEPTH and self.looks_like_key(event):
                raise MisreadError(line - 1, line - 1)
            return self.text(event, path)
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(path)
        items: list[Any] = []
        while type(item := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.value(item, (*path, len(items))))
        return items

    @staticmethod
    def looks_like_key(event: Any) -> bool:
        return not event.style and bool(FAILED_KEY.match(event.value))

    def text(self, event: Any, path: Path) -> str:
        text: str = event.value
        if len(text) > MAX_TEXT:
            raise self.refusal(event, f"一段文字超过 {MAX_TEXT} 个字", "请写短些，或检查引号")
        if event.style:
            return text
        text = text.strip()
        if WIDE_BRACKETS.fullmatch(text):
            raise MisreadError(event.start_mark.line, event.start_mark.line)
        if path[:1] == ("words",) and RUN_TOGETHER.fullmatch(text):
            advice = full_width_in(text) or "几项要写成 [甲, 乙]"
            self.problems.add(self.where(event), f"“{text}”会被当成一个词", "syntax", advice)
        return quoted[1] if (quoted := QUOTED.fullmatch(text)) else text

    def mapping(self, path: Path) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            line = key.start_mark.line
            if not isinstance(key, yaml.ScalarEvent):
                raise MisreadError(line, line)
            name = self.text(key, ())
            if name in mapping:
                message = f"“{name}”写了两次，另一处在第 {self.lines[(*path, name)]} 行"
                advice = "请合成一处；如果这是新的一条规则，“id”前面要有“- ”"
                self.problems.add(self.where(key), message, "repeated", advice)
                self.value(next(self.events), (*path, f"{name}:{line}"))
            else:
                self.lines[(*path, name)] = line + 1
                mapping[name] = self.value(next(self.events), (*path, name))
                if self.looks_like_key(key) and (mapping[name] == "" or OPENS.search(name)):
                    raise MisreadError(line, line)
        return mapping
