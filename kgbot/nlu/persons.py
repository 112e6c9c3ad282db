"""Whom each mention is about. The person being talked about is the patient."""

from collections.abc import Iterable

from msgspec.structs import replace

from kgbot.nlu.matcher import CONJUNCTIONS
from kgbot.nlu.parsed import (
    ASKABLE,
    BOTH,
    CHRONIC_HOURS,
    COPULA,
    MEDICAL,
    PRONOUN,
    SPEAKER,
    Clause,
    CueMatch,
    Mention,
    Parsed,
)
from kgbot.nlu.scanner import CLAUSE_OPENERS
from kgbot.nlu.text import contains
from kgbot.nlu.topics import STANDING
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack

LONGEST_OUTCRY = 4  # characters
SOMEONE = "家人"
TESTING = "<动手测>"
OF = "的"  # 6岁的孙子 tells of the person that follows


@per_pack
def wider_names(pack: Pack, person: str) -> tuple[str, ...]:
    """大儿子 may also be called 儿子 or 孩子."""
    wider = {cue.person: cue.wider for cue in pack.lexicon.cues.values() if cue.wider}
    names: list[str] = []
    while (person := wider.get(person, "")) and person not in names:
        names.append(person)
    return tuple(names)


def assign_persons(parsed: Parsed, pack: Pack) -> None:
    expected = parsed.expected
    person, relative = expected.person, expected.relative
    people = parsed.with_effect("person")
    named = [match.cue.person for match in people if match.cue.person]
    known = [*dict.fromkeys(reversed([*expected.people, relative, *named]))][::-1]
    named = [narrowed(pack, name, known) for name in named]
    relative = relative or next((name for name in named if name not in (SPEAKER, PRONOUN)), "")
    aside = None  # a relative's illness, told within the speaker's own history
    if expected.is_first and named and SPEAKER not in named and named[0] != PRONOUN:
        naming = next(clause for clause in parsed.clauses if clause.with_effect("person"))
        if len(named) == 1 and ends_own_history(naming, parsed):
            aside = naming
        elif not (naming.with_effect("resolved") or is_family_history(naming, parsed)):
            person = named[0]  # 能吃香蕉吗？我妈肾不好
    outcry: list[Mention] = []  # 完了完了 is about whoever its sentence goes on to name
    patient, outsiders = expected.person, pack.record.telling["outsiders"]
    is_of_health = False  # whether anything medical has been said of the person last named
    for clause in parsed.clauses if people or person != SPEAKER else ():
        cues = clause.with_effect("person")
        for match in cues:
            if not match.cue.person:
                drop_bystander(match, clause)
        changes = []
        for match in cues:
            meant = narrowed(pack, match.cue.person, known)
            meant = (relative or SOMEONE) if meant == PRONOUN else meant
            if meant not in ("", SPEAKER):
                relative = meant
            if meant and (meant != SPEAKER or speaks_of_self(match, clause, parsed)):
                changes.append((match, meant))
        for mention in clause.mentions:
            described = mention.end + parsed.text.folded.startswith(OF, mention.end) * 2
            earlier = [(match, meant) for match, meant in changes if match.start < described]
            mention.person = earlier[-1][1] if earlier else person
            mention.cues += [match for match, _ in earlier[-1:]]
        if len({meant for _, meant in changes}) == 1:  # 香蕉我妈能吃吗; 胰岛素我打了两遍
            drugs = {mention.start for mention in clause.with_role("treatment")}
            if drugs and not clause.with_role("finding", "measure"):
                drugs = {mention.start for mention in clause.mentions}
            for mention in clause.mentions:
                if clause.is_question or mention.start in drugs or owns(changes[0][0], parsed):
                    mention.person = changes[0][1]
        elif changes:
            share(changes, clause, parsed)
        for mention in outcry if changes else ():
            mention.person = changes[0][1]
        opens = outcry or clause is parsed.clauses[0]
        leads_in = opens and (is_outcry(clause) or is_only_a_drug(clause))
        outcry = [*outcry, *clause.mentions] if leads_in else []
        is_of_health = (is_of_health and not changes) or tells_of_health(clause)
        person = changes[-1][1] if changes and clause is not aside else person
        if person not in outsiders:
            patient = person
        elif not is_of_health and (clause.ends_sentence or clause is parsed.clauses[-1]):
            person = patient  # 我邻居养了一条狗
    parsed.person, parsed.relative = person, relative


