"""Lines to paste into a clinic's file. Block text needs no quotes, whatever is typed into it."""

from textwrap import indent

from kgbot.authoring.checks.overrides import find_entry, fingerprint
from kgbot.authoring.plain.describe import RuleDescription, ThresholdDescription
from kgbot.authoring.plain.search import Passage
from kgbot.pack.layers import builtin_layers


def amending(section: str, name: str) -> str:
    """With `based_on`, by which `check` notices that an upgrade has changed the entry."""
    original = find_entry(builtin_layers(), section, name)
    pin = f'\n    based_on: "{fingerprint(original)}"' if original else ""
    return f"    amend: true{pin}"


def block(key: str, text: str, margin: int) -> str:
    return indent(f"{key}: |-\n{indent(text.strip(), '  ')}", " " * margin)


def rule_amendment(rule: RuleDescription) -> str:
    parts = (block(saying.part, saying.written, 6) for saying in rule.says)
    return "\n".join([f"  - id: {rule.id}", amending("rules", rule.id), "    then:", *parts])


def threshold_amendment(limit: ThresholdDescription) -> str:
    return f"  {limit.name}:\n{amending('thresholds', limit.name)}\n    value: {limit.value:g}"


def passage_amendment(passage: Passage) -> str:
    section, name = passage.section, passage.name
    return (
        f"{section}:\n  {name}:\n{amending(section, name)}\n{block(passage.key, passage.text, 4)}"
    )
