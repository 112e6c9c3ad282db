"""Slips of typing in YAML. Each is named, and mended in memory so that later faults show too."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Slip:
    name: str
    advice: str


Mending = tuple[Slip, str, str | Callable[[re.Match[str]], str]]  # a pattern and its replacement

CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+")

TAB = Slip("行首用了制表符（Tab）", "请删掉它，改用英文空格缩进")
WIDE_SPACE = Slip("用了全角空格或不换行空格", "请删掉它，改用英文空格")
WIDE_COLON = Slip("键名后面写成了全角冒号“：”", "请改成英文冒号，再加一个空格")
INVISIBLE = Slip("有看不见的控制字符", "请把这一行删掉重打")
INDENT = Slip("缩进不对", "同一层的各行要对齐，下一层多两个空格")
UNCLEAR = Slip("YAML 格式不对", "请检查这一行和上一行的缩进、冒号、引号和括号")
FENCE = Slip("多了复制时带上的“```”", "请删掉这一行")

# Wrong wherever they are found.
SURE: list[Mending] = [
    (INVISIBLE, CONTROLS.pattern, ""),
    (FENCE, r"^```\w*$", ""),
    (TAB, r"^( *)\t[\t ]*(?=[^\s#])", lambda m: m[0].replace("\t", "  ")),
    (WIDE_SPACE, r"^ *[\u3000\xa0][\u3000\xa0 ]*(?=[^\s#])", lambda m: narrow(m[0])),
    (WIDE_COLON, r"^( *(?:- )?[a-z_]+) ?： *", r"\1: "),
    (Slip("说明的开头写成了全角的“＃”", "请改成英文的“#”"), r"^ *＃", "#"),
    (
        Slip("空格加“#”以后的字会被当成说明，患者看不到", "请去掉“#”前面的空格"),
        r"^( *(?:first_aid|verdict|reason|caution|next_step|question): [^\"'|>#\n]*) #(?=\d)",
        r"\1#",
    ),
]
# Tried on the lines near a syntax error; one is believed only if it gets the parser further.
LIKELY: list[Mending] = [
    (WIDE_COLON, r"^( *(?:- )?[^\s:：]+) ?： *", r"\1: "),
    (WIDE_COLON, r"([{,] *[^\s:：,{]+)： *", r"\1: "),
    (WIDE_SPACE, r"(:|^ *-)[\u3000\xa0]", r"\1 "),
    (
        Slip("冒号后面少了空格", "请在英文冒号后面加一个空格"),
        r"(?<=\w):(?=[^\s\d/])|(?<=[^\W\d]):(?=\d)",
        ": ",
    ),
    (Slip("“-”后面少了空格", "请在它后面加一个空格"), r"^( *)-(?=[^\s-])", r"\1- "),
    (Slip("行首少了“- ”", "请像上一行那样补上"), r"^( +)(?=\w+\.[\w.]+ *$)", r"\1- "),
    (Slip("行首写成了全角的横线", "请改成英文的“-”，再加一个空格"), r"^( *)[－—–]+ *", r"\1- "),
    (
        Slip("几项之间写成了全角逗号“，”或顿号", "请改成英文逗号"),
        r"[，、；](?= *\w+: )|(?<=[\"}\]])[，、；]",
        ", ",
    ),
    (
        Slip("写成了全角括号", "请改成英文的 [ ] 或 { }"),
        r"(?<=: )[【［｛]|[】］｝] *$",
        lambda m: narrow(m[0]),
    ),
    (Slip("写成了中文引号", "两头都要用英文双引号"), r"(?<=[:-] )[“”]|[“”] *$", '"'),
    (Slip("少了结尾的英文双引号", "请在这句话的末尾补上"), r'^([^"]*[:-] "[^"]*)$', r'\1"'),
    (Slip("少了结尾的“]”", "请在这一行的末尾补上"), r"^(.*)$", lambda m: closed(m[0], "[", "]")),
    (Slip("少了结尾的“}”", "请在这一行的末尾补上"), r"^(.*)$", lambda m: closed(m[0], "{", "}")),
    (
        Slip(
            "这句话以 {{、[、* 等符号开头，或含有“: ”、英文引号",
            "请把整句放进英文双引号，句中改用中文引号",
        ),
        r"^( *(?:- )?\w+: +| *- (?!\w+: ))((?:\{[{%]|[*&!%@`\"'>|]|\[.*[^\]]$|[^\[{ ].*: ).*)$",
        lambda m: m[1] + "'" + m[2].replace("'", "''") + "'",
    ),
    (
        Slip("键名后面少了冒号", "请补上英文冒号和一个空格"),
        r"^( *(?:- )?\w+)(?:[;；] *| +|$)(?!.*: )",
        r"\1: ",
    ),
]
HARMLESS_INDENT = re.compile(r"(?m)^ *[\t\u3000\xa0][\t\u3000\xa0 ]*(?=#|$)")
NARROW = str.maketrans({"\u3000": "  ", "\xa0": " "}) | str.maketrans("【】［］｛｝", "[][]{}")
SHIFTS = (-1, 1, -2, 2, -3, 3, -4, 4, -6, 6)
MAX_LINE = 1000  # longer lines are not searched for likely slips
LOOK_BACK = 40  # lines


def narrow(text: str) -> str:
    return text.translate(NARROW)


def closed(line: str, opening: str, closing: str) -> str:
    return line + closing * (line.count(opening) - line.count(closing))


def without_sure_slips(text: str) -> tuple[str, list[tuple[int, Slip]]]:
    """The mended text, and the slips with the index of the line of each."""
    text, found = HARMLESS_INDENT.sub("", text), []
    for slip, pattern, mend in SURE:
        if re.search(pattern, text, re.MULTILINE):
            lines = text.split("\n")
            mended = [re.sub(pattern, mend, line) for line in lines]
            found += [(n, slip) for n, line in enumerate(lines) if line != mended[n]]
            text = "\n".join(mended)
    return text, found


def guesses(lines: list[str], first: int, last: int) -> Iterator[tuple[int, Slip, str]]:
    """Ways to mend one line of a construct that the parser began at `first` and left at `last`."""
    before = range(min(last, len(lines) - 1), max(last - LOOK_BACK, -1), -1)
    written = [n for n in before if lines[n].strip() and not lines[n].lstrip().startswith("#")]
    suspects = dict.fromkeys([*written[:2], *(n for n in written if n > first), first])
    for n in (n for n in suspects if n < len(lines) and len(lines[n]) <= MAX_LINE):
        for slip, pattern, mend in LIKELY:
            if (mended := re.sub(pattern, mend, lines[n])) != lines[n]:
                yield n, slip, mended
    for shift in SHIFTS:
        for n in written[:2]:
            words = lines[n].lstrip(" ")
            if (indent := len(lines[n]) - len(words) + shift) >= 0:
                yield n, INDENT, " " * indent + words
