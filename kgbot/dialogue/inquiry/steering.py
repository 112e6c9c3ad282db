"""After the rules have spoken: open an inquiry, go on with it, end it, or keep out of the way."""

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.explain.explanation import RuleRecord
from kgbot.dialogue.inquiry import records, wording
from kgbot.dialogue.inquiry.hearing import Heard, open_inquiry
from kgbot.dialogue.inquiry.workup import Workup
from kgbot.dialogue.say.reply import Reply, compose, slot
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import HOUR, MAX_FACTS, RECALLED, Fact, Inquired, Inquiry, State
from kgbot.dialogue.triage import Triage
from kgbot.nlu.acts import Act
from kgbot.nlu.parsed import ASKABLE, Clause, Presence
from kgbot.pack.inquiry_model import PREFIX
from kgbot.pack.memo import per_pack
from kgbot.pack.model import DANGERS, Pack, Status, Urgency, gravest

MAX_QUESTIONS = 4
ANSWERS_LAST = 24 * HOUR  # after that, the same complaint is a new one
NUDGE, SKIP = "inquiry_lost", "inquiry_skips"  # messages: the first is said at most once
HEALTH = ("finding", "measure")
SILENCE = Reply("", "routine", "asked", [], None)


class Move(Struct, frozen=True):
    """The turn's reply and state, with what the inquiry added to them."""

    reply: Reply
    state: State
    records: list[RuleRecord] = []
    acts: list[Act] = []
    asks: bool = False


