"""The cues that speak for a phrase's act, and for the acts of a whole turn."""

from bisect import bisect, bisect_left
from operator import add, attrgetter

from kgbot.nlu.acts.phrases import Phrase
from kgbot.nlu.acts.prompts import ASKING
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.span_cues import ALWAYS, EDGE, length_of, slots_read
from kgbot.nlu.parsed import Clause

MANY = 4
NEAR, FAR = 4, 40  # characters from a phrase


class ActCues:
    def __init__(self, lattice: Lattice) -> None:
        self.lattice, self.clauses = lattice, lattice.parsed.clauses
        self.prompts = lattice.parsed.expected.prompts
        self.slots = [["槽位=" + slot for slot in slots_read(clause)] for clause in self.clauses]
        self.questions = [
            {"问=" + m.concept.act for m in clause.mentions if m.concept.act}
            for clause in self.clauses
        ]
        self.asking = [n for n, questions in enumerate(self.questions) if questions]
        self.asked = {"全句" + question for own in self.questions for question in own}
        self.size = f"句数={len(self.clauses).bit_length()}"
        self.settings = [self.setting(n) for n in range(len(self.clauses))]

    def cells(self, clause: Clause, start: int, end: int) -> list[str]:
        """Those of a clause that lie in the stretch."""
        written = self.lattice.written[max(clause.start, start) : min(clause.stop, end)]
        return list(filter(None, written))

    def characters(self, clause: Clause, start: int, end: int) -> set[str]:
        """Those cells, alone and in pairs, and the clause's punctuation."""
        cells, marks = (
            self.cells(clause, start, end),
            self.lattice.written[clause.stop : clause.end],
        )
        return {*cells, *map(add, [EDGE, *cells], [*cells, EDGE]), *filter(None, marks)}

    def reading(self, n: int) -> set[str]:
        """The nth clause's questions, cues and slots."""
        clause = self.clauses[n]
        cues = {"问法=" + m.concept.name for m in clause.mentions if m.concept.act}
        return cues.union(["提示=" + m.name for m in clause.cues], self.questions[n], self.slots[n])

    def setting(self, n: int) -> set[str]:
        """What all the phrases of the nth clause share."""
        cues = {ALWAYS, self.size, f"第几句={n.bit_length()}", *self.prompts}
        cues.update(self.reading(n), self.asked or ["问句=无"], self.next_question(n))
        if self.asked and any(mention.aspects for mention in self.clauses[n].mentions):
            cues.add("被问到")
        if n:
            cues.update("前句" + question for question in self.questions[n - 1])
            cues.update("前句提示=" + m.cue.act for m in self.clauses[n - 1].cues if m.cue.act)
        if n + 1 == len(self.clauses):
            return cues | {"末句=是"}
        following = "后句" if self.slots[n + 1] else "空后句"
        return cues | {following + question for question in self.questions[n + 1]}

    def next_question(self, n: int) -> set[str]:
        """A question with no slots of its own is about those of the clauses before it."""
        if not self.asking or self.asking[-1] < n:
            return {"离问句=已过"} if self.asking else set()
        m = self.asking[bisect_left(self.asking, n)]
        distance = f"离问句={min(m - n, MANY)}"
        if m == n:
            return {distance}
        clause, held = self.clauses[m], "隔槽位" if any(self.slots[n + 1 : m + 1]) else "无间隔"
        words = self.cells(clause, clause.stop - FAR, clause.stop)
        cues = {distance, held + distance, *(held + question for question in self.questions[m])}
        return cues.union("问句有=" + cell for cell in words)

    def of_phrase(self, phrase: Phrase) -> set[str]:
        start, end = phrase.start, phrase.end
        n = bisect(self.clauses, start, key=attrgetter("end"))
        clause = self.clauses[n]
        cues = self.settings[n] | self.characters(clause, start - FAR, end + FAR)
        cues.add("本词=" + self.lattice.text_of(start, end))
        cues.add("本项=" + phrase.slot)
        cues.add(("问句项=" if self.questions[n] else "陈述项=") + phrase.slot)
        cues.update("前有=" + cell for cell in self.cells(clause, start - NEAR, start))
        cues.update("后有=" + cell for cell in self.cells(clause, end, end + NEAR))
        for m in (m for m in clause.mentions if start - FAR < m.start < end + FAR):
            if m.concept.act:
                cues.add(("其后问=" if m.start >= end else "其前问=") + m.concept.act)
                cues.add(f"离问词={abs(m.start - end).bit_length()}")
            elif m.concept.slot and m.start < end and start < m.end:
                cues.add(f"语气={m.status}·{m.mode}")
                cues.add("本项被问=" + ("是" if m.aspects else "否"))
        for match in (match for match in clause.cues if match.cue.act):
            cues.add(("其前提示=" if match.end <= start else "其后提示=") + match.cue.act)
        return cues

    def of_turn(self) -> set[str]:
        first, length = self.clauses[0], length_of(self.lattice)
        opening = self.cells(first, 0, FAR)
        count = f"槽位数={min(sum(map(len, self.slots)), MANY)}"
        cues = {ALWAYS, length, count, self.size, *(self.prompts or ["上句=无"])}
        cues.update("开头=" + "".join(opening[:size]) for size in (1, 2))
        cues.update("首句有=" + cell for cell in opening)
        cues.update("末句" + question for question in self.questions[-1])
        for n, clause in enumerate(self.clauses):
            cues.update(self.reading(n), self.characters(clause, clause.start, clause.end))
            held = "有槽位" if self.slots[n] else "无槽位"
            cues.update(held + question for question in self.questions[n] or ["问=无"])
            cues.update("类别=" + mention.concept.family for mention in clause.mentions)
        stance = "答问时" if ASKING in self.prompts else "接话时"
        prompted = {"提示=" + match.name for clause in self.clauses for match in clause.cues}
        return cues.union(stance + cue for cue in (length, count, *prompted))
