"""The steps of understanding, in order."""

from collections.abc import Callable, Sequence
from functools import cached_property

from kgbot.nlu.acts import Understood
from kgbot.nlu.acts.summary import Summariser
from kgbot.nlu.attachments import attach_questions, attach_tags
from kgbot.nlu.context import apply_context
from kgbot.nlu.nearest import NearestQuestions
from kgbot.nlu.persons import assign_persons
from kgbot.nlu.quantities import Owners, measures_by_unit
from kgbot.nlu.reading import Expectation, Reading
from kgbot.nlu.scanner import Scanner
from kgbot.nlu.text import Span
from kgbot.nlu.times import place_in_time
from kgbot.pack.model import Pack


class Reader:
    """Reads messages with one pack. It keeps nothing between them."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.scanner = Scanner(pack)
        self.measures_by_unit = measures_by_unit(pack)

    @cached_property
    def summarise(self) -> Callable[..., Understood]:
        return Summariser(self.pack.tallies).summarise

    @cached_property
    def nearest(self) -> NearestQuestions:
        return NearestQuestions(self.pack)

    def read(
        self, message: str, expected: Expectation, mined: bool = False, only: Sequence[Span] = ()
    ) -> Reading:
        """Read the message, or `only` parts of it. No advice may rest on `mined` words."""
        reading = self.scanner.scan(message, mined, only)
        reading.expected = expected
        if any(clause.numbers for clause in reading.clauses):
            Owners(self.pack, self.measures_by_unit).assign(reading, expected)
        assign_persons(reading, expected)
        apply_context(reading)
        place_in_time(reading)
        attach_tags(reading)
        attach_questions(reading, self.pack.settings.background)
        return reading