class Steering:
    def __init__(self, pack: Pack, before: State, triage: Triage, reply: Reply, now: float) -> None:
        self.pack, self.before, self.parsed, self.now = pack, before, triage.parsed, now
        self.triage, self.reply, self.state = triage, reply, triage.tracked.state
        self.inquiry = open_inquiry(pack, before)
        self.inquired = [i for i in before.inquired if now - i.time < ANSWERS_LAST]

    def move(self, heard: Heard | None) -> Move:
        inquiry = self.inquiry
        if heard and inquiry:
            self.note(inquiry, heard.status)
        if self.reply.urgency in DANGERS:
            if heard and inquiry and heard.status == "present":
                return self.alarm(inquiry, heard, Move(self.reply, self.state))
            return self.keep_out(None)
        if inquiry and inquiry.alarmed and not heard:
            inquiry = None
        evaluator = self.evaluator_of(inquiry.person) if inquiry else None
        if not (inquiry and evaluator):
            return self.opening() or self.keep_out(None if heard else inquiry)
        workup = Workup(self.pack, inquiry.complaint, evaluator, self.inquired)
        if heard:
            return self.answered(workup, inquiry, heard)
        return self.unanswered(workup, inquiry)

    def answered(self, workup: Workup, inquiry: Inquiry, heard: Heard) -> Move:
        is_so = workup.evaluator.person.related("just_had", inquiry.asking)
        if is_so and inquiry.asking in workup.complaint.dangers:
            return self.alarm(inquiry, heard, self.warning(workup))
        if heard.sense == "puzzled":
            text = wording.again(workup, inquiry.asking, inquiry.parts)
            record = records.question_record(workup, inquiry.asking, "routine")
            return replace(self.wait(inquiry, replace(SILENCE, text=text)), records=[record])
        if self.changes_subject(heard.rest):
            return self.opening() or self.keep_out(None)
        return self.go_on(workup, inquiry, self.asides(inquiry, heard.rest), heard.sense == "stop")

    def unanswered(self, workup: Workup, inquiry: Inquiry) -> Move:
        """More about the person's state keeps the inquiry going; a new complaint opens its own."""
        concepts, message_facts = self.pack.ontology.concepts, workup.evaluator.person.message
        stated = [] if self.parsed.is_question else message_facts
        told = [concepts[fact.concept] for fact in stated if fact.mode == "real"]
        just_asked = inquiry.turn == self.before.turn
        bears = workup.bears_on(kind for concept in told for kind in concept.kinds)
        if not bears and (opening := self.opening()):
            return opening
        is_health = self.reply.status == "answered" and any(c.role in HEALTH for c in told)
        if bears or (just_asked and is_health):
            return self.go_on(workup, inquiry, self.asides(inquiry, self.parsed.clauses))
        if not (just_asked and self.is_lost()):
            return self.keep_out(inquiry)
        if NUDGE in inquiry.said:
            return self.go_on(workup, inquiry, replace(SILENCE, text=message(self.pack, SKIP)))
        nudge = replace(SILENCE, text=message(self.pack, NUDGE), status="unknown")
        return self.wait(replace(inquiry, said=(*inquiry.said, NUDGE)), nudge)

    def note(self, inquiry: Inquiry, status: Presence) -> None:
        """A yes to several parts leaves open which of them it was."""
        person, of_parts = inquiry.person, status if status != "present" else "unsure"
        self.inquired.append(Inquired(person, inquiry.asking, status, self.now))
        self.inquired += (Inquired(person, part, of_parts, self.now) for part in inquiry.parts)

    def evaluator_of(self, person: str) -> Evaluator | None:
        return next((e for e in self.triage.evaluators if e.person.name == person), None)

    def changes_subject(self, clauses: list[Clause]) -> bool:
        """没有，这是怎么回事 is still the same subject; 没有，能吃西瓜吗 is not."""
        asked = [clause for clause in clauses if clause.is_question]
        return bool(asked) and any(c.unknown or c.with_role(*ASKABLE) for c in clauses)

    def is_lost(self) -> bool:
        """What came straight after the question was meant as its answer, and not understood."""
        reply, parsed = self.reply, self.parsed
        has_subject = parsed.is_question or any(
            c.with_role("thing", "treatment") for c in parsed.clauses
        )
        is_idle = reply.status != "answered" and all(f.rule.fallback == "last" for f in reply.spoke)
        return is_idle and reply.urgency == "routine" and not has_subject

    def wait(self, inquiry: Inquiry, reply: Reply) -> Move:
        """The same question stays open."""
        state = self.remembering(replace(inquiry, turn=self.state.turn))
        return Move(reply, replace(state, topic=self.before.topic), asks=True)

    def asides(self, inquiry: Inquiry, rest: list[Clause]) -> Reply:
        """What the rules say of an answer: their warnings, and their word on anything else told."""
        others = {n for n, clause in enumerate(self.parsed.clauses) if clause in rest}

        def is_worth_saying(firing: Firing) -> bool:
            rule = firing.rule
            if rule.fallback == "last" or remark(firing) in inquiry.said:
                return False
            warns = rule.urgency != "routine" and not rule.fallback
            told = list(firing.bindings.values()) or firing.fresh
            return warns or any(fact.clause in others for fact in told)

        for firing in self.reply.spoke:
            firing.parts.pop("question", None)
            if not (firing.parts and is_worth_saying(firing)):
                firing.mute("aside")
        reply = compose(self.pack, self.reply.spoke, self.triage.tracked.message)
        return reply if reply.spoke else SILENCE

    def opening(self) -> Move | None:
        """The first complaint that the reply has just answered, if it puts no question itself."""
        if self.reply.status != "answered" or self.reply.asking:
            return None
        answers = [firing for firing in self.reply.spoke if firing.rule.per_ask]
        for firing in answers or self.reply.spoke:
            evaluator, person = self.evaluator_of(firing.person) or firing.evaluator, firing.person
            kinds = self.kinds_told(firing.fresh)
            if kinds.isdisjoint(openers(self.pack)):
                continue
            done = {i.name for i in self.inquired if i.person == person}
            for name, complaint in self.pack.inquiry.complaints.items():
                if kinds.isdisjoint(complaint.opens_on) or PREFIX + name in done:
                    continue
                if evaluator.holds(complaint.guard, {}, []):
                    self.inquired.append(Inquired(person, PREFIX + name, "present", self.now))
                    workup = Workup(self.pack, name, evaluator, self.inquired)
                    return self.ask(workup, Inquiry(name, person), self.reply)
        return None

    def kinds_told(self, facts: list[Fact]) -> set[str]:
        real = (f for f in facts if f.mode == "real" and f.status == "present" and not f.ended)
        concepts = self.pack.ontology.concepts
        return {kind for f in real if f.clause != RECALLED for kind in concepts[f.concept].kinds}

    def go_on(self, workup: Workup, inquiry: Inquiry, aside: Reply, stops: bool = False) -> Move:
        # The complaint stays the topic, so that 该挂哪个科 is still about it.
        self.state = replace(self.state, topic=self.before.topic)
        more = not stops and inquiry.count < MAX_QUESTIONS
        return (self.ask(workup, inquiry, aside) if more else None) or self.close(workup, aside)

    def ask(self, workup: Workup, inquiry: Inquiry, reply: Reply) -> Move | None:
        finding = workup.question()
        if finding is None:
            return None
        text = wording.question(workup, finding, is_first=inquiry.count == 0)
        inquiry = replace(
            inquiry,
            asking=finding,
            parts=workup.open_parts(finding),
            alarmed=False,
            count=inquiry.count + 1,
            turn=self.state.turn,
            said=(*inquiry.said, *map(remark, reply.spoke)),
        )
        self.note(inquiry, "unsure")  # until it is answered
        reply = extended(reply, text, reply.urgency, "answered" if reply.spoke else "asked")
        state = replace(self.remembering(inquiry), question=None, person=workup.person)
        record = records.question_record(workup, finding, reply.urgency)
        return Move(reply, state, [record], [self.act("AskFor", finding)], asks=True)

    def close(self, workup: Workup, aside: Reply) -> Move:
        causes = workup.leading_causes()
        reply = extended(aside, wording.conclusion(workup, causes), "see_doctor", "answered")
        grounds = records.closing_records(workup, causes, reply.urgency)
        explained = Act("Explanation", [slot("问题.疾病", cause) for cause in causes])
        return Move(reply, self.remembering(None), grounds, [explained, Act("Advice", [])])

    def warning(self, workup: Workup) -> Move:
        """A yes to a danger sign is never passed over, even if no rule acts on it."""
        reply = extended(SILENCE, wording.alarm(workup), "act_now", "answered")
        grounds = records.closing_records(workup, [], reply.urgency)
        return Move(reply, self.state, grounds, [Act("Advice", [])])

    def alarm(self, inquiry: Inquiry, heard: Heard, urgent: Move) -> Move:
        """The yes can be taken back in the next turn. A mere 嗯 is told so."""
        reply = urgent.reply
        if heard.sense == "murmur":
            reply = replace(reply, text=f"{reply.text}\n{message(self.pack, 'inquiry_undo')}")
        inquiry = replace(inquiry, alarmed=True, turn=self.state.turn)
        return replace(urgent, reply=reply, state=self.remembering(inquiry))

    def keep_out(self, inquiry: Inquiry | None) -> Move:
        return Move(self.reply, self.remembering(inquiry))

    def remembering(self, inquiry: Inquiry | None) -> State:
        inquired = tuple(self.inquired[-MAX_FACTS:])
        return replace(self.state, inquiry=inquiry, inquired=inquired)

    def act(self, name: str, finding: str) -> Act:
        where = self.pack.ontology.concepts[finding].slot
        return Act(name, [slot(where, finding)] if where else [])


@per_pack
def openers(pack: Pack) -> set[str]:
    return {kind for complaint in pack.inquiry.complaints.values() for kind in complaint.opens_on}


def remark(firing: Firing) -> str:
    return " ".join([firing.rule.id, *(fact.concept for fact in firing.bindings.values())])


def extended(reply: Reply, text: str, urgency: Urgency, status: Status) -> Reply:
    urgency = gravest((reply.urgency, urgency))
    return replace(reply, text=f"{reply.text}\n{text}".strip(), urgency=urgency, status=status)
