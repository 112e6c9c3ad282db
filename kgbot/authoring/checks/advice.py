"""Better suggestions for an unknown name, from what the rest of the pack has compiled to."""

import re
from dataclasses import replace

from kgbot.pack.folding import fold_word
from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem, full_width_in

UNKNOWN = re.compile("找不到(.+?)“(.+)”")
CONCEPTS = ("名称", "概念", "概念或提示词")
RULES = ("规则", "要停用的条目", "要修改的条目")
REMINDERS = {
    "出处": "新的出处要先写进 ontology/sources.yaml",
    "概念或提示词": "冒号左边是已有的名称，新的叫法写在右边",
}


def with_better_advice(pack: Pack, problem: Problem) -> Problem:
    unknown = UNKNOWN.fullmatch(problem.message)
    if not unknown or full_width_in(unknown[2]):
        return problem
    what, name = unknown.groups()
    meant = pack.lexicon.names.get(fold_word(pack.lexicon.folding, name), [""])[0]
    titled = [rule.id for rule in pack.rulebook.rules.values() if rule.title == name]
    if what in CONCEPTS and meant:
        advice = f"它是“{meant}”的说法，这里要写“{meant}”"
    elif what in RULES and titled:
        advice = f"这是规则的标题，这里要写它的 id：{titled[0]}"
    elif what == "名称" and name[0].isdigit():
        advice = "数字后面不写单位"
    elif what in REMINDERS:
        advice = f"{REMINDERS[what]}；{problem.suggestion}"
    else:
        return problem
    return replace(problem, suggestion=advice)
