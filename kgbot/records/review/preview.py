"""Which logged questions a card would answer, and which near ones it would not.

Shared words only pick the questions to try. Each is then put by itself to the whole pack.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from heapq import nlargest
from math import sqrt
from operator import add

from sqlalchemy import Connection, func, select, union

from kgbot.authoring.editing.card_form import card_of
from kgbot.authoring.examples import play
from kgbot.nlu.asks.indexing import terms_in
from kgbot.nlu.asks.likeness import Profile, profile_of, weights_of
from kgbot.nlu.asks.terms import CONCEPT, MEANING
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Pack
from kgbot.records.access.oversight import log_quoting
from kgbot.records.packs.logged import MOST_TURNS
from kgbot.records.review.likeness import Given, answer_alone, answer_given
from kgbot.records.tables import turns
from kgbot.records.workbench_tables import misses

LONGEST = 200  # characters of a message
SHORT = 10  # characters added to each length, so that no message wins by brevity alone
MOST_TRIED = 200
MOST_REACHED, MOST_NEAR = 30, 10  # that are shown
NEAR = 0.3  # the least likeness of a question that is shown though the card is not offered for it
READING = "写问答时比较问法"  # in the access log


@dataclass(frozen=True)
class Question:
    turn: int  # the latest in these very words
    text: str
    times: int


@dataclass(frozen=True)
class Tried(Question):
    now: Given | None  # the answer that patients get
    then: Given | None  # and the one that they would get


@dataclass(frozen=True)
class Preview:
    logged: int  # different questions
    tried: int
    reaching: int  # of those tried
    reached: list[Tried]  # those whose answer changes first, and then the least like the card
    near: list[Tried]  # the likest first


def preview(
    connection: Connection, clinician: str, live: Reader, draft: Reader, name: str
) -> Preview:
    """Each patient who is quoted will see this reading in their access log."""
    questions = logged_questions(connection)
    likest = likest_questions(draft, name, questions)
    near_misses = card_of(draft.pack, name)[1].near_misses
    reached, near = list[Tried](), list[Tried]()
    for likeness, question in likest:
        outcome = play(draft, [question.text])
        is_reached = any(rule.id == name for rule in outcome.turn.explanation.rules)
        is_offered = any(c.rule.id == name for answer in outcome.answers for c in answer.offers)
        is_near = (is_offered or likeness >= NEAR) and question.text not in near_misses
        if is_reached or (is_near and len(near) < MOST_NEAR):
            now, then = answer_alone(live, question.text), answer_given(draft.pack, outcome)
            (reached if is_reached else near).append(Tried(**vars(question), now=now, then=then))
    reached.reverse()
    shown = sorted(reached, key=lambda q: q.now == q.then)[:MOST_REACHED]
    log_quoting(connection, clinician, [question.turn for question in shown + near], READING)
    return Preview(len(questions), len(likest), len(reached), shown, near)


def logged_questions(connection: Connection) -> list[Question]:
    """The latest messages, and the latest of those in the inbox."""
    keys = (turns.c.id, misses.c.turn_id)
    latest = (select(key).order_by(key.desc()).limit(MOST_TURNS) for key in keys)
    chosen = union(*(select(query.subquery()) for query in latest))
    query = (
        select(func.max(turns.c.id), turns.c.text, func.count())
        .where(turns.c.id.in_(chosen), func.length(turns.c.text) <= LONGEST)
        .group_by(turns.c.text)
    )
    return [Question(*row) for row in connection.execute(query)]


def likest_questions(
    draft: Reader, name: str, questions: list[Question]
) -> list[tuple[float, Question]]:
    """With the engine's measure of likeness, which is too slow to take of them all."""
    profile, weights = profile_of(draft.pack, name), weights_of(draft.pack)

    def merit(question: Question) -> float:
        terms = terms_in(draft.pack, draft.scanner, question.text, is_question=True)
        return profile.likeness(weights.asked(terms.split())).merit

    guess = rough_likeness(draft.pack, profile)
    likest = nlargest(MOST_TRIED, questions, key=lambda question: guess(question.text))
    return sorted(((merit(question), question) for question in likest), key=lambda pair: -pair[0])


def rough_likeness(pack: Pack, profile: Profile) -> Callable[[str], float]:
    """From characters, their pairs, and the spellings of the card's names and synonyms."""
    weights, lexicon = weights_of(pack), pack.lexicon
    terms = {term for text in profile.card.texts for term in pack.cards.terms[text].split()}
    held = {term: weights[term] * profile.share(term) for term in terms}
    meanings = {word: CONCEPT + name for word, (name, _) in lexicon.names.items()}
    spelt = {word: term for word, term in meanings.items() if term in held}
    lists = ((word, name[1:-1]) for word, names in lexicon.lists.items() for name in names)
    spelt |= {word: term for word, term in lists if term in held and term.startswith(MEANING)}
    words = re.compile("|".join(map(re.escape, sorted(spelt, key=len, reverse=True))) or "(?!)")

    def guess(text: str) -> float:
        text = text.lower()
        terms = {*text, *map(add, text, text[1:]), *map(spelt.__getitem__, words.findall(text))}
        return sum(map(held.__getitem__, terms & held.keys())) / sqrt(len(text) + SHORT)

    return guess
