"""Whom each mention is about. The person being talked about is the patient."""

from kgbot.nlu.reading import PRONOUN, SPEAKER, Clause, CueMatch, Expectation, Mention, Reading
from kgbot.nlu.text import contains

SOMEONE = "家人"


def assign_persons(reading: Reading, expected: Expectation) -> None:
    person, relative = expected.person, expected.relative
    people = reading.with_effect("person")
    named = [match.cue.person for match in people if match.cue.person]
    relative = relative or next((name for name in named if name not in (SPEAKER, PRONOUN)), "")
    if expected.is_first and named and SPEAKER not in named and named[0] != PRONOUN:
        naming = next(clause for clause in reading.clauses if clause.with_effect("person"))
        if not naming.with_effect("resolved"):  # but 大便发黑。我妈已经出院了
            person = named[0]  # 能吃香蕉吗？我妈肾不好
    outcry: list[Mention] = []  # 完了完了 is about whoever its sentence goes on to name
    for clause in reading.clauses if people or person != SPEAKER else ():
        cues = clause.with_effect("person")
        for match in cues:
            if not match.cue.person:
                drop_bystander(match, clause)
        changes = []
        for match in cues:
            meant = (relative or SOMEONE) if match.cue.person == PRONOUN else match.cue.person
            if meant not in ("", SPEAKER):
                relative = meant
            if meant and (meant != SPEAKER or speaks_of_self(match, clause, reading)):
                changes.append((match, meant))
        for mention in clause.mentions:
            earlier = [(match, meant) for match, meant in changes if match.start < mention.end]
            mention.person = earlier[-1][1] if earlier else person
            mention.cues += [match for match, _ in earlier[-1:]]
        if len({meant for _, meant in changes}) == 1:  # 香蕉我妈能吃吗; 胰岛素我打了两遍
            drugs = {mention.start for mention in clause.with_role("treatment")}
            for mention in clause.mentions:
                if clause.is_question or mention.start in drugs:
                    mention.person = changes[0][1]
        for mention in outcry if changes else ():
            mention.person = changes[0][1]
        outcry = clause.mentions if is_outcry(clause) else []
        person = changes[-1][1] if changes else person
    reading.person, reading.relative = person, relative


def is_outcry(clause: Clause) -> bool:
    passing = all(m.concept.role == "signal" and not m.cues for m in clause.mentions)
    return passing and not (clause.ends_sentence or clause.is_question or clause.cues)


def drop_bystander(match: CueMatch, clause: Clause) -> None:
    """The 孩子 who only brought the meter does not make the patient a child."""
    for mention in clause.with_role("signal"):
        span = (mention.start, mention.end)
        if mention.concept.lifelong and any(contains(piece, span) for piece in match.pieces):
            clause.mentions.remove(mention)


def speaks_of_self(match: CueMatch, clause: Clause, reading: Reading) -> bool:
    """In a story about a relative, 我 takes over only with something to say of oneself."""
    stated = clause.with_role("finding", "treatment", "measure", "thing")
    return any(m.end > match.start for m in stated) or (
        clause is reading.clauses[0] and not clause.is_question
    )
