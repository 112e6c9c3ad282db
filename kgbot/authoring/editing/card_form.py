"""Write one card from a few fields."""

from itertools import count

from pydantic import BaseModel

from kgbot.authoring.checks.cards import holders_of, letters
from kgbot.authoring.editing.entry_writer import LONGEST_STEM, EntryWriter
from kgbot.authoring.editing.files import EditError
from kgbot.authoring.editing.forms import Filled, Long, Name, Short, compiled
from kgbot.authoring.examples import play
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack


class CardForm(BaseModel):
    question: Name
    wordings: Long = ""  # one a line
    answer: Filled
    source: Short = ""

    def write(self, writer: EntryWriter) -> None:
        lines = filter(None, map(str.strip, [self.question, *self.wordings.splitlines()]))
        wordings = list(dict.fromkeys(lines))
        self.require_new(writer.pack, wordings)
        stem = "".join(filter(str.isalnum, self.question))[:LONGEST_STEM]
        ids = (f"my.{stem}{f'-{n}' * (n > 1)}" for n in count(1))
        name = next(name for name in ids if name not in writer.pack.rulebook.rules)
        card = {
            "id": name,
            "question": self.question,
            "wordings": wordings[1:],
            "say": self.answer,
            "source": writer.cite(self.source),
        }
        note = "问答卡：患者的话像其中一种问法，就这样回答。没听懂的问法，可以加在 wordings 里。"
        writer.add("rules", stem, note, {"cards": [card]})
        self.require_answered(compiled(writer.files), name, wordings)

    def require_new(self, pack: Pack, wordings: list[str]) -> None:
        holders = holders_of(pack)
        for text in wordings:
            for rule, _ in holders.get(letters(pack, text), ()):
                advice = "请用“改回复”修改那一张，或先停用它"
                raise EditError(f"“{text}”已经是问答卡“{rule.title}”的问法。{advice}")

    def require_answered(self, pack: Pack, name: str, wordings: list[str]) -> None:
        reader = Reader(pack)
        for text in wordings:
            turn = play(reader, [text]).turn
            if turn.urgency in DANGERS:
                raise EditError(f"“{text}”里有危险情况，要先说急救。请换一句平常的问法")
            if all(rule.id != name for rule in turn.explanation.rules):
                rival = "".join(f"，回答它的是“{r.title}”" for r in turn.explanation.rules[:1])
                advice = "请写成简短的一句话，只问一件事"
                raise EditError(f"“{text}”用不上这条问答{rival}。{advice}")
