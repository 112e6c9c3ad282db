"""Read a Turtle file as data: nothing is fetched, and nothing can swell or run away."""

import logging
import re
from typing import TypeGuard

from rdflib import Graph, URIRef
from rdflib.term import Node

from kgbot.pack.model import Where
from kgbot.pack.problems import Problems, full_width_in

MAX_TURTLE = 200_000  # characters in one file
# Each could make a short file stand for gigabytes.
REFUSED = {
    r"<[^>]{500}": "“<”之后 500 个字里没有“>”；说明文字里请写“小于”",
    r"@base|(?i:\bbase)\s*[<#]": "不支持 @base，请用 @prefix",
    r"[\d._][eE][-+_]*[\d_]{4}|\d{300}": "数字太大",
    r"\\[uU]": "不支持 \\u 转义，请直接写字",
}
STRINGS_AND_COMMENTS = re.compile(r'"[^"\n]*"|(?<!\S)#.*')

logging.getLogger("rdflib").setLevel(logging.ERROR)  # it logs a traceback for each odd literal


def read_turtle(file: str, text: str, problems: Problems) -> Graph:
    """The file's triples, up to the first fault."""
    graph = Graph()
    if len(text) > MAX_TURTLE:
        problems.add(Where(file, 1), f"Turtle 文件超过 {MAX_TURTLE} 个字", "limit", "概念请写成表")
        return graph
    for pattern, reason in REFUSED.items():
        if found := re.search(pattern, text):
            line = text.count("\n", 0, found.start()) + 1
            problems.add(Where(file, line), reason, "limit", "请改写这一行")
            return graph
    try:
        graph.parse(data=text, format="turtle", publicID="urn:kgbot:")
    except Exception as error:  # rdflib's parser fails in many ways, RecursionError among them
        line, advice = culprit(text, getattr(error, "lines", text.count("\n")))
        problems.add(Where(file, line), "Turtle 格式不对", "syntax", advice)
    for triple in [t for t in graph if any(map(is_malformed, t))]:
        graph.remove(triple)
        line = text.count("\n", 0, max(text.find(next(filter(is_malformed, triple))), 0)) + 1
        problems.add(Where(file, line), "地址里有空格、引号或括号", "syntax", "请去掉它们")
    return graph


def is_malformed(term: Node) -> TypeGuard[URIRef]:
    return isinstance(term, URIRef) and bool(re.search(r'[\s<>"{}|\\^`]', term))


def culprit(text: str, stopped_at: int) -> tuple[int, str]:
    """The line to mend, and how. A missing full stop is only noticed on the next line."""
    lines = [STRINGS_AND_COMMENTS.sub("", line).strip() for line in text.split("\n")]
    written = [(n, line) for n, line in enumerate(lines[: stopped_at + 1], start=1) if line]
    for number, line in written[-2:]:
        if not line.endswith((".", ";", ",", "[", "(")):
            return number, full_width_in(line) or "这一句末尾要有英文的“.”"
    number, line = written[-1] if written else (1, "")
    return number, full_width_in(line) or "请检查句末的“.”、引号和前缀"
