"""Find the phrases that may fill slots, by the field's chances and the reading's certainties."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from kgbot.nlu.acts.phrases import Phrase, apart, is_denied, read_phrases
from kgbot.nlu.labelling.crf import Field, sharing
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.span_cues import span_cues
from kgbot.nlu.labelling.terms import Term
from kgbot.nlu.labelling.weights import Weights
from kgbot.nlu.text import places
from kgbot.pack.model import Tallies

POSSIBLE = 0.04  # the least chance that is worth a thought


class Filler:
    def __init__(self, table: Tallies, slots: Sequence[str]) -> None:
        parts, shares = sharing(slots)
        self.slots, self.table = slots, Weights(table, parts)
        self.weights = (self.table.rows @ shares).astype(np.float32)

    def phrases(self, lattice: Lattice, terms: Mapping[str, Term]) -> list[Phrase]:
        """The likeliest that do not overlap. Each measured value is in one, with its own slot."""
        read = read_phrases(lattice.parsed)
        values = [phrase for phrase in read.values() if phrase.is_value]
        value_at = {place: value for value in values for place in range(value.start, value.end)}
        denied = set(places(span for span, phrase in read.items() if is_denied(phrase)))
        allowed = []
        for phrase in self.possible(lattice, terms):
            span = range(phrase.start, phrase.end)
            met = {value_at[place] for place in span if place in value_at}
            if denied.isdisjoint(span) and all(holds(phrase, value) for value in met):
                same = read.get((phrase.start, phrase.end))
                phrase.mention, phrase.is_value = same.mention if same else None, bool(met)
                allowed.append(phrase)
        for value in values:
            value.chance = 0  # it stands only where no likelier phrase holds it
        return apart(allowed + values)

    def possible(self, lattice: Lattice, terms: Mapping[str, Term]) -> Iterator[Phrase]:
        cues = span_cues(lattice, terms, self.slots)
        field = Field(lattice, cues, self.table.numbers)
        chances = field.chances(field.scores(self.weights[field.cues])).spans
        for n, candidate in enumerate(lattice.candidates):
            if (term := terms.get(candidate.text)) and term.usual in self.slots:
                cell = n, self.slots.index(term.usual)
                chances[cell] = max(chances[cell], term.chance)
        for n, slot in np.argwhere(chances > POSSIBLE).tolist():
            first, last, span, text = lattice.candidates[n]
            own = [*cues.own[n], *cues.opening[first], *cues.closing[last]]
            numbers = [self.table.numbers.get(cue, 0) for cue in own]
            weightiest = numbers[self.weights[numbers, slot].argmax()]
            entries = self.table.entries[weightiest]
            entries += terms[text].entries if text in terms else ()
            yield Phrase(*span, self.slots[slot], chance=float(chances[n, slot]), entries=entries)


def holds(phrase: Phrase, value: Phrase) -> bool:
    return phrase.slot == value.slot and phrase.start <= value.start and value.end <= phrase.end
