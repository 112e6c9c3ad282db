"""The cues that speak for a phrase, its slot, its clause's act and the acts of a whole turn.

A cue is a short text, such as 前字=吃, that a mined table looks up. The miner counts the very same
cues, and docs/pack-format.md says what each means. Phrases are many, so their cues are not spelt
out: each phrase gives a row of values, one for each field, and empty where a field does not apply.
"""

from operator import add, attrgetter

from kgbot.nlu.acts.model import Speaker
from kgbot.nlu.acts.phrases import Phrase, Shape
from kgbot.nlu.parsed import Parsed

SPEAKERS = {"patient": "患者", "doctor": "医生"}
ALWAYS = "基准值"
EDGE = "|"  # the start or end of a message or clause
MANY = 4
ASPECTS, START, END = attrgetter("aspects"), attrgetter("start"), attrgetter("end")

OWN_FIELDS = ("长度", "前字", "后字", "首字", "末字", "本词", "读作", "常作")
EDGE_FIELDS = (*OWN_FIELDS, "成数", "医生说", "类别", "紧跟", "紧接", "含于", "词形", "位置")
SLOT_FIELDS = (*OWN_FIELDS, "前项", "后项")

Row = tuple[str, ...]


def spelt(fields: Row, row: Row) -> list[str]:
    return [f"{field}={value}" for field, value in zip(fields, row, strict=True) if value]


class Cues:
    def __init__(self, parsed: Parsed, speaker: Speaker) -> None:
        self.parsed, self.speaker = parsed, SPEAKERS[speaker]
        self.is_doctor = speaker == "doctor"
        self.shape = Shape(parsed)
        self.cells = cells = [*self.shape.cells, EDGE]  # so that index -1 is an edge too
        self.length = f"{self.speaker}{1 << len(cells).bit_length()}字以内"
        self.clause_at: list[int] = []
        self.questions: list[list[str]] = []
        self.words: list[set[str]] = []  # characters, questions and cue words
        for n, clause in enumerate(parsed.clauses):
            self.clause_at += [n] * (clause.end - clause.start)
            words = cells[clause.start : clause.end]
            words += EDGE + cells[clause.start], cells[clause.stop - 1] + EDGE
            if self.is_doctor:  # pairs of characters tell nothing more of a patient's acts
                words += map(
                    add, cells[clause.start : clause.stop], cells[clause.start + 1 : clause.stop]
                )
            questions = []
            for mention in clause.mentions:
                if mention.concept.act:
                    words.append("问法=" + mention.concept.name)
                    questions.append("问=" + mention.concept.act)
            for match in clause.cues:
                words.append("提示=" + match.name)
            self.questions.append(questions)
            self.words.append({*words, *questions})
        self.has_question = any(self.questions)
        other = "问句之外" if self.has_question else "陈述"
        self.places = [self.speaker + ("问句" if asks else other) for asks in self.questions]

    def by_clause(self, phrases: list[Phrase]) -> dict[int, list[Phrase]]:
        held: dict[int, list[Phrase]] = {}
        for phrase in phrases:
            held.setdefault(self.clause_at[phrase.start], []).append(phrase)
        return held

    def of_edges(self, phrases: list[Phrase]) -> list[Row]:
        """For each phrase, what tells whether it fills a slot, with exactly these edges."""
        cells, edges = self.cells, set(self.parsed.edges)
        starting = {phrase.start: phrase for phrase in sorted(phrases, key=END)}  # the longest
        ending = {phrase.end: phrase for phrase in sorted(phrases, key=START, reverse=True)}
        rows: list[Row] = []
        for phrase in phrases:
            start, end, mention = phrase.start, phrase.end, phrase.mention
            outer = ending[end] if starting[start] is phrase else starting[start]
            if start not in edges or end not in edges:
                form = "半个词"
            elif mention and not mention.number and mention.pieces[1:]:
                form = "组合" if start == mention.start else "末段"
            else:
                form = "单字" if end - start == 1 else ""
            phrase.cues = (
                self.length,
                cells[start - 1],
                cells[end],
                cells[start],
                cells[end - 1],
                self.shape.of(start, end),
                phrase.slot,
                phrase.guess,
            )
            row = (
                phrase.term.grade,
                phrase.guess if self.is_doctor else "",
                mention.concept.parents[0] if mention and mention.concept.parents else "",
                ending[start].guess if start in ending else "",
                starting[end].guess if end in starting else "",
                "" if outer is phrase else outer.term.grade,
                form,
                self.places[self.clause_at[start]],
            )
            rows.append(phrase.cues + row)
        return rows

    def of_slot(self, chosen: list[Phrase], n: int) -> tuple[Row, set[str]]:
        """What tells the slot of the nth phrase: above all the domain of a time or amount."""
        phrase = chosen[n]
        cues = {*self.cells[phrase.start : phrase.end], *self.parsed.expected.prompts}
        for mention in self.parsed.clauses[self.clause_at[phrase.start]].mentions:
            if mention.concept.slot and mention is not phrase.mention:
                cues.add("同句=" + mention.concept.slot)
        before = chosen[n - 1].guess if n else ""
        after = chosen[n + 1].guess if n + 1 < len(chosen) else ""
        return (*phrase.cues, before, after), cues

    def of_clause(self, n: int, filled: dict[int, list[Phrase]]) -> set[str]:
        """What tells the act of the nth clause's slots."""
        cues = {*self.words[n], ALWAYS, *self.parsed.expected.prompts}
        for phrase in filled.get(n, ()):
            cues.add("槽位=" + phrase.slot)
        if n + 1 == len(self.words):
            cues.add("末句=是")
        else:
            following = "后句" if n + 1 in filled else "空后句"
            cues.update(map(following.__add__, self.questions[n + 1]))
        if not self.has_question:
            cues.add("问句=无")
        elif any(map(ASPECTS, self.parsed.clauses[n].mentions)):
            cues.add("被问到")
        return cues

    def of_turn(self, filled: dict[int, list[Phrase]]) -> set[str]:
        """What tells which acts the turn holds, those without a slot included."""
        slots = ["槽位=" + phrase.slot for phrases in filled.values() for phrase in phrases]
        cues = {
            ALWAYS,
            "长度=" + self.length,
            f"槽位数={min(len(slots), MANY)}",
            "开头=" + self.cells[0],
        }
        cues.update(self.parsed.expected.prompts or ["上句=无"], slots, *self.words)
        for n, questions in enumerate(self.questions):
            for question in questions or ("问=无",):
                cues.add(("有槽位" if n in filled else "无槽位") + question)
        return cues
