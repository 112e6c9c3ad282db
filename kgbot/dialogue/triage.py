"""Try the warnings and comments on the whole message and the memory, before any ask is answered."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.decide.decision import Firing, candidates, decide, fire, speaking
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.values import Value
from kgbot.dialogue.remember.tracking import Tracked, Tracker
from kgbot.dialogue.state import State
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.nlu.scanner import CLAUSE_CLOSERS
from kgbot.nlu.text import Span
from kgbot.nlu.topics import without_asides
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, URGENCIES, Pack, Rule, Urgency, gravest

MAX_UNKNOWN_WORDS = 3
MAX_WORD = 12
LONGEST_FRAGMENT = 12  # characters


class Triage(Struct, frozen=True):
    parsed: Parsed
    tracked: Tracked
    evaluators: list[Evaluator]
    firings: list[Firing]  # every rule that fired, those that lost included

    @property
    def urgency(self) -> Urgency:
        return gravest(firing.rule.urgency for firing in speaking(self.firings))


def triage(reader: Reader, before: State, parsed: Parsed, tracked: Tracked, now: float) -> Triage:
    """Context never lowers urgency: of the ways to take the message, the gravest stands."""
    pack = reader.pack
    standing = assess(pack, parsed, tracked, now)

    def is_graver(rule: Rule) -> bool:
        warns = rule.urgency in DANGERS or rule.act == "AdviceNot"
        return warns and rule.urgency in above(standing.urgency)

    for other in other_parses(reader, before, parsed) if above(standing.urgency) else ():
        tracked = Tracker(pack, before, other, now).track()
        ways = filter(None, (tracked, unaided(tracked)))
        if any(could_fire(pack, way, other, now, is_graver) for way in ways):
            second = assess(pack, other, tracked, now)
            if any(is_graver(firing.rule) for firing in speaking(second.firings)):
                standing = second
    return standing


def assess(pack: Pack, parsed: Parsed, tracked: Tracked, now: float) -> Triage:
    """A record may be wrong or out of date, so it never makes a reply less urgent."""
    informed = try_rules(pack, parsed, tracked, now)
    graver, said = above(informed.urgency), unaided(tracked)
    if said is None or not graver:
        return informed
    read_diary = any(evaluator.read_diary for evaluator in informed.evaluators)
    is_same = len(said.memory) == len(tracked.memory) and not read_diary
    if is_same or not could_fire(pack, said, parsed, now, lambda rule: rule.urgency in graver):
        return informed
    plain = try_rules(pack, parsed, said, now)
    return replace(plain, tracked=tracked) if plain.urgency in graver else informed


def try_rules(pack: Pack, parsed: Parsed, tracked: Tracked, now: float) -> Triage:
    evaluators = evaluators_for(pack, tracked, parsed, now)
    firings = decide(pack, evaluators, tracked.state, held_emergencies(pack, tracked, now))
    return Triage(parsed, tracked, evaluators, firings)


def above(urgency: Urgency) -> Sequence[Urgency]:
    return URGENCIES[URGENCIES.index(urgency) + 1 :]


def unaided(tracked: Tracked) -> Tracked | None:
    """The same without what the patient's record says of them; None for a guest."""
    if tracked.state.record is None:
        return None
    said = [fact for fact in tracked.memory if not fact.recorded or fact.order]
    return replace(tracked, state=replace(tracked.state, record=None), memory=said)


def other_parses(reader: Reader, state: State, parsed: Parsed) -> Iterator[Parsed]:
    """Without the clinic's words; without its asides; as the end of what the last message began."""
    text = parsed.text.original
    if parsed.without_own_words:
        yield reader.interpret(parsed.without_own_words, parsed.expected)
    if only := parsed.clauses and without_asides(parsed, reader.pack.settings):
        yield reader.read(text, parsed.expected, only=only)
    if state.fragment and len(text) <= LONGEST_FRAGMENT and may_go_on(parsed):
        yield from filter(None, [reader.read_after(state.fragment, text, parsed.expected)])


