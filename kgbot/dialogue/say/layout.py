"""Lay a reply out by its asks: in the order asked, each answer tied to its question."""

from collections.abc import Sequence

from kgbot.dialogue.answer.choosing import Answer, unheeded
from kgbot.dialogue.answer.rules import leads
from kgbot.dialogue.decide.decision import Firing, speaking
from kgbot.dialogue.say.wording import message
from kgbot.pack.model import Pack, Status

MAX_QUOTE = 24
MOST_ADMITTED = 2


class AskLayout:
    def __init__(self, pack: Pack, answers: Sequence[Answer], firings: list[Firing]) -> None:
        """`firings` are in order of urgency, which holds within each ask."""
        self.pack, self.answers = pack, [answer for answer in answers if answer.is_heard]
        self.places: dict[Firing, int] = {}
        for n, answer in enumerate(self.answers):
            beside = filter(answer.scope.touches, firings) if answer.by else ()
            for firing in (*answer.firings, *filter(None, [answer.taken_by]), *beside):
                self.places.setdefault(firing, n)
        self.firings = sorted(firings, key=self.order) if self.places else firings
        self.is_several = len({a.by.rule.id + str(a.by.item) for a in self.answers if a.by}) > 1
        self.begun: set[int] = set()

    def place_of(self, firing: Firing) -> int | None:
        return self.places.get(firing)

    def order(self, firing: Firing) -> tuple[int, int]:
        """A warning or a graded figure comes before an answer, and any other comment after."""
        rule = firing.rule
        is_first = leads(firing) and (rule.urgency != "routine" or rule.act == "AdviceNot")
        is_first |= leads(firing) and any(fact.amount for fact in firing.fresh)
        elsewhere = -1 if is_first and rule.urgency != "routine" else len(self.answers)
        return self.places.get(firing, elsewhere), 1 if rule.per_ask else 0 if is_first else 2

    def tied(self, line: str, group: list[Firing]) -> str:
        """One of several answers opens with its question; a general one says that it is."""
        place = self.places.get(group[0])
        if place is None:
            return line
        answer = self.answers[place]
        if answer.by in group and (ignored := unheeded(answer, speaking(self.firings))):
            line += message(self.pack, "in_general", 名称=tuple(fact.concept for fact in ignored))
        if self.is_several and place not in self.begun and answer.by in group:
            self.begun.add(place)
            return message(self.pack, "for_ask", 原话=quoted(answer)) + line
        return line

    def with_admission(self, lines: list[str]) -> list[str]:
        """Beside anything else that is said, the questions left unanswered are named."""
        missed = [a for a in self.answers if a.by is None and a.scope.ask.is_marked]
        is_admitted = all(firing.rule.status == "unknown" for firing in speaking(self.firings))
        if not (missed and lines) or (is_admitted and missed == self.answers):
            return lines
        words = "”和“".join(map(quoted, missed[-MOST_ADMITTED:]))
        admission = message(self.pack, "partly_unknown", 原话=words)
        return [admission, *lines] if missed == self.answers else [*lines, admission]

    def offers(self, may_offer: bool) -> tuple[str, ...]:
        """For the first ask that has some. Those of any other are dropped."""
        is_idle = all(firing.rule.status == "unknown" for firing in speaking(self.firings))
        offered: tuple[str, ...] = ()
        for answer in self.answers:
            is_wanted = is_idle or (answer.scope.ask.is_marked and answer.by is None)
            if may_offer and is_wanted and not offered:
                offered = tuple(offer.rule.title for offer in answer.offers)
            else:
                answer.offers = []
        return offered

    def status(self, of_rules: Status) -> Status:
        """A turn is answered only if every ask is."""
        statuses = {a.status for a in self.answers if a.by or a.scope.ask.is_marked}
        return "unknown" if "unknown" in statuses else "asked" if "asked" in statuses else of_rules


def quoted(answer: Answer) -> str:
    words = answer.scope.words
    return words if len(words) <= MAX_QUOTE else f"…{words[-MAX_QUOTE:]}"
