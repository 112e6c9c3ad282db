"""The results of `kgbot show`, as lines for a terminal."""

from collections.abc import Iterator, Sequence

from kgbot.authoring.plain.amendments import passage_amendment, rule_amendment, threshold_amendment
from kgbot.authoring.plain.describe import (
    CardDescription,
    Conditions,
    Definition,
    RuleDescription,
    Saying,
)
from kgbot.authoring.plain.search import Found, Passage, ThresholdUse
from kgbot.cli.changes import SHOWN, quoted, rest
from kgbot.dialogue.explain.why import is_clinics
from kgbot.pack.inquiry_model import PREFIX
from kgbot.pack.model import DANGERS

EXCERPT = 40
OWN = "\n这一条写在您的知识包里，直接改 {0.file} 第 {0.line} 行起的那一段。"
INQUIRY = """
要改它，在 rules 文件夹里新建一个 .yaml 文件，照这样写。写出的那一项会整个换掉，要留的也得写上：

complaints:
  {0}:
    amend: true
    causes: {{常见: [原因, 原因], 有时: [原因], 少见: [原因]}}
diagnoses:
  原因:
    amend: true
    findings: {{常见: [表现, 表现], 有时: [表现]}}

要停用它，只写一行：disable: {{complaints: [{0}]}}"""
RULE = "\n要改措辞，把下面几行连同行首的空格粘贴到 rules/replies.yaml 的末尾，再改文字：\n"
CARD = """
要改它，把下面几行连同行首的空格粘贴到 rules/cards.yaml 的末尾（没有这个文件就新建一个，第一行写
cards:），再改文字；不改的几项可以删掉，但 cases 要留就得全留。
要让它听懂别的问法，加一行 wordings: [问法, 问法]；不该由它回答的，加一行 not: [问法]。
"""


def found_lines(found: Found, everything: bool) -> Iterator[str]:
    """A lone rule or threshold in full; otherwise a line for each thing found."""
    if len(found) == 1 and found.thresholds:
        yield from threshold_lines(found.thresholds[0], everything)
        return
    if len(found) == 1 and found.rules:
        yield from rule_lines(found.rules[0])
        return
    for named in found.names:
        meaning = f"指{named.concept}" if named.word != named.concept else "是已有的名称"
        yield f"“{named.word}”{meaning}，属于：{' → '.join(named.classes) or '（最上层）'}"
    yield from (f"{name} 已停用（{place}）" for name, place in found.disabled.items())
    few = len(found.definitions) <= SHOWN
    groups = {
        "界值": [f"{use.threshold.name}：{use.threshold.amount}" for use in found.thresholds],
        "问答卡": [f"{rule.id}：{rule.title}" for rule in found.rules if rule.card],
        "规则": [f"{rule.id}：{rule.title}" for rule in found.rules if not rule.card],
        "推导、对照表和禁令": [definition_text(one, few) for one in found.definitions],
        "不在规则里的措辞": [
            passage_text(one, len(found.passages) > SHOWN) for one in found.passages
        ],
    }
    for heading, lines in groups.items():
        shown = lines if everything else lines[:SHOWN]
        yield from [f"{heading}："] * bool(lines)
        yield from (f"  {line}" for line in (*shown, *rest(len(lines), len(shown))))
    if found.thresholds or found.rules:
        yield "\n要看其中一条的详情和改法，运行 kgbot show 加上冒号前面的名称。"
    if found.passages and is_clinics(found.passages[0].file):
        yield OWN.format(found.passages[0])
    elif found.passages:
        yield "\n要改不在规则里的措辞，在 rules 文件夹里新建一个 .yaml 文件，照这样写：\n"
        yield passage_amendment(found.passages[0])


def listed(names: Sequence[str], everything: bool) -> str:
    if everything or len(names) <= SHOWN:
        return "、".join(names)
    return f"{'、'.join(names[:SHOWN])} 等 {len(names)} 条"


