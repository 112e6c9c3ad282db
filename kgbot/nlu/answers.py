"""Short answers to a question of yes or no, built from the pack's words: 好像没有吧, 有一点."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kgbot.nlu.reading import UNSTATED_HOURS, Clause, CueMatch, Mention, Presence, Reading
from kgbot.nlu.text import Span
from kgbot.nlu.times import hours_ago
from kgbot.pack.model import Concept

MAX_ANSWER = 16  # characters in one clause
MAX_WORD = 6
ECHO = "echo"  # words of the question, said back: 疼, 不疼
CONTEXT = ("person", "time", "habitual")
# Within a clause the first of these decides (不太会); between clauses a yes is never lost.
WITHIN = ("stop", "unsure", "absent", "present", ECHO, "assent")
BETWEEN = ("present", ECHO, "stop", "unsure", "absent", "assent")
STATUSES: dict[str, Presence] = {"absent": "absent", "unsure": "unsure", "stop": "unsure"}


@dataclass(frozen=True)
class ShortAnswer:
    sense: str
    span: Span
    clauses: list[Clause]  # those that hold nothing but the answer
    hours_ago: float
    ended: bool  # 刚才有，现在没了

    @property
    def status(self) -> Presence:
        return STATUSES.get(self.sense, "present")

    def about(self, concept: Concept, person: str) -> Mention:
        mention = Mention((self.span,), concept.where, concept, status=self.status, person=person)
        mention.hours_ago, mention.ended = self.hours_ago, self.ended
        return mention


def short_answer(
    words: Mapping[str, str], reading: Reading, just_asked: bool, question: str = ""
) -> ShortAnswer | None:
    """A bare 嗯 or 对 is a yes only straight after the question."""
    for word in (word for word, sense in words.items() if sense == "unsure"):
        question = question.replace(word, " ")  # so that 没有… is no echo of 有没有…
    wanted = [s for s in WITHIN if just_asked or s not in ("assent", ECHO)]
    said: dict[Clause, str] = {}
    for clause in reading.clauses:
        if clause.stop - clause.start <= MAX_ANSWER:
            found = set(senses(words, reading.text.folded, clause, question))
            if "" not in found and (sense := next((s for s in wanted if s in found), "")):
                said[clause] = sense
    if not said:
        return None
    clause = min(said, key=lambda clause: BETWEEN.index(said[clause]))
    dates = [cue for c in said for cue in c.with_effect("time")]
    ended = bool(dates) and said[clause] in ("present", ECHO) and "absent" in said.values()
    ago = next(filter(None, (hours_ago(cue, clause) for cue in clause.with_effect("time"))), 0)
    span = (clause.start, clause.stop)
    return ShortAnswer(said[clause], span, list(said), ago or UNSTATED_HOURS, ended)


def senses(words: Mapping[str, str], text: str, clause: Clause, question: str) -> Iterator[str]:
    """The sense of each word of the clause, the longest first; "" for one that has none."""
    context: list[CueMatch] = clause.with_effect(*CONTEXT)
    skipped = {text[cue.start : cue.end]: "light" for cue in context}
    place = clause.start
    while place < clause.stop:
        for end in range(min(place + MAX_WORD, clause.stop), place, -1):
            word = text[place:end]
            if sense := words.get(word) or skipped.get(word) or ECHO * (word in question):
                break
        yield sense
        place = end
