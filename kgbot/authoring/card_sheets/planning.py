"""Turn the rows into card forms, giving each wording to one card."""

from dataclasses import dataclass, field

from kgbot.authoring.card_sheets.matching import is_builtin, question_of
from kgbot.authoring.card_sheets.row_form import UNFILLED, RowForm
from kgbot.authoring.card_sheets.rows import Row
from kgbot.authoring.checks.cards import holders_of
from kgbot.authoring.editing.card_fields import fields_of
from kgbot.authoring.editing.card_form import CardForm
from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EditError
from kgbot.pack.folding import letters
from kgbot.pack.loader import builtin_pack
from kgbot.pack.model import Pack, Rule

Refusals = dict[Row, str]


@dataclass
class Step:
    """What one row does."""

    row: Row
    form: CardForm
    name: str  # the card's id, once it has one
    releases: list[CardForm] = field(default_factory=list)  # of wordings, by other cards
    notes: list[str] = field(default_factory=list)
    changes: bool = False

    def write(self, writer: EntryWriter) -> None:
        before = dict(writer.files)
        self.name = self.form.change(writer) if self.form.card else self.form.add(writer)
        for release in self.releases:
            release.change(writer)
        self.changes = writer.files != before


class Plan:
    def __init__(self, pack: Pack, cards: dict[Row, Rule], rows: list[Row]) -> None:
        self.pack, self.cards, self.holders = pack, cards, holders_of(pack)
        self.steps: list[Step] = []
        self.refusals: Refusals = {}
        self.claims = {  # a question or a wording, and the row that has it
            key: row
            for row, rule in cards.items()
            if (key := letters(pack, rule.title)) == letters(pack, question_of(row))
        }
        for row in rows:
            try:
                self.steps.append(self.step_of(row))
            except EditError as error:
                self.refusals[row] = str(error)
        self.stepped = {step.name: step for step in self.steps if step.name}
        for step in self.steps:
            self.share_out(step)

    def step_of(self, row: Row) -> Step:
        rule = self.cards.get(row)
        name, card = (rule.id, fields_of(self.pack, rule.id)) if rule else ("", UNFILLED)
        step = Step(row, RowForm(self.pack, row, name, card).form(), name)
        first = self.claims.setdefault(letters(self.pack, question_of(row)), row)
        if first is not row and (step.form.question or not rule):
            raise EditError(f"问题和{first}的一样。请合成一行，或改掉其中一个")
        if rule and step.form.question:
            step.notes.append(f"问题原来是“{rule.title}”")
        if step.form.dropped:
            step.notes.append(f"表里没有这几句，已经去掉：{quoted(step.form.dropped)}")
        if is_builtin(name) and step.form.answer:
            kept = f"；它另有 {card.cases} 种因人而异的说法，仍然保留" * bool(card.cases)
            step.notes.append(f"内置的问答里有这个问题，现在改用您的答案{kept}")
        return step

    def share_out(self, step: Step) -> None:
        if step.form.question:
            self.take(step, step.form.question)
        step.form.wordings = [text for text in step.form.wordings if self.may_take(step, text)]

    def may_take(self, step: Step, text: str) -> bool:
        key = letters(self.pack, text)
        if (first := self.claims.setdefault(key, step.row)) is not step.row:
            step.notes.append(f"“{text}”在{first}也有，由那一行回答")
            return False
        for rule, wording in self.held(step, text):
            if wording == rule.title:
                step.notes.append(f"“{text}”是另一条问答的问题，仍由它回答。要改，请单写一行")
                return False
            if (other := self.stepped.get(rule.id)) and not is_builtin(rule.id):
                step.notes.append(f"“{text}”在{other.row}也有，由那一行回答")
                del self.claims[key]
                return False
        self.take(step, text)
        return True

    def held(self, step: Step, text: str) -> list[tuple[Rule, str]]:
        """The other cards that have this wording, and that their own rows leave it with."""
        return [
            (rule, wording)
            for rule, wording in self.holders.get(letters(self.pack, text), ())
            if rule.id != step.name and not self.is_given_up(rule, wording)
        ]

    def is_given_up(self, rule: Rule, wording: str) -> bool:
        if not (step := self.stepped.get(rule.id)):
            return False
        is_old_question = wording == rule.title and step.form.question is not None
        return is_old_question or wording in (*step.form.dropped, *step.form.near_misses)

    def take(self, step: Step, text: str) -> None:
        """A built-in card gives up a wording by calling it a near miss."""
        for rule, wording in self.held(step, text):
            original = builtin_pack().rulebook.rules.get(rule.id)
            if original and original.card and wording in original.card.wordings:
                step.releases.append(CardForm(card=rule.id, near_misses=[wording]))
            else:
                step.releases.append(CardForm(card=rule.id, dropped=[wording]))
            step.notes.append(f"“{text}”原来由“{rule.title}”回答，现在用这一行的答案")


def quoted(texts: list[str]) -> str:
    return "".join(f"“{text}”" for text in texts)