def threshold_lines(use: ThresholdUse, everything: bool) -> Iterator[str]:
    limit = use.threshold
    yield f"界值 {limit.name}：{limit.amount}（{limit.file} 第 {limit.line} 行）"
    yield f"出处：{'；'.join(map(str, limit.sources))}"
    yield f"用到它的规则：{listed(use.read_by, everything) or '没有'}"
    if use.same_value:
        yield f"数值相同、但不会跟着变的界值：{'、'.join(use.same_value)}"
    if use.spelt_out_in:
        yield f"回复里直接写着这个数、不会跟着变的规则：{listed(use.spelt_out_in, everything)}"
    if is_clinics(limit.file):
        yield OWN.format(limit)
        return
    yield "\n要改它，把下面几行连同行首的空格粘贴到 rules/thresholds.yaml 的末尾，再改数值：\n"
    yield threshold_amendment(limit)


def condition_lines(conditions: Conditions, inline_or: str = "") -> Iterator[str]:
    yield from conditions.subjects
    for alternatives in conditions.required:
        heading = ["下面至少有一项："] * (len(alternatives) > 1)
        yield inline_or.join(alternatives) if inline_or else "\n    ".join(heading + alternatives)
    yield from (f"除非{exception}" for exception in conditions.exceptions)


def saying_lines(says: list[Saying]) -> Iterator[str]:
    return (f"  {one.label}：{one.plain}".replace("\n", "\n    ") for one in says)


def card_lines(rule: RuleDescription, card: CardDescription) -> Iterator[str]:
    yield from [f"必须说到：{'；'.join(card.subjects)}"] * bool(card.subjects)
    for label, texts in (("问法", card.wordings), ("不回答", card.near_misses)):
        yield from [f"{label}：{''.join(f'“{text}”' for text in texts)}"] * bool(texts)
    yield f"回答：{rule.says[0].plain}".replace("\n", "\n  ")
    for number, case in enumerate(card.cases, start=1):
        conditions = "；".join(condition_lines(case.conditions, "，或者")) or "其余情况"
        yield f"情况 {number}：{conditions}"
        yield from saying_lines(case.says)
        yield from [f"  紧急程度：{case.urgency_name}"] * bool(case.urgency_name)


def rule_lines(rule: RuleDescription) -> Iterator[str]:
    yield f"{rule.kind} {rule.id}：{rule.title}（{rule.file} 第 {rule.line} 行）"
    yield f"紧急程度：{rule.urgency_name}"
    if rule.card:
        yield from card_lines(rule, rule.card)
    else:
        yield from ("条件：", *(f"  {line}" for line in condition_lines(rule.conditions)))
        yield from ("回复：", *saying_lines(rule.says))
    if rule.thresholds:
        yield "用到的界值：" + "；".join(f"{t.name} {t.amount}" for t in rule.thresholds)
    yield from rule.standing
    if not rule.card:
        yield f"会用上它的话：{''.join(map(quoted, rule.fires_on[:3]))}"
    yield f"出处：{'；'.join(map(str, rule.sources))}\n审核：{rule.review}"
    if is_clinics(rule.file):
        yield OWN.format(rule)
        return
    if rule.id.startswith(PREFIX):
        yield INQUIRY.format(rule.id.removeprefix(PREFIX))
        return
    if rule.urgency in DANGERS:
        yield "\n这是危险情况的规则：改措辞时，数字和 {{ }} 要保留。"
    else:
        yield f"\n要停用它，在 rules/switched-off.yaml 的末尾加一行：\n\n    - {rule.id}"
    yield CARD if rule.card else RULE
    yield rule_amendment(rule)


def definition_text(definition: Definition, in_full: bool) -> str:
    heading = f"{definition.name}（{definition.file} 第 {definition.line} 行）"
    conditions = list(condition_lines(definition.conditions)) or ["其余情况"]
    return "\n    ".join([heading, *conditions, f"→ {definition.outcome}"]) if in_full else heading


def passage_text(passage: Passage, shortened: bool) -> str:
    label = (
        f"固定回复 {passage.name}"
        if passage.section == "messages"
        else f"{passage.name}的{passage.key}"
    )
    cut = shortened and len(passage.text) > EXCERPT
    return f"{label}：{passage.text[:EXCERPT] + '…' if cut else passage.text}"
