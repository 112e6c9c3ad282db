"""Print the `sharers` of successors.yaml: the format 1 rules whose examples have moved."""

import kgbot
from kgbot.pack.model import DANGERS
from kgbot.pack.upgrading.stock import format_1, successors

bot = kgbot.load()
rules = bot.pack.rulebook.rules


def is_heard(name, heir, turn):
    """A card that has kept its rule's id must answer by its own text, and not by a case's."""
    if heir not in (rule.id for rule in turn.explanation.rules):
        return False
    card = rules[heir].card if heir == name else None
    return not (card and card.cases) or card.answer[:4] in turn.reply


def takes_over(rule, heir):
    """An answer, a rule that silences the heir, or a new comment on the heir's topic."""
    is_new = rule.id not in format_1()["diabetes"].of("rules")
    is_split_off = is_new and heir in rules and rule.about == rules[heir].about
    return rule.per_ask or heir in rule.overrides or is_split_off


print("sharers:  # rules whose heir misses some of their examples, and who answers those")
for name, old in sorted(format_1()["diabetes"].of("rules").items()):
    if old.get("urgency") in DANGERS or "verdict" not in old["then"]:
        continue
    heir, missed = name if name in rules else successors().rules.get(name), []
    for example in old["examples"]["fires"]:
        *_, turn = map(bot.conversation().say, example["turns"])
        missed += [] if is_heard(name, heir, turn) else [turn]
    spoke = (rules[r.id] for turn in missed for r in turn.explanation.rules if r.id in rules)
    answers = (r for r in spoke if "verdict" in r.wording and takes_over(r, heir))
    if missed:
        print(f"  {name}: [{', '.join(sorted({rule.id for rule in answers} - {heir}))}]")
