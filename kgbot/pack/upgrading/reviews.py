"""Keep a review standing where nothing but the rule's sources has changed."""

from kgbot.pack.upgrading.own import OwnPack
from kgbot.pack.upgrading.rebasing import written_out
from kgbot.pack.upgrading.stock import listed


def record_citations(own: OwnPack) -> None:
    """A fingerprint of format 1 took in the rule's sources, so it can be checked only with them."""
    rules = dict(own.old.of("rules"))
    for entry in own.entries("rules"):
        rules[entry.name] = written_out(rules.get(entry.name, {}), entry.body)
    for review in own.entries("reviews"):
        signed = review.body.get("rules")
        if names := [name for name in signed if name in rules] if isinstance(signed, dict) else []:
            review.body["cited"] = {name: [*listed(rules[name].get("source"))] for name in names}
            own.note(review.file, "补记了各条规则当时的出处；只是出处变了的，审核仍然有效。")
