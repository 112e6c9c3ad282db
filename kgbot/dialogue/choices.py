"""The answers that a page can offer as buttons. Each is a message that kgbot understands."""

from kgbot.dialogue.reply import Reply
from kgbot.dialogue.wording import message
from kgbot.pack.model import Pack


def choices_for(pack: Pack, reply: Reply) -> list[str]:
    concepts = pack.ontology.concepts
    asked = concepts.get(reply.asking.rule.asks) if reply.asking else None
    if asked and asked.role in ("finding", "treatment"):
        return yes_or_no(pack)
    if asked and asked.role == "tag":
        tags = [tag for tag in concepts.values() if asked.name in tag.parents]
        return [tag.name for tag in sorted(tags, key=lambda tag: tag.where)]
    return list(reply.offers)


def yes_or_no(pack: Pack) -> list[str]:
    return message(pack, "yes_or_no").split()
