"""Wordings that cannot tell kgbot which card is meant."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from kgbot.pack.folding import letters
from kgbot.pack.model import Pack, Rule
from kgbot.pack.problems import Problem

SHARED = "shared-wording"


def holders_of(pack: Pack) -> dict[str, list[tuple[Rule, str]]]:
    """The cards that have each wording, and how each writes it."""
    holders = defaultdict(list)
    for rule in pack.rulebook.rules.values():
        wordings = rule.card.wordings if rule.card else ()
        for key, wording in {letters(pack, text): text for text in wordings}.items():
            holders[key].append((rule, wording))
    return holders


def shared_wordings(pack: Pack, own: Collection[str]) -> Iterator[Problem]:
    """Reported at one of the `own` cards. An upgrade can bring one about, so it only warns."""
    if not any(pack.rulebook.rules[name].card for name in own):
        return
    holders = holders_of(pack)
    for cards in (cards for cards in holders.values() if cards[1:]):
        (rule, wording), (other, _), *_ = sorted(cards, key=lambda card: card[0].id not in own)
        if rule.id in own:
            message = f"问答卡“{rule.id}”和“{other.id}”（{other.where}）都有问法“{wording}”"
            advice = "请只留在该回答它的那一张里；要从内置的卡里去掉它，就写进那张卡的 not"
            yield Problem(rule.where, message, SHARED, advice, "warning")
    for rule in (rule for rule in pack.rulebook.rules.values() if rule.id in own):
        for text in rule.card.near_misses if rule.card else ():
            if any(holder is rule for holder, _ in holders.get(letters(pack, text), ())):
                message = f"“{text}”既是问答卡“{rule.id}”的问法，又写在它的 not 里"
                yield Problem(rule.where, message, SHARED, "请删掉一处", "warning")
