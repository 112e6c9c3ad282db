"""Fold a reading into the state: new facts, and the old ones that they end or replace."""

from collections.abc import Sequence
from itertools import starmap

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.state import HOUR, MAX_FACTS, RECALLED, Fact, Question, State
from kgbot.dialogue.track.follow_ups import FollowUps
from kgbot.nlu.acts.prompts import question_prompts, utterance_prompts
from kgbot.nlu.answers import Listener
from kgbot.nlu.context import ends
from kgbot.nlu.reading import CueMatch, Expectation, Mention, Reading
from kgbot.nlu.topics import sets_a_scene
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import FOREVER, Pack

QUESTION_TURNS = 3  # a side question does not lose the open one
MAX_QUOTE = 60


class Tracked(Struct, frozen=True):
    state: State
    message: list[Fact]  # what this turn is about: said now, or brought back by it
    memory: list[Fact]  # all else that is remembered


def expectation(pack: Pack, state: State) -> Expectation:
    concepts = pack.ontology.concepts
    topic = filter(None, [concepts.get(fact.concept) for fact in state.topic])
    measures = [concept.name for concept in topic if concept.scales and concept.lasts < FOREVER]
    if state.question and state.question.concept in concepts:
        measures += [state.question.concept] * bool(concepts[state.question.concept].scales)
    prompts = question_prompts(concepts.get(state.question.concept)) if state.question else ()
    return Expectation(
        state.person,
        state.relative,
        "".join(measures[-1:]),
        all(fact.recorded for fact in state.facts),
        state.in_story,
        prompts,
    )


def expectation_after(reader: Reader, history: Sequence[str]) -> Expectation:
    """What the last utterances of a transcript lend to the next."""
    state = State()
    prompts: tuple[str, ...] = ()
    for utterance in history[-2:]:
        reading = reader.read(utterance, expectation(reader.pack, state))
        state = Tracker(reader.pack, state, reading, now=0).track().state
        prompts = utterance_prompts(reading)
    return replace(expectation(reader.pack, state), prompts=prompts)


