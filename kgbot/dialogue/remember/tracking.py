"""Fold a reading into the state: new facts, and the old ones that they end or replace."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.clock import wall_clock
from kgbot.dialogue.remember.corrections import Corrections
from kgbot.dialogue.remember.follow_ups import FollowUps
from kgbot.dialogue.remember.grounds import standing_grounds
from kgbot.dialogue.remember.quotes import with_quotes_recalled
from kgbot.dialogue.remember.serving import Serving
from kgbot.dialogue.state import HOUR, MAX_FACTS, RECALLED, Fact, Question, State
from kgbot.nlu.acts.prompts import question_prompts, utterance_prompts
from kgbot.nlu.answers import Listener
from kgbot.nlu.context import PASSING_HOURS, ends
from kgbot.nlu.open_questions import open_questions
from kgbot.nlu.parsed import CueMatch, Expectation, Mention, Parsed
from kgbot.nlu.persons import wider_names
from kgbot.nlu.topics import sets_a_scene
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import FOREVER, Concept, Pack

LONGEST_NAMING = 7  # characters: 是空腹血糖
QUESTION_TURNS = 3  # a side question does not lose the open one
RECOVERY = "<明说好转>"
MAX_QUOTE = 60
LEAD_IN = " ,:，："


class Tracked(Struct, frozen=True):
    state: State
    message: list[Fact]  # what this turn is about: said now, or brought back by it
    memory: list[Fact]  # all else that is remembered
    retracted: list[Fact] = []  # what this turn took back
    reopens: bool = False  # it only completes the last question, or changes its case
    topic: list[Fact] = []  # what was being talked about before it


def expectation(pack: Pack, state: State, now: float) -> Expectation:
    concepts = pack.ontology.concepts
    topic = filter(None, [concepts.get(fact.concept) for fact in state.topic])
    measures = [concept.name for concept in topic if is_repeated(concept)]
    if state.question and state.question.concept in concepts:
        measures += [state.question.concept] * bool(concepts[state.question.concept].scales)
    prompts = question_prompts(concepts.get(state.question.concept)) if state.question else ()
    told = (
        f for f in state.topic if f.concept in concepts and concepts[f.concept].role == "measure"
    )
    return Expectation(
        person=state.person,
        relative=state.relative,
        measure="".join(measures[-1:]),
        values=tuple((fact.concept, fact.amount.low) for fact in told if fact.amount),
        people=tuple(reversed({fact.person: None for fact in reversed(state.facts)})),
        now=wall_clock(now),
        day=next((f.when.day for f in reversed(state.facts) if f.when and f.when.day), None),
        columns=tuple({fact.tags: None for fact in state.topic if fact.in_log}),
        drug=any(
            concepts[f.concept].role == "treatment" for f in state.topic if f.concept in concepts
        ),
        serving=bool(state.serving) and state.served == state.turn,
        emergency=bool(state.emergencies),
        in_danger=any(person == state.person for person, _ in state.dangers),
        is_first=all(fact.recorded for fact in state.facts),
        in_story=state.in_story,
        prompts=prompts,
    )


def is_repeated(concept: Concept) -> bool:
    """Whether a bare figure in the next message may be another value of it."""
    return concept.role == "measure" and bool(concept.scales) and concept.lasts < FOREVER


def expectation_after(reader: Reader, history: Sequence[str]) -> Expectation:
    """What the last utterances of a transcript lend to the next."""
    state = State()
    prompts: tuple[str, ...] = ()
    for utterance in history[-2:]:
        parsed = reader.read(utterance, expectation(reader.pack, state, 0))
        state = Tracker(reader.pack, state, parsed, now=0).track().state
        prompts = utterance_prompts(parsed)
    return replace(expectation(reader.pack, state, 0), prompts=prompts)


class Tracker:
    def __init__(self, pack: Pack, state: State, parsed: Parsed, now: float) -> None:
        self.concepts, self.background = pack.ontology.concepts, pack.settings.background
        self.pack, self.state, self.parsed, self.now = pack, state, parsed, now
        self.answers = pack.inquiry.answers
        self.turn = state.turn + 1
        # A state may outlive the pack that it was made with.
        self.memory = [fact for fact in state.facts if fact.concept in self.concepts]
        self.topic = [fact for fact in state.topic if fact.concept in self.concepts]
        self.message: list[Fact] = []
        self.reopens = False

    def track(self) -> Tracked:
        self.adopt()
        for match in self.parsed.unspent:
            self.resolve(match)
        clauses = enumerate(self.parsed.clauses)
        told = [self.fact(mention, n) for n, clause in clauses for mention in clause.mentions]
        corrections = Corrections(self.pack, self.state, self.parsed, self.memory, self.now)
        corrections.apply(told)
        self.memory, self.message = with_quotes_recalled(
            self.parsed, corrections.memory, corrections.message, self.now
        )
        self.topic = [fact for fact in self.topic if fact not in corrections.retracted]
        self.message += self.signals(corrections.signals)
        self.message += starmap(self.fact, open_questions(self.pack, self.parsed))
        self.hand_over()
        is_unclear = self.pack.settings.unclear_correction in corrections.signals
        serving = Serving(self.pack, self.state, self.parsed)
        self.message = [*serving.recalled(self.message), *self.message]
        items = serving.items(self.message)
        follow_ups = FollowUps(self.concepts, self.background, self.parsed, self.topic)
        answered = self.follow_up(follow_ups)
        self.forget_replaced()
        self.supersede_readings()
        question = self.state.question
        if answered or (question and self.turn - question.turn >= QUESTION_TURNS):
            question = None
        lasting = filter(self.is_lasting, self.message)
        parsed = self.parsed
        has_subject = not is_unclear and (
            parsed.is_question or parsed.has_unknown or follow_ups.subjects(self.message)
        )
        facts = self.bounded([*self.memory, *lasting])
        state = replace(
            self.state,
            turn=self.turn,
            facts=facts,
            grounds=standing_grounds(self.pack, self.state, facts, parsed, self.now),
            person=self.parsed.person,
            relative=self.parsed.relative,
            topic=tuple((self.wanted() if has_subject else self.topic)[-MAX_FACTS:]),
            serving=items or self.state.serving,
            served=self.turn if items else self.state.served,
            in_story=sets_a_scene(parsed),
            question=question,
            correcting=is_unclear,
        )
        return Tracked(
            state, self.message, self.memory, corrections.retracted, self.reopens, self.topic
        )

    def wanted(self) -> list[Fact]:
        """The message without the foods that it refuses, which no follow-up is about."""
        refused = {f.spans for f in self.message if f.concept == self.pack.settings.dislike}
        return [fact for fact in self.message if fact.aspects or fact.spans not in refused]

    def is_lasting(self, fact: Fact) -> bool:
        concept = self.concepts[fact.concept]
        return fact.mode == "real" and concept.lasts > 0 and bool(fact.amount or not concept.scales)

    def fact(self, mention: Mention, clause: int) -> Fact:
        text = self.parsed.text
        spans = tuple(starmap(text.span, mention.pieces))
        words = text.original[spans[0][0] : spans[-1][1]]
        if mention.concept.name == self.pack.settings.goal:
            words = text.quote(mention.pieces[0][1], self.parsed.clauses[clause].stop).strip(
                LEAD_IN
            )
        return Fact(
            concept=mention.concept.name,
            person=mention.person,
            time=self.now - mention.hours_ago * HOUR,
            turn=self.turn,
            words=words[:MAX_QUOTE],
            spans=spans,
            entry=mention.entry,
            clause=clause,
            status=mention.status,
            mode=mention.mode,
            ended=mention.ended,
            habitual=mention.habitual,
            corrects=mention.corrects,
            read_as=text.guess_in(mention.pieces),
            amount=mention.amount,
            when=mention.when,
            printed=mention.printed,
            in_log=mention.in_log,
            dose=mention.dose,
            names=mention.names,
            allergen=mention.allergen,
            grams=mention.grams,
            portion=mention.portion,
            lasted_hours=mention.lasted_hours,
            tags=tuple({tag.name: None for tag in mention.tags}) if mention.tags else (),
            aspects=tuple(dict.fromkeys(mention.aspects)) if mention.aspects else (),
            cues=tuple(map(self.quote, mention.cues[-4:])) if mention.cues else (),
        )

    def quote(self, match: CueMatch) -> str:
        return self.parsed.text.quote(match.start, match.end)[:MAX_QUOTE]

    def signals(self, names: list[str]) -> list[Fact]:
        whole = ((0, len(self.parsed.text.folded)),)
        concepts = filter(None, map(self.concepts.get, names))
        person = self.parsed.person
        return [self.fact(Mention(whole, c.where, c, person=person), 0) for c in concepts]

    def adopt(self) -> None:
        """What was told of 孩子 is the son's, once he is the only child to have been named."""
        known = set(self.parsed.expected.people)
        for person in dict.fromkeys(mention.person for mention in self.parsed.mentions):
            for wider in known.intersection(wider_names(self.pack, person)):
                if all(wider not in wider_names(self.pack, other) for other in known - {person}):
                    self.rename(wider, person)

    def rename(self, old: str, new: str) -> None:
        def theirs(facts: Iterable[Fact]) -> list[Fact]:
            return [replace(fact, person=new) if fact.person == old else fact for fact in facts]

        self.memory, self.topic = theirs(self.memory), theirs(self.topic)
        dangers = tuple((new if who == old else who, rule) for who, rule in self.state.dangers)
        person = new if self.state.person == old else self.state.person
        self.state = replace(self.state, dangers=dangers, topic=tuple(self.topic), person=person)

    def resolve(self, match: CueMatch) -> None:
        """好了 ends what was passing. In an emergency it must say what is better: 醒了, 不疼了."""
        person, cues = self.parsed.person, (self.quote(match),)
        if match.cue.effect != "resolved":
            return
        if person in self.state.emergencies:
            if match.cue.hours_ago:  # a doctor has seen to it
                self.close_dangers({person})
            elif not any(
                a < match.end and match.start < b for a, b in self.parsed.hits.get(RECOVERY, ())
            ):
                return
        for n, fact in enumerate(self.memory):
            if fact.person == person and ends(match, self.concepts[fact.concept]):
                self.memory[n] = replace(fact, ended=True, cues=cues)

    def hand_over(self) -> None:
        """Once the ambulance has come, what is open is in other hands."""
        for fact in self.message if self.state.dangers else ():
            is_so = (
                fact.status == "present" and fact.mode == "real" and self.now - fact.time < 3 * HOUR
            )
            if is_so and self.pack.settings.in_care in self.concepts[fact.concept].kinds:
                in_danger = {person for person, _ in self.state.dangers}
                self.close_dangers({fact.person} & in_danger or in_danger)

    def close_dangers(self, people: set[str]) -> None:
        def is_over(fact: Fact) -> bool:
            is_news = fact.turn >= self.state.alarmed and not self.concepts[fact.concept].whole
            lasts = self.concepts[fact.concept].lasts
            return fact.person in people and (
                lasts <= PASSING_HOURS or (is_news and lasts < FOREVER)
            )

        self.memory = [fact for fact in self.memory if not is_over(fact)]
        dangers = tuple(danger for danger in self.state.dangers if danger[0] not in people)
        self.state = replace(self.state, dangers=dangers)

    def yes_or_no(self, question: Question) -> list[Fact]:
        """A bare 有 or 没有, as a fact about what kgbot asked."""
        wanted = self.concepts[question.concept]
        named = any(wanted.name in self.concepts[fact.concept].kinds for fact in self.message)
        if named or wanted.role not in ("finding", "treatment"):
            return []
        said = Listener(self.answers, question.turn == self.state.turn).hear(self.parsed)
        return [self.fact(said.about(wanted, question.person), 0)] if said else []

    def claim_figures(self, question: Question) -> None:
        """A yes, or the measure's name, gives it the figures that kgbot asked about."""
        measure = self.pack.settings.default_measure
        said = Listener(self.answers, question.turn == self.state.turn).hear(self.parsed)
        names = [
            f for f in self.message if measure in (f.concept, *self.concepts[f.concept].describes)
        ]
        is_brief = len(self.parsed.text.folded) <= LONGEST_NAMING and not self.parsed.is_question
        is_named = is_brief and any(fact.status == "present" for fact in names)
        if not self.parsed.numbers and (is_named or (said and said.status == "present")):
            tags = tuple(fact.concept for fact in names if fact.concept != measure)
            span = self.parsed.text.span(0, len(self.parsed.text.folded))
            self.message = [
                replace(
                    f,
                    concept=measure,
                    tags=tags,
                    turn=self.turn,
                    clause=0,
                    spans=(span,),
                    words=self.parsed.text.original[slice(*span)][:MAX_QUOTE],
                )
                for f in question.about
                if f.concept == question.concept
            ]

    def follow_up(self, follow_ups: FollowUps) -> bool:
        """Bring back what the message leans on. Returns whether it answered the open question."""
        question, answer = self.state.question, None
        if not (question or self.topic):
            return False
        if question and question.concept in self.concepts:
            self.message += self.yes_or_no(question)
            if question.concept == self.pack.settings.unclear_figure:
                self.claim_figures(question)
                return True
            answer = follow_ups.answer(question, self.message, question.turn == self.state.turn)
        opener = self.pack.rulebook.rules.get(self.state.last_opener or "")
        recall = (
            answer
            or follow_ups.sampling_time(self.message)
            or follow_ups.confirmation(self.now)
            or follow_ups.ellipsis(self.message, self.memory, opener.answers if opener else set())
        )
        if inherited := follow_ups.inherited_aspects(self.message):
            subjects = follow_ups.subjects(self.message)
            self.message = [
                replace(fact, aspects=(*fact.aspects, *inherited)) if fact in subjects else fact
                for fact in self.message
            ]
        if recall:
            self.reopens = recall.reopens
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
            (fact.person, fact.name): fact
            for fact in self.message
            if fact.mode == "real"
            and not fact.amount
            and self.concepts[fact.concept].role != "measure"
        }
        kept, named = [], {name for _, name in stated}
        for old in self.memory:
            kinds = [old.name] if old.allergen else self.concepts[old.concept].kinds
            if named.isdisjoint(kinds):
                kept.append(old)
                continue
            news = [new for k in kinds if (new := stated.get((old.person, k)))]
            if any(new.status == "absent" or (new.ended and new.time >= old.time) for new in news):
                if old.status != "absent":
                    kept.append(replace(old, ended=True))
            elif not any(self.restates(new, old) for new in news):
                kept.append(old)
        self.memory = kept

    def restates(self, new: Fact, old: Fact) -> bool:
        if new.concept != old.concept or new.status != "present":
            return False
        if self.concepts[new.concept].counted:
            return new.turn == old.turn
        weaker = (
            new.habitual > old.habitual
            or bool(old.dose and not new.dose)
            or not set(old.tags) <= set(new.tags)
        )
        return old.status != "present" or (new.time >= old.time and not weaker)

    def supersede_readings(self) -> None:
        def is_reading(fact: Fact) -> bool:
            return fact.amount is not None and fact.mode == "real"

        def measure(fact: Fact) -> tuple[str, str]:
            is_unknown = fact.concept == self.pack.settings.unknown_test
            return fact.person, fact.printed.name if fact.printed and is_unknown else fact.concept

        def order(fact: Fact) -> tuple[bool, int, float]:
            """Of two readings from about the same time, the one told later is the newer."""
            recent = self.now - fact.time < HOUR
            return not fact.habitual, fact.turn if recent else 0, fact.time

        if not any(map(is_reading, self.message)):
            return
        latest: dict[tuple[str, str], tuple[bool, int, float]] = {}
        for fact in filter(is_reading, (*self.memory, *self.message)):
            latest[measure(fact)] = max(order(fact), latest.get(measure(fact), order(fact)))

        def marked(facts: list[Fact]) -> list[Fact]:
            return [
                replace(f, superseded=True)
                if is_reading(f) and order(f) < latest[measure(f)]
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