def is_only_a_drug(clause: Clause) -> bool:
    """诺和泰，我每天都打: it belongs to whoever the sentence goes on to name."""
    spans = [(drug.start, drug.end) for drug in clause.with_role("treatment")]
    return (clause.start, clause.stop) in spans


def is_family_history(clause: Clause, parsed: Parsed) -> bool:
    """空腹7.1。母亲有糖尿病: a relative's lifelong illness, told apart from values."""
    earlier = parsed.clauses[: parsed.clauses.index(clause)]
    has_values = any(mention.amount for c in earlier for mention in c.mentions)
    opens = any(start == clause.start for start, _ in parsed.hits.get(CLAUSE_OPENERS, ()))
    is_lifelong = any(mention.concept.lifelong for mention in clause.with_role("finding"))
    return has_values and is_lifelong and (opens or earlier[-1].ends_sentence)


def ends_own_history(clause: Clause, parsed: Parsed) -> bool:
    """以前得过胰腺炎，我妈是糖尿病: two histories, and nothing is wrong with anyone now."""
    others = [c for c in parsed.clauses if c is not clause and c.with_role("finding", "measure")]
    illnesses = clause.with_role("finding", "measure")
    return (
        bool(others and illnesses)
        and all(mention.concept.lifelong for mention in illnesses)
        and all(other.start < clause.start and is_long_past(other) for other in others)
    )


def is_long_past(clause: Clause) -> bool:
    return any((match.cue.hours_ago or 0) >= CHRONIC_HOURS for match in clause.with_effect("time"))


def narrowed(pack: Pack, name: str, known: Iterable[str]) -> str:
    """孩子 means the son, if he is the child last spoken of."""
    return next((p for p in reversed([*known]) if name in wider_names(pack, p)), name)


def owns(match: CueMatch, parsed: Parsed) -> bool:
    """血糖7.2是我妈的"""
    return any(end == match.start for _, end in parsed.hits.get(COPULA, ())) and match.start > 0


def share(changes: list[tuple[CueMatch, str]], clause: Clause, parsed: Parsed) -> None:
    """我和我妈都有高血压 is said of both, and 我爸我妈分别是6.7和10.3 of each in turn."""
    (first, one), (second, _) = changes[-2:]
    if first.end != second.start and (first.end, second.start) not in parsed.hits.get(
        CONJUNCTIONS, ()
    ):
        return
    told = [m for m in clause.mentions if m.start >= second.end and m.concept.role in MEDICAL]
    values = [mention for mention in told if mention.amount]
    if len(values) == len(changes):
        for value, (match, person) in zip(values, changes, strict=True):
            value.person, value.cues = person, [match]
    elif parsed.says(BOTH, second.end, clause.stop):
        for mention in told:
            pieces = (*first.pieces, *mention.pieces)
            clause.mentions.append(
                replace(mention, pieces=pieces, person=one, cues=[first], tags=[])
            )


def tells_of_health(clause: Clause) -> bool:
    """A clause that is about nothing else may: 我同事, 同事不太对."""
    return bool(clause.with_role(*MEDICAL, "signal")) or not (clause.unknown or clause.numbers)


def is_outcry(clause: Clause) -> bool:
    passing = all(m.concept.role == "signal" and not m.cues for m in clause.mentions)
    is_short = clause.stop - clause.start <= LONGEST_OUTCRY
    return passing and is_short and not (clause.ends_sentence or clause.is_question or clause.cues)


def drop_bystander(match: CueMatch, clause: Clause) -> None:
    """The 孩子 who only brought the meter does not make the patient a child."""
    for mention in clause.with_role("signal"):
        span = (mention.start, mention.end)
        if mention.concept.lifelong and any(contains(piece, span) for piece in match.pieces):
            clause.mentions.remove(mention)


def speaks_of_self(match: CueMatch, clause: Clause, parsed: Parsed) -> bool:
    """In a story about a relative, 我 takes over only with something to say of oneself."""
    if parsed.expected.in_danger and parsed.says(TESTING, match.end, match.end + 1):
        return False  # 我测了是5.6: whoever holds the meter, the retest is the patient's
    runs_on = [c for c in parsed.clauses if c.start == match.end]  # 我现在…, 我只是…
    stated = [m for c in (clause, *runs_on) for m in c.with_role(*ASKABLE)]
    stated += (m for m in clause.with_role("signal") if m.concept.lasts >= STANDING)  # 我退休了
    if match.cue.reach == "clause" or clause.with_effect("allergic"):
        return True
    opens = clause is parsed.clauses[0] and not (clause.is_question or parsed.expected.emergency)
    return opens or any(m.end > match.start for m in stated)
