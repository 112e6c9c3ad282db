"""Find where a reply's words send someone for care, and whether they set a condition."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from kgbot.pack.folding import fold_character
from kgbot.pack.model import Lexicon, Urgency

SENTENCE = re.compile(r"[^。；;！!？?\n]+")
BREAK = re.compile(r"[。;!?,:]")  # once folded
CLAUSE = re.compile(r"[^，,：:]+.?")


@dataclass(frozen=True)
class Call:
    clause: str  # as written
    needs: Urgency
    is_conditional: bool


def any_of(words: Iterable[str], then: str = "") -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(map(re.escape, sorted(words))) or '(?!)'}){then}")


class Calls:
    """Reads with the lists of `lexicons/language/calls-for-care.yaml`."""

    def __init__(self, lexicon: Lexicon) -> None:
        lists = defaultdict(list)
        for word, holders in lexicon.lists.items():
            for holder in holders:
                lists[holder].append(word)

        def listed(name: str, then: str = "") -> re.Pattern[str]:
            return any_of(lists[f"<回复{name}>"], then)

        self.ambulance, self.department = listed("叫急救"), listed("去急诊")
        self.now, self.today = listed("马上"), listed("今天")
        self.care = listed("就医", f"(?!{listed('设施').pattern})")
        self.supposing, self.listing = listed("假如"), listed("列举")
        self.adjoining, self.asserting = listed("紧接", "$"), listed("断定")
        self.bidding = listed("吩咐")
        emergencies = (*lists["<回复叫急救>"], *lists["<回复去急诊>"])
        self.endings = tuple({word[n:] for word in emergencies for n in range(1, len(word) - 1)})
        self.letter = cache(partial(fold_character, lexicon.folding))
        self.in_sentence = cache(lambda sentence: tuple(self._in_sentence(sentence)))

    def fold(self, text: str) -> str:
        return "".join(map(self.letter, "".join(text.split())))

    def may_come_of(self, piece: str) -> bool:
        """Whether a piece of a reply holds a call without a condition, or half of a call."""
        text = self.fold(piece)
        if text.startswith(self.endings) or not all(c.is_conditional for c in self.in_text(piece)):
            return True
        last = BREAK.split(text)[-1]
        return bool(self.now.search(last) or self.today.search(last)) and not self.in_clause(last)

    def in_text(self, text: str) -> list[Call]:
        return [call for sentence in SENTENCE.findall(text) for call in self.in_sentence(sentence)]

    def _in_sentence(self, sentence: str) -> Iterator[Call]:
        earlier: list[str] = []
        for written in CLAUSE.findall(sentence):
            clause = self.fold(written)
            if found := self.in_clause(clause):
                needs, start = found
                is_conditional = self.sets_condition(earlier, clause[:start])
                yield Call(written.strip("，,：: "), needs, is_conditional)
            earlier.append(clause)

    def in_clause(self, clause: str) -> tuple[Urgency, int] | None:
        """The urgency that the clause needs, and where its call starts."""
        ambulance, department = self.ambulance.search(clause), self.department.search(clause)
        now, today = self.now.search(clause), self.today.search(clause)
        start = min((m.start() for m in (ambulance, department, now, today) if m), default=None)
        if start is None:
            return None
        if ambulance or (department and (now or not today)):
            return "emergency", start
        return ("act_now", start) if department or self.care.search(clause, start) else None

    def sets_condition(self, earlier: list[str], lead: str) -> bool:
        """The nearest clause that asserts or lists anything decides, back to a colon."""
        if self.supposing.search("".join([*earlier, lead])):
            return True
        if self.adjoining.search(lead) and not self.asserting.search(lead):
            return True
        for clause in (lead, *reversed(earlier)):
            head = self.bidding.split(clause)[0]  # what follows lists things to do, not signs
            if self.asserting.search(head):
                return False
            if self.listing.search(head):
                return True
            if clause.endswith(":"):
                break
        return False
