"""What kgbot tries when no rule answers the question, from the surest to the least sure."""

from msgspec.structs import replace

from kgbot.dialogue.attempt import Attempt, respond
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.say.reply import is_clear_question
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact, State
from kgbot.dialogue.track.tracking import Tracker, expectation
from kgbot.nlu.reading import ASKABLE, Reading
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack

MAX_SUBJECTS = 3


def step_down(reader: Reader, reading: Reading, first: Attempt, now: float) -> Attempt:
    if any(f.rule.status == "unknown" and f.rule.fallback != "last" for f in first.reply.spoke):
        return first  # a rule has said what it is that kgbot does not know
    return (
        without_its_story(reader, reading, first, now)
        or about_its_subject(reader.pack, reading, first, now)
        or with_nearest_questions(reader, reading, first, now)
    )


def kept_from(attempt: Attempt) -> list[Firing]:
    """What the first pass said in spite of the miss: warnings, and what the figures mean."""
    return [firing for firing in attempt.reply.spoke if firing.rule.fallback != "last"]


def adds_an_answer(retry: Attempt, first: Attempt) -> bool:
    """A retry raises no alarm: the whole message, with its context, has ruled that out."""
    said = {firing.rule.id for firing in kept_from(first)}
    new = any(f.rule.fallback != "last" and f.rule.id not in said for f in retry.reply.spoke)
    return new and retry.reply.status == "answered" and retry.reply.urgency not in DANGERS


def without_its_story(
    reader: Reader, reading: Reading, first: Attempt, now: float
) -> Attempt | None:
    """A story can drown the question that ends it. Try that alone, with the story remembered."""
    questions = [clause for clause in reading.clauses[1:] if is_clear_question(clause)]
    if not questions:
        return None
    pack, story = reader.pack, first.tracked.state
    state = replace(story, turn=story.turn - 1, topic=(), in_story=False)
    start, end = reading.text.span(questions[-1].start, questions[-1].end)
    text = " " * start + reading.text.original[start:end]  # keeps the offsets
    alone = reader.read(text, expectation(pack, state, now))
    tracked = Tracker(pack, state, alone, now).track()
    retry = respond(pack, tracked, alone, now, kept_from(first))
    return replace(retry, tracked=first.tracked) if adds_an_answer(retry, first) else None


def about_its_subject(pack: Pack, reading: Reading, first: Attempt, now: float) -> Attempt | None:
    """Admit the miss, then say what is known of the subject: as asked, or else in general."""
    concepts, told = pack.ontology.concepts, first.tracked.message
    aspects = [fact for fact in told if concepts[fact.concept].role == "aspect"]
    stated = [fact for fact in told if concepts[fact.concept].role != "aspect"]
    subjects = [
        fact
        for fact in told
        if concepts[fact.concept].role in ASKABLE and fact.concept != pack.settings.background
        if fact.status != "absent" and fact.turn == first.tracked.state.turn
    ]
    if not subjects:
        return None
    subjects = ([fact for fact in subjects if fact.aspects] or subjects)[-MAX_SUBJECTS:]
    overviews = {concepts[fact.concept].overview for fact in subjects} - {""}
    words = (aspects or subjects)[-1]
    in_general = [replace(words, concept=name, amount=None) for name in sorted(overviews)]
    plain = replace(
        reading,
        clauses=[replace(c, unknown=[], mentions=[], is_question=False) for c in reading.clauses],
    )
    for asked in filter(None, (aspects if reading.has_unknown else [], in_general)):
        facts = [*asked, *(asking(fact, asked if fact in subjects else []) for fact in stated)]
        retry = respond(pack, replace(first.tracked, message=facts), plain, now, kept_from(first))
        if adds_an_answer(retry, first):
            text = f"{message(pack, 'unsure')}\n{retry.reply.text}"
            return replace(retry, reply=replace(retry.reply, text=text, status="unknown"))
    return None


def asking(fact: Fact, aspects: list[Fact]) -> Fact:
    return replace(fact, aspects=tuple({aspect.concept: None for aspect in aspects}))


def with_nearest_questions(reader: Reader, reading: Reading, first: Attempt, now: float) -> Attempt:
    pack, text, reply = reader.pack, reading.text, first.reply
    admission = "unknown" if text.is_chinese else "not_chinese" if text.folded else "empty"
    reply = replace(reply, text=reply.text or message(pack, admission))
    asked = "".join(text.folded[c.start : c.stop] for c in reading.clauses if c.is_question)
    nearest = () if reply.asking else reader.nearest.like(asked or text.folded)
    if offers := tuple(q for q in nearest if is_answerable(reader, q, first.tracked.state, now)):
        listed = "".join(f"\n{n}. {question}" for n, question in enumerate(offers, start=1))
        words = f"{reply.text}\n{message(pack, 'offers', 候选=listed)}"
        reply = replace(reply, text=words, status="asked", offers=offers)
    return replace(first, reply=reply)


def is_answerable(reader: Reader, question: str, state: State, now: float) -> bool:
    """What is known of this patient may silence the rule whose example the question is."""
    reading = reader.read(question, expectation(reader.pack, state, now))
    tracked = Tracker(reader.pack, state, reading, now).track()
    return respond(reader.pack, tracked, reading, now).reply.status != "unknown"
