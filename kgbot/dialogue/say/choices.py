"""The answers that a page can offer as buttons. Each is a message that kgbot understands."""

from kgbot.dialogue.say.reply import Reply
from kgbot.dialogue.say.wording import message
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack


def choices_for(pack: Pack, reply: Reply) -> list[str]:
    if reply.urgency == "emergency":
        return message(pack, "emergency_choices").split()
    concepts = pack.ontology.concepts
    asked = concepts.get(reply.asking.rule.asks) if reply.asking else None
    if asked and (
        asked.role in ("finding", "treatment") or asked.name == pack.settings.unclear_figure
    ):
        return yes_or_no(pack)
    if asked and asked.role == "tag":
        return list(tags_under(pack, asked.name))
    return [*reply.offers, message(pack, "none_of_these")] if reply.offers else []


@per_pack
def tags_under(pack: Pack, name: str) -> tuple[str, ...]:
    tags = [tag for tag in pack.ontology.concepts.values() if name in tag.parents]
    return tuple(tag.name for tag in sorted(tags, key=lambda tag: tag.where))


def yes_or_no(pack: Pack) -> list[str]:
    return message(pack, "yes_or_no").split()
