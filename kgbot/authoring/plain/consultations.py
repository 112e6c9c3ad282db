"""A rule's part in a consultation, in plain Chinese."""

from collections.abc import Iterable

from kgbot.authoring.plain.sentences import Sentences
from kgbot.pack.model import Rule, Rulebook


def part_of(rule: Rule, book: Rulebook, sentences: Sentences) -> dict[str, str]:
    """By label; empty for a rule that has none."""

    def titles(ids: Iterable[str]) -> str:
        return "".join(f"“{book.rules[name].title}”" for name in ids if name in book.rules)

    sections = [section.name for section in book.sections.values() if rule.id in section.rules]
    parts = {"在这些栏目里作为一行": "、".join(sections)}
    if opens := rule.opens:
        parts["接着显示的栏目"] = "、".join(opens.sections)
        parts["只代替这些回答"] = titles(opens.in_place_of)
        parts["可以跟在这些危险提醒后面"] = titles(opens.beside)
    if line := rule.line:
        parts["排先后用的数"] = sentences.value(line.rank).strip() if line.rank else ""
        parts["表格里的各格"] = "｜".join(map(sentences.wording, line.cells))
    parts["给患者点选的回答"] = "、".join(map(sentences.wording, rule.choices))
    return {label: words for label, words in parts.items() if words}
