"""Faults in a pack, collected so that its author sees them all at once."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from kgbot.pack.model import Pack, Where

Severity = Literal["error", "warning"]

MAX_PROBLEMS = 500
MAX_SUGGESTIONS = 100  # each one searches every valid name
MAX_NAME = 60  # characters of a name that are quoted and compared
LABELS = {"error": "错误", "warning": "提醒"}
FULL_WIDTH = {
    "：": "全角冒号“：”，应该是英文冒号加一个空格",
    "，": "全角逗号“，”，应该是英文逗号",
    "、": "顿号“、”，几项要写成 [甲, 乙]",
    "；": "全角分号“；”，几项要写成 [甲, 乙]",
    "“”‘’": "中文引号，应该去掉或换成英文双引号",
    "【】［］": "全角方括号，应该是英文的 [ ]",
    "｛｝": "全角花括号，应该是英文的 { }",
    "。．": "全角句号，小数点应该是英文的“.”",
    "０１２３４５６７８９": "全角数字，应该用英文输入法重打",
    "《》": "书名号，小于和大于应该是 < 和 >",
    "\u3000": "全角空格，应该是英文空格",
}


@dataclass(frozen=True, order=True)
class Problem:
    where: Where
    message: str
    code: str = "invalid"  # stable; docs/checks.md lists them
    suggestion: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        advice = f"；{self.suggestion}" if self.suggestion else ""
        return f"{self.where} {LABELS[self.severity]}：{self.message}{advice}"


class PackError(Exception):
    """A pack that cannot be used, with every problem found in it."""

    def __init__(self, problems: Iterable[Problem], partial: Pack | None = None) -> None:
        self.problems = sorted(set(problems))
        self.partial = partial  # what its usable entries make: for further checks, never for use
        super().__init__("\n".join(map(str, self.problems)))


def nearest(name: str, valid: Iterable[str], count: int = 1) -> list[str]:
    name = name[:MAX_NAME]
    letters = set(name.lower())
    related = {v.lower(): v for v in sorted(v for v in valid if not letters.isdisjoint(v.lower()))}
    return [related[v] for v in get_close_matches(name.lower(), related, n=count, cutoff=0.5)]


def full_width_in(text: str) -> str:
    """Names the Chinese punctuation that may have been meant as syntax, if there is any."""
    found = (name for marks, name in FULL_WIDTH.items() if any(mark in text for mark in marks))
    return next((f"这里有{name}" for name in found), "")


def instead_of(name: str, valid: Collection[str]) -> str:
    """What to write in place of a name that is not valid."""
    if slip := full_width_in(name):
        return slip
    if near := nearest(name, valid):
        return f"是否想写“{near[0]}”？"
    if 0 < len(valid) <= 20:
        return "可以写：" + "、".join(sorted(filter(None, valid)))
    return "请核对写法，或先把它定义出来"


def not_found(what: str, name: str, valid: Iterable[str]) -> str:
    near = nearest(name, valid)
    return f"找不到{what}“{name}”" + (f"，是否想写“{near[0]}”？" if near else "")


class Problems(list[Problem]):
    def add(self, where: Where, message: str, code: str = "invalid", suggestion: str = "") -> None:
        self.append(Problem(where, message, code, suggestion))
        if len(self) >= MAX_PROBLEMS:
            message = f"已有 {MAX_PROBLEMS} 处问题，没有再往下查"
            raise PackError([*self, Problem(where, message, "limit", "请先改好这些")])

    def require(
        self, where: Where, what: str, name: str, valid: Collection[str], code: str = "unknown-name"
    ) -> bool:
        """Whether the name is valid; if not, report it with the nearest one that is."""
        if name not in valid:
            advice = instead_of(name, valid if len(self) < MAX_SUGGESTIONS else ())
            self.add(where, f"找不到{what}“{name[:MAX_NAME]}”", code, advice)
        return name in valid
