"""Which consultations a turn opens: by a rule of their own, in place of an answer, or again."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.consult.sections import Filled, fill_sections, mark_of
from kgbot.dialogue.decide.decision import Firing, fire, firing_of, speaking, word
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Consulted, Fact, State
from kgbot.dialogue.triage import Triage
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack, Rule


class Consultation(Struct):
    opener: Firing
    sections: list[Filled]
    said: tuple[int, ...]  # the marks of its lines, those of earlier turns included
    replaced: list[Firing] = []

    @property
    def lines(self) -> list[Firing]:
        return [line for filled in self.sections for line in filled.lines]

    @property
    def facts(self) -> list[Fact]:
        """All that it has read."""
        evidence = (e for firing in (self.opener, *self.lines) for e in firing.evidence)
        return list({id(e): e for e in evidence if type(e) is Fact}.values())


class Opener:
    def __init__(
        self, pack: Pack, before: State, triage: Triage, answers: list[Answer], rules: list[Firing]
    ) -> None:
        self.pack, self.before, self.answers, self.firings = pack, before, answers, rules
        self.state = triage.tracked.state
        self.evaluators = {evaluator.person.name: evaluator for evaluator in triage.evaluators}
        self.dangers = [firing for firing in speaking(rules) if firing.is_danger]
        self.shown: set[tuple[str, str]] = set()  # by person and section

    def consultations(self) -> list[Consultation]:
        if any(danger.rule.urgency == "emergency" for danger in self.dangers):
            return []
        last = self.before.last_consultation
        if last and (completed := self.completed(last)):
            for firing in (f for f in speaking(self.firings) if f.rule.opens):
                firing.mute("consulted", last.opener)
            return [completed]
        opened = [*self.by_their_own_rules(), *self.in_place_of_others()]
        return opened or list(filter(None, [self.recap(last) if last else None]))

    def may_follow_dangers(self, rule: Rule) -> bool:
        beside = rule.opens.beside if rule.opens else ()
        return all(danger.rule.id in beside for danger in self.dangers if danger.fresh)

    def by_their_own_rules(self) -> Iterator[Consultation]:
        for firing in (f for f in self.firings if f.rule.opens):
            if firing.silence in (None, "aside", "urgent") and self.may_follow_dangers(firing.rule):
                yield from self.opened(firing, [])

    def in_place_of_others(self) -> Iterator[Consultation]:
        for firing in speaking(self.firings):
            evaluator = self.evaluators.get(firing.person)
            for rule in stand_ins(self.pack).get(firing.rule.id, ()):
                if evaluator and not firing.is_danger and self.may_follow_dangers(rule):
                    for opener in fire(evaluator, rule):
                        yield from self.opened(opener, [firing])

    def opened(self, opener: Firing, replaced: list[Firing]) -> Iterator[Consultation]:
        """Unless its sections have nothing to say, or nothing that this turn has not said."""
        opener.silence = None
        word(opener, self.state.asked)
        wanted = sections_of(opener.rule)
        names = [name for name in wanted if (opener.person, name) not in self.shown]
        consultation = self.filled(opener, names if opener.silence is None else [])
        if consultation.lines:
            self.shown.update((opener.person, name) for name in names)
            consultation.replaced = replaced
            yield consultation
        elif opener.silence is None:
            opener.mute("no_lines")

    def filled(self, opener: Firing, names: list[str]) -> Consultation:
        sections = fill_sections(opener.evaluator, names, self.state.asked)
        marks = tuple(mark_of(line) for filled in sections for line in filled.lines)
        return Consultation(opener, sections, marks)

    def resumed(self, last: Consulted) -> Consultation | None:
        """The last consultation on what is known now, without a new introduction."""
        rule = self.pack.rulebook.rules.get(last.opener)
        evaluator: Evaluator | None = self.evaluators.get(last.person)
        if not (rule and rule.opens and evaluator and self.may_follow_dangers(rule)):
            return None
        return self.filled(firing_of(evaluator, rule, {}, []), sections_of(rule))

    def completed(self, last: Consulted) -> Consultation | None:
        """Its question has been answered: the lines that this has changed."""
        question = self.before.question
        is_answered = question and question.turn == last.turn and self.state.question is None
        if not (is_answered and last.turn == self.before.turn and last.has_asked):
            return None
        if consultation := self.resumed(last):
            lines = consultation.lines
            changed = [line for line in lines if mark_of(line) not in last.said]
            kept = changed + [line for line in lines if line.rule.urgency != "routine"][:1]
            consultation.opener.evidence += consultation.facts  # no comment repeats the others
            for filled in consultation.sections:
                filled.lines = [line for line in filled.lines if line in kept]
            opening = "consultation_changed" if changed else "consultation_same"
            consultation.opener.parts = {"verdict": message(self.pack, opening)}
            consultation.replaced = [answer.by for answer in self.answers if answer.by]
            consultation.replaced += (f for f in self.firings if f.rule.id == last.opener)
        return consultation

    def recap(self, last: Consulted) -> Consultation | None:
        """A question that names nothing, and that nothing else answers, is about it."""
        rule = self.pack.rulebook.rules.get(last.opener)
        unanswered = (a.scope for a in self.answers if a.status != "answered")
        asks = (s for s in unanswered if s.ask.is_marked and not s.entities)
        if not (rule and any(scope.share_answered(rule) for scope in asks)):
            return None
        if consultation := self.resumed(last):
            consultation.sections = [one for one in consultation.sections if one.section.recap]
            consultation.opener.parts = {"verdict": message(self.pack, "consultation_again")}
        return consultation if consultation and consultation.lines else None


def sections_of(rule: Rule) -> list[str]:
    return list(rule.opens.sections) if rule.opens else []


@per_pack
def stand_ins(pack: Pack) -> dict[str, list[Rule]]:
    """A rule or card, and the openers that are tried in its place."""
    found = defaultdict(list)
    for rule in pack.rulebook.rules.values():
        for other in rule.opens.in_place_of if rule.opens else ():
            found[other].append(rule)
    return dict(found)
