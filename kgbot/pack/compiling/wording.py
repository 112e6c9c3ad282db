"""Compile wording, written in Jinja's syntax, into plain data. No template ever runs as code."""

import re
from collections.abc import Iterable, Iterator

from jinja2 import Environment, TemplateSyntaxError, nodes

from kgbot.pack.logic import (
    MAX_ITEMS,
    Branch,
    Constant,
    Listed,
    Loop,
    Name,
    Operation,
    Piece,
    Term,
    Wording,
)

COMPARISONS = {"eq": "=", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in"}
FILTERS = ("round", "first", "length")
PLACES = [Constant(float(places)) for places in range(-3, 7)]
LAST_OF_LOOP = Name("loop", ("last",))
MAX_PIECES = 20_000  # in one text, with its loops written out
FALSE_BLANK = re.compile(r"(?<![{%])[{｛] *\w[\w.]* *[}｝]|〔如果")


class WordingError(ValueError):
    pass


def parse_wording(text: str) -> Wording:
    text = text.strip()
    if "｛｛" in text or "｝｝" in text:
        raise WordingError("这里有全角花括号，应该是英文的 {{ }}")
    if blank := FALSE_BLANK.search(text):
        raise WordingError(f"“{blank[0]}”会原样显示给患者；请照原文写成 {{{{ }}}} 等")
    if "{" not in text:
        return (text,)
    try:
        template = Environment().parse(text)
        if written_out(template) > MAX_PIECES:
            raise WordingError(f"{{% for %}} 展开后超过 {MAX_PIECES} 项，请写短些")
        return pieces(template.body)
    except (TemplateSyntaxError, RecursionError, OverflowError) as error:
        raise WordingError("回复里的 {{ }} 或 {% %} 没有配对，或里面写得不对") from error


def written_out(node: nodes.Node) -> int:
    size = 1 + sum(map(written_out, node.iter_child_nodes()))
    if isinstance(node, nodes.For):
        return sum(map(written_out, node.body)) * (MAX_ITEMS - 1) + size
    return size


def pieces(body: Iterable[nodes.Node]) -> Wording:
    return tuple(piece for node in body for piece in pieces_of(node))


def pieces_of(node: nodes.Node) -> Iterator[Piece]:
    match node:
        case nodes.Output(nodes=children):
            yield from pieces(children)
        case nodes.TemplateData(data=text):
            yield text
        case nodes.CondExpr(test=test, expr1=then, expr2=rest):
            yield Branch(term(test), pieces([then]), pieces([rest] if rest else []))
        case nodes.If(test=test, body=body, elif_=alternatives, else_=rest):
            otherwise = pieces(rest)
            for alternative in reversed(alternatives):
                otherwise = (Branch(term(alternative.test), pieces(alternative.body), otherwise),)
            yield Branch(term(test), pieces(body), otherwise)
        case nodes.For(target=nodes.Name(name=name), iter=items, body=body, test=None, else_=[]):
            if any(inner.find(nodes.For) for inner in node.find_all(nodes.For)):
                raise WordingError("{% for %} 最多套两层")
            yield Loop(name, term(items), pieces(body))
        case _:
            yield term(node)


def term(node: nodes.Node) -> Term:
    match node:
        case nodes.Name(name=name):
            return Name(name)
        case nodes.Getattr(node=owner, attr=key) if isinstance(path := term(owner), Name):
            return Name(path.head, (*path.properties, key))
        case nodes.Const(value=str() | int() | float() as value):
            return Constant(value if isinstance(value, str) else float(value))
        case nodes.Neg(node=nodes.Const(value=int() | float() as value)):
            return Constant(-float(value))
        case nodes.Compare(expr=left, ops=[nodes.Operand(op="notin", expr=right)]):
            return Operation("not", (Operation("in", (term(left), term(right))),))
        case nodes.Tuple(items=items) | nodes.List(items=items):
            return Listed(tuple(map(term, items)))
        case nodes.Compare(expr=left, ops=[operand]) if operand.op in COMPARISONS:
            return Operation(COMPARISONS[operand.op], (term(left), term(operand.expr)))
        case nodes.And(left=left, right=right) | nodes.Or(left=left, right=right):
            return Operation(node.operator, (term(left), term(right)))
        case nodes.Not(node=operand):
            return Operation("not", (term(operand),))
        case nodes.Filter(node=nodes.Node() as subject, name=name, args=args) if name in FILTERS:
            if any(term(argument) not in PLACES for argument in args):
                raise WordingError("round 最多保留 6 位小数")
            return Operation(name, tuple(map(term, (subject, *args))))
    raise WordingError("回复里只能用名称、属性、比较、{% if %} 和 {% for %}；要计算请写成 tables")


def names_read(wording: tuple[Piece, ...]) -> Iterator[Name]:
    """Every name in the wording; a loop's variable is shown by its properties alone."""
    for piece in wording:
        match piece:
            case Name():
                yield piece
            case Branch(test, then, otherwise):
                yield from names_read((test, *then, *otherwise))
            case Listed(terms) | Operation(_, terms):
                yield from names_read(terms)
            case Loop(variable, items, body):
                yield from names_read((items,))
                for name in names_read(body):
                    if name != LAST_OF_LOOP:
                        yield Name("", name.properties) if name.head == variable else name