class Tracker:
    def __init__(self, pack: Pack, state: State, reading: Reading, now: float) -> None:
        self.concepts, self.background = pack.ontology.concepts, pack.settings.background
        self.state, self.reading, self.now = state, reading, now
        self.answers = pack.inquiry.answers
        self.turn = state.turn + 1
        # A state may outlive the pack that it was made with.
        self.memory = [fact for fact in state.facts if fact.concept in self.concepts]
        self.topic = [fact for fact in state.topic if fact.concept in self.concepts]
        self.message: list[Fact] = []

    def track(self) -> Tracked:
        for match in self.reading.unspent:
            self.revise(match)
        for index, clause in enumerate(self.reading.clauses):
            for mention in clause.mentions:
                self.add(self.fact(mention, index), mention.corrects)
        follow_ups = FollowUps(self.concepts, self.background, self.reading, self.topic)
        answered = self.follow_up(follow_ups)
        self.forget_replaced()
        self.supersede_readings()
        question = self.state.question
        if answered or (question and self.turn - question.turn >= QUESTION_TURNS):
            question = None
        lasting = filter(self.is_lasting, self.message)
        reading = self.reading
        has_subject = (
            reading.is_question or reading.has_unknown or follow_ups.subjects(self.message)
        )
        state = replace(
            self.state,
            turn=self.turn,
            facts=self.bounded([*self.memory, *lasting]),
            person=self.reading.person,
            relative=self.reading.relative,
            topic=tuple((self.message if has_subject else self.topic)[-MAX_FACTS:]),
            in_story=sets_a_scene(reading),
            question=question,
        )
        return Tracked(state, self.message, self.memory)

    def is_lasting(self, fact: Fact) -> bool:
        concept = self.concepts[fact.concept]
        return fact.mode == "real" and concept.lasts > 0 and bool(fact.amount or not concept.scales)

    def fact(self, mention: Mention, clause: int) -> Fact:
        text = self.reading.text
        spans = tuple(starmap(text.span, mention.pieces))
        return Fact(
            concept=mention.concept.name,
            person=mention.person,
            time=self.now - mention.hours_ago * HOUR,
            turn=self.turn,
            words=text.original[spans[0][0] : spans[-1][1]][:MAX_QUOTE],
            spans=spans,
            entry=mention.entry,
            clause=clause,
            status=mention.status,
            mode=mention.mode,
            ended=mention.ended,
            habitual=mention.habitual,
            read_as=text.guess_in(mention.pieces),
            amount=mention.amount,
            grams=mention.grams,
            lasted_hours=mention.lasted_hours,
            tags=tuple({tag.name: None for tag in mention.tags}) if mention.tags else (),
            aspects=tuple(dict.fromkeys(mention.aspects)) if mention.aspects else (),
            cues=tuple(map(self.quote, mention.cues[-4:])) if mention.cues else (),
        )

    def quote(self, match: CueMatch) -> str:
        return self.reading.text.quote(match.start, match.end)[:MAX_QUOTE]

    def add(self, fact: Fact, corrects: bool) -> None:
        if corrects and (wrong := self.take_corrected(fact)):
            fact = replace(
                fact,
                tags=fact.tags or wrong.tags,
                aspects=fact.aspects or wrong.aspects,
                time=min(fact.time, wrong.time),
            )
        self.message.append(fact)

    def take_corrected(self, right: Fact) -> Fact | None:
        """Remove and return the latest thing said that the new fact puts right."""
        concept = self.concepts[right.concept]

        def is_wrong(fact: Fact) -> bool:
            if right.amount or fact.amount:
                return bool(right.amount and fact.amount) and fact.concept == right.concept
            other = self.concepts[fact.concept]
            siblings = concept.lifelong and not set(other.parents).isdisjoint(concept.parents)
            drugs = concept.role == other.role == "treatment" and right.status == "present"
            return fact.turn < self.turn and fact.concept != self.background and (siblings or drugs)

        recent = [fact for fact in self.memory if fact in self.topic or right.amount]
        wrong = next(filter(is_wrong, reversed([*recent, *self.message])), None)
        self.memory = [fact for fact in self.memory if fact is not wrong]
        self.message = [fact for fact in self.message if fact is not wrong]
        return wrong

    def revise(self, match: CueMatch) -> None:
        """好了 ends what was passing; 那是三年前的事 dates the last message."""
        cues = (self.quote(match),)
        for n, fact in enumerate(self.memory):
            if match.cue.effect == "resolved":
                if fact.person == self.reading.person and ends(match, self.concepts[fact.concept]):
                    self.memory[n] = replace(fact, ended=True, cues=cues)
            elif fact in self.topic and match.hours_ago is not None:
                self.memory[n] = replace(fact, time=self.now - match.hours_ago * HOUR, cues=cues)

    def yes_or_no(self, question: Question) -> list[Fact]:
        """A bare 有 or 没有, as a fact about what kgbot asked."""
        wanted = self.concepts[question.concept]
        named = any(wanted.name in self.concepts[fact.concept].kinds for fact in self.message)
        if named or wanted.role not in ("finding", "treatment"):
            return []
        said = Listener(self.answers, question.turn == self.state.turn).hear(self.reading)
        return [self.fact(said.about(wanted, question.person), 0)] if said else []

    def follow_up(self, follow_ups: FollowUps) -> bool:
        """Bring back what the message leans on. Returns whether it answered the open question."""
        question, answer = self.state.question, None
        if not (question or self.topic):
            return False
        if question and question.concept in self.concepts:
            self.message += self.yes_or_no(question)
            answer = follow_ups.answer(question, self.message)
        recall = (
            answer
            or follow_ups.correction(self.message, self.state.person)
            or follow_ups.confirmation(self.now)
            or follow_ups.ellipsis(self.message, self.memory)
        )
        if inherited := follow_ups.inherited_aspects(self.message):
            subjects = follow_ups.subjects(self.message)
            self.message = [
                replace(fact, aspects=(*fact.aspects, *inherited)) if fact in subjects else fact
                for fact in self.message
            ]
        if recall:
            self.memory = [fact for fact in self.memory if fact not in recall.replaced]
            self.message = [
                *(replace(fact, clause=RECALLED) for fact in recall.facts),
                *self.message,
            ]
        return answer is not None

    def forget_replaced(self) -> None:
        """A new statement replaces the old one of its concept; a denial ends all of its kind."""
        if not self.memory:
            return
        stated = {
            (fact.person, fact.concept): fact
            for fact in self.message
            if fact.mode == "real"
            and not fact.amount
            and self.concepts[fact.concept].role != "measure"
        }
        kept, named = [], {name for _, name in stated}
        for old in self.memory:
            concept = self.concepts[old.concept]
            if named.isdisjoint(concept.kinds):
                kept.append(old)
                continue
            news = [new for k in concept.kinds if (new := stated.get((old.person, k)))]
            if any(new.status == "absent" or (new.ended and new.time >= old.time) for new in news):
                if old.status != "absent":
                    kept.append(replace(old, ended=True))
            elif not any(self.restates(new, old) for new in news):
                kept.append(old)
        self.memory = kept

    def restates(self, new: Fact, old: Fact) -> bool:
        if new.concept != old.concept or new.status != "present":
            return False
        weaker = new.habitual > old.habitual or not set(old.tags) <= set(new.tags)
        return old.status != "present" or (new.time >= old.time and not weaker)

    def supersede_readings(self) -> None:
        def is_reading(fact: Fact) -> bool:
            return fact.amount is not None and fact.mode == "real"

        def order(fact: Fact) -> tuple[bool, int, float]:
            """Of two readings from about the same time, the one told later is the newer."""
            recent = self.now - fact.time < HOUR
            return not fact.habitual, fact.turn if recent else 0, fact.time

        if not any(map(is_reading, self.message)):
            return
        latest: dict[tuple[str, str], tuple[bool, int, float]] = {}
        for fact in filter(is_reading, (*self.memory, *self.message)):
            key = (fact.person, fact.concept)
            latest[key] = max(order(fact), latest.get(key, order(fact)))

        def marked(facts: list[Fact]) -> list[Fact]:
            return [
                replace(f, superseded=True)
                if is_reading(f) and order(f) < latest[f.person, f.concept]
                else f
                for f in facts
            ]

        self.memory, self.message = marked(self.memory), marked(self.message)

    def bounded(self, facts: list[Fact]) -> tuple[Fact, ...]:
        """Past the limit, forget what is over first, and what is lasting last."""

        def worth(n: int) -> tuple[bool, bool, int]:
            fact, lasts = facts[n], self.concepts[facts[n].concept].lasts
            current = not (fact.ended or fact.superseded) and self.now - fact.time <= lasts * HOUR
            return current, lasts == FOREVER, n

        if len(facts) <= MAX_FACTS:
            return tuple(facts)
        said = [n for n, fact in enumerate(facts) if not fact.recorded]
        forgotten = set(sorted(said, key=worth)[:-MAX_FACTS])
        return tuple(fact for n, fact in enumerate(facts) if n not in forgotten)
