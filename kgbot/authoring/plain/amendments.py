"""Lines to paste into a clinic's file. Block text needs no quotes, whatever is typed into it."""

import math
from collections.abc import Iterator
from textwrap import indent

import yaml

from kgbot.authoring.checks.overrides import find_entry, fingerprint
from kgbot.authoring.plain.describe import RuleDescription, ThresholdDescription
from kgbot.authoring.plain.search import Passage
from kgbot.pack.compiling.cards import CASE_PARTS
from kgbot.pack.layers import builtin_layers


def amending(section: str, name: str) -> str:
    """With `based_on`, by which `check` notices that an upgrade has changed the entry."""
    original = find_entry(builtin_layers(), section, name)
    pin = f'\n    based_on: "{fingerprint(original)}"' if original else ""
    return f"    amend: true{pin}"


def block(key: str, text: str, margin: int) -> str:
    return indent(f"{key}: |-\n{indent(text.strip(), '  ')}", " " * margin)


def rule_amendment(rule: RuleDescription) -> str:
    head = [f"  - id: {rule.id}", amending("rules", rule.id)]
    if rule.card:
        return "\n".join([*head, block("say", rule.says[0].written, 4), *case_lines(rule.id)])
    parts = (block(saying.part, saying.written, 6) for saying in rule.says)
    return "\n".join([*head, "    then:", *parts])


def case_lines(name: str) -> Iterator[str]:
    """All of a built-in card's cases, since an amendment replaces them together."""
    original = find_entry(builtin_layers(), "rules", name)
    cases = original.raw.get("cases", []) if original else []
    yield from ["    cases:"] * bool(cases)
    for case in cases:
        lines = "\n".join(
            block(key, value, 8) if key in CASE_PARTS else indent(flowing(key, value), " " * 8)
            for key, value in case.items()
        )
        yield f"      - {lines.lstrip()}"


def flowing(key: str, value: object) -> str:
    style = False if isinstance(value, str) else None
    text = yaml.safe_dump(
        {key: value}, allow_unicode=True, sort_keys=False, default_flow_style=style, width=math.inf
    )
    return text.rstrip()


def threshold_amendment(limit: ThresholdDescription) -> str:
    return f"  {limit.name}:\n{amending('thresholds', limit.name)}\n    value: {limit.value:g}"


def passage_amendment(passage: Passage) -> str:
    section, name = passage.section, passage.name
    return (
        f"{section}:\n  {name}:\n{amending(section, name)}\n{block(passage.key, passage.text, 4)}"
    )
