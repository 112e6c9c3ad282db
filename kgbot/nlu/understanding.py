"""The steps of understanding, in order."""

from collections.abc import Sequence
from itertools import starmap

from kgbot.nlu.allergies import read_allergies
from kgbot.nlu.attachments import attach_questions, attach_tags
from kgbot.nlu.context import apply_context
from kgbot.nlu.dislikes import read_dislikes
from kgbot.nlu.figures.calendar import Calendar
from kgbot.nlu.figures.doses import attach_doses
from kgbot.nlu.figures.kinds import give_kinds
from kgbot.nlu.figures.owners import Owners, measures_by_unit
from kgbot.nlu.figures.portions import PortionReader
from kgbot.nlu.figures.servings import attach_portions
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.layout import fill_forms
from kgbot.nlu.logs.reader import LogReader
from kgbot.nlu.own_words import BuiltinWords
from kgbot.nlu.parsed import Expectation, Parsed
from kgbot.nlu.persons import assign_persons
from kgbot.nlu.products import join_repeats, merge_names, unknown_drugs
from kgbot.nlu.reports.rewriting import attach_rows
from kgbot.nlu.scanner import Scanner
from kgbot.nlu.text import Span
from kgbot.nlu.times import place_in_time
from kgbot.nlu.unread import find_unread
from kgbot.pack.model import Pack


class Reader:
    """Reads messages with one pack. It keeps nothing between them."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.scanner = Scanner(pack)
        self.measures_by_unit = measures_by_unit(pack)
        self.portions = PortionReader(pack, self.scanner.numbers)
        self.calendar = Calendar(pack)
        diary = pack.record.diary
        self.logs = LogReader(pack, diary, self.calendar) if diary else None
        self.builtin_words = BuiltinWords(pack, pack.own_words) if pack.own_words else None

    def read(
        self, message: str, expected: Expectation, mined: bool = False, only: Sequence[Span] = ()
    ) -> Parsed:
        """Read the message, or `only` parts of it. No advice may rest on `mined` words."""
        return self.interpret(self.scan(message, mined, only), expected)

    def scan(self, message: str, mined: bool = False, only: Sequence[Span] = ()) -> Parsed:
        parsed = self.scanner.scan(message, mined, only)
        return self.builtin_words.restore(parsed, only) if self.builtin_words else parsed

    def read_after(self, start: str, message: str, expected: Expectation) -> Parsed | None:
        """As the end of an earlier message (叫不, then 醒了), if some match joins the two."""
        parsed, cut = self.scan(start + message), len(start)
        text = parsed.text
        spans = [
            span
            for m in parsed.mentions
            for span in (m.pieces if m.concept.role == "signal" else [(m.start, m.end)])
        ]
        if not any(a < cut < b for a, b in starmap(text.span, spans)):
            return None
        self.interpret(parsed, expected)
        for clause in parsed.clauses:
            clause.mentions = [m for m in clause.mentions if text.span(m.start, m.end)[1] > cut]
            clause.unread = [span for span in clause.unread if text.span(*span)[0] >= cut]
        text.original = message
        text.offsets = [max(offset - cut, 0) for offset in text.offsets]
        text.ends = {place: end - cut for place, end in text.ends.items() if end > cut}
        return parsed

    def interpret(self, parsed: Parsed, expected: Expectation) -> Parsed:
        pack, around = self.pack, Surroundings(parsed)
        parsed.expected = expected
        names_drugs = any(around.drugs) if parsed.clauses else False
        if names_drugs:
            merge_names(around)
        if around.numbers:
            give_kinds(around, pack)
            Owners(pack, self.measures_by_unit, around).assign()
            attach_rows(parsed)
            attach_doses(around)
        log = self.logs.read(around) if self.logs else None
        find_unread(around, pack)
        attach_portions(around, pack, self.portions)
        assign_persons(parsed, pack)
        apply_context(parsed)
        fill_forms(parsed)
        if "allergic" in parsed.effects:
            read_allergies(parsed, pack)
        read_dislikes(parsed, pack)
        place_in_time(parsed)
        if names_drugs:
            join_repeats(around)
        if names_drugs or (expected.drug and parsed.clauses):
            parsed.unknown_drugs = unknown_drugs(around)
        attach_tags(parsed)
        if around.numbers or not parsed.effects.isdisjoint(("correction", "withdrawn", "time")):
            self.calendar.date_values(around)
        if log:
            log.date(parsed)
        attach_questions(parsed, pack.settings.background)
        return parsed
