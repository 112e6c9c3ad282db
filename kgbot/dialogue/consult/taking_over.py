"""A consultation answers the asks that it covers, and replaces the comments on what it has read."""

from msgspec.structs import replace

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.comment import facts_of, is_warning
from kgbot.dialogue.consult.opening import Consultation
from kgbot.dialogue.decide.decision import Firing, speaking
from kgbot.pack.model import Pack


def take_over(
    pack: Pack, consultations: list[Consultation], answers: list[Answer], firings: list[Firing]
) -> list[Firing]:
    """Returns the firings for the rest of the reply: with each opener, and any line's question."""
    openers = [consultation.opener for consultation in consultations]
    covers = [Cover(pack, consultation) for consultation in consultations]
    for cover in covers:
        for answer in filter(cover.answers, answers):
            for firing in answer.firings:
                if not is_warning(firing) or cover.says(firing):
                    firing.mute("consulted", cover.opener.rule.id)
            answer.chosen, answer.offers, answer.taken_by = None, [], cover.opener
    kept = {firing for answer in answers for firing in (*answer.firings, answer.taken_by)}
    for cover in covers:
        for firing in (f for f in speaking(firings) if f not in openers):
            if cover.says(firing) or (firing not in kept and cover.outdoes(firing)):
                firing.mute("consulted", cover.opener.rule.id)
    lines = (line for consultation in consultations for line in consultation.lines)
    asking = [line for line in lines if "question" in line.parts][:1]
    questions = [replace(line, parts={"question": line.parts["question"]}) for line in asking]
    return [*firings, *(opener for opener in openers if opener not in firings), *questions]


class Cover:
    def __init__(self, pack: Pack, consultation: Consultation) -> None:
        self.pack, self.consultation, self.opener = pack, consultation, consultation.opener
        facts, concepts = consultation.facts, pack.ontology.concepts
        self.keys = {fact.key for fact in facts}
        names = {name for fact in facts for name in (fact.concept, *fact.tags) if name in concepts}
        self.kinds = {kind for name in names for kind in concepts[name].kinds}
        self.rules = {rule for one in consultation.sections for rule in one.section.rules}
        speakers = (self.opener, *consultation.lines)
        self.sends_to_doctor = any(firing.rule.urgency != "routine" for firing in speakers)

    def answers(self, answer: Answer) -> bool:
        """An ask about something that it has not read keeps an answer of its own."""
        scope = answer.scope
        if answer.by in (self.opener, *self.consultation.replaced):
            return True
        if answer.by and (answer.by.is_danger or answer.by.rule.opens):
            return False
        if scope.reads_its_words(self.opener):
            return True
        others = [scope.concept(f) for f in scope.named if not f.amount]
        others = [concept for concept in others if concept.name not in self.kinds]
        if answer.status != "answered":
            others = [concept for concept in others if concept.role in ("thing", "treatment")]
        fits = not scope.ask.is_marked or scope.share_answered(self.opener.rule)
        return bool(fits) and not others

    def says(self, firing: Firing) -> bool:
        """Whether a section has gathered it, or its opener stands in for it."""
        is_gathered = firing.rule.id in self.rules and firing.person == self.opener.person
        return is_gathered or firing in self.consultation.replaced

    def outdoes(self, firing: Firing) -> bool:
        """Urgency is never lowered, and neither a warning nor an unread figure is passed over."""
        rule, facts = firing.rule, facts_of(firing)
        if firing.is_danger or is_warning(firing) or rule.opens:
            return False
        if (opens := self.opener.rule.opens) and rule.id in opens.beside:
            return False
        if any(fact.concept == self.pack.settings.unread_news for fact in firing.fresh):
            return False
        unread = [fact for fact in facts if fact.key not in self.keys]
        if rule.urgency != "routine":
            return self.sends_to_doctor and not unread
        is_of_a_figure = bool(firing.bindings) and any(fact.amount for fact in unread)
        return not (is_of_a_figure or (unread and rule.act == "AdviceNot"))