def may_go_on(parsed: Parsed) -> bool:
    """Whether it may end what the last message began; 在吗 is whole, and does not end 头晕."""
    closers = {end for _, end in parsed.hits.get(CLAUSE_CLOSERS, ())}
    signals = [m for clause in parsed.clauses[:1] for m in clause.with_role("signal")]
    return bool(parsed.clauses) and not any(m.start == 0 and m.end in closers for m in signals)


def fragment_after(state: State, parsed: Parsed) -> str:
    """The latest messages, while each is short and breaks off with no mark or figure."""
    text = parsed.text.original.strip()
    if len(text) > LONGEST_FRAGMENT or parsed.numbers:
        return ""
    return (state.fragment + text)[-2 * LONGEST_FRAGMENT :] if text[-1:].isalpha() else ""


def could_fire(
    pack: Pack, tracked: Tracked, parsed: Parsed, now: float, wanted: Callable[[Rule], bool]
) -> bool:
    """Whether any such rule fires; this is quicker than a whole reply."""
    return any(
        fire(evaluator, rule)
        for evaluator in evaluators_for(pack, tracked, parsed, now)
        for rule in candidates(pack, evaluator.person, tracked.state)
        if wanted(rule)
    )


def held_emergencies(pack: Pack, tracked: Tracked, now: float) -> list[Firing]:
    """Each open one, tried on the words that raised it."""
    state = tracked.state
    known = (fact for fact in state.grounds if fact.concept in pack.ontology.concepts)
    grounds = [next((same for same in tracked.memory if same == fact), fact) for fact in known]
    held = []
    for name, rule_id in state.dangers if grounds else ():
        if (rule := pack.rulebook.rules.get(rule_id)) and rule.urgency == "emergency":
            person = Person(pack, name, grounds, tracked.memory, now, state.record)
            held += fire(Evaluator(pack, person, {"患者": name}), rule)[:1]
    return [replace(firing, fresh=[]) for firing in held]


def evaluators_for(pack: Pack, tracked: Tracked, parsed: Parsed, now: float) -> list[Evaluator]:
    """One for each person who is spoken of now, or whose danger is open."""
    names = [parsed.person, *(fact.person for fact in tracked.message)]
    names += (name for name, _ in tracked.state.dangers)
    asking = [clause for clause in parsed.clauses if clause.is_question]
    unread = quoted(parsed, [span for clause in parsed.clauses for span in clause.unknown])
    unknown = quoted(parsed, [span for c in asking for span in c.unknown]) if asking else unread
    record = tracked.state.record
    evaluators, remembered = [], set(map(id, tracked.state.facts))
    for name in dict.fromkeys(names):
        person = Person(pack, name, tracked.message, tracked.memory, now, record, bool(unknown))
        news = [
            fact
            for fact in person.message
            if fact.status == "present" and id(fact) in remembered and not fact.ended
            if ((concept := pack.ontology.concepts[fact.concept]).named and concept.role in ASKABLE)
            or pack.settings.history in concept.kinds
        ]
        denied = [
            fact
            for fact in person.message
            if fact.status == "absent" and id(fact) in remembered
            if fact.allergen
            or pack.ontology.concepts[fact.concept].named
            or fact.concept in pack.record.kept
        ]
        values: dict[str, Value] = {
            "患者": name,
            "生词": unknown,
            "全部生词": unread,
            "不认识的药": quoted(parsed, parsed.unknown_drugs),
            "新情况": tuple(news) or None,
            "否认的": tuple(denied) or None,
            "刚看过": tracked.state.last_opener,
            "上一句": tuple(fact for fact in tracked.topic if fact.status != "absent"),
        }
        evaluators.append(Evaluator(pack, person, values))
    return evaluators


def quoted(parsed: Parsed, unknown: list[Span]) -> tuple[str, ...] | None:
    words = (parsed.text.quote(*span)[:MAX_WORD] for span in unknown[:MAX_UNKNOWN_WORDS])
    return tuple(words) or None
