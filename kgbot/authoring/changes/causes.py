"""Trace a changed reply to the edits behind it, from the records that both turns left."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from kgbot.authoring.changes.edits import Edit
from kgbot.dialogue.decide.decision import Firing, speaking
from kgbot.dialogue.decide.evidence import Lookup, Worked
from kgbot.dialogue.turn import Outcome
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.fingerprints import Dependencies, names_in, tests_of
from kgbot.pack.files.draft import kept_under
from kgbot.pack.model import Derived, Threshold

Key = tuple[str, str]  # a section, and a name in it
Pair = tuple[Outcome, Outcome]  # one turn, under the old pack and the new
BLANKS = re.compile(r"\{.*\}")


class Causes:
    def __init__(self, readers: Sequence[Reader], edits: list[Edit]) -> None:
        self.readers, self.edits = readers, edits
        self.packs = [reader.pack for reader in readers]

    @cached_property
    def dependencies(self) -> list[Dependencies]:
        return [Dependencies(pack.rulebook, pack.record) for pack in self.packs]

    def of(self, turns: Sequence[Pair]) -> list[Edit]:
        """The edits behind the last turn's change: those that it is seen to have read, or else
        those that its rules could read, or the cards that it was like, or an earlier turn's."""
        if len(self.edits) == 1:
            return self.edits
        pair = turns[-1]
        changed = changed_firings(pair)
        seen = {*self.read_by(changed), *self.heard(turns), *self.fixed_wording(pair)}
        found = self.among(seen) or self.among({*self.within_reach(changed), *self.told(turns)})
        weighed = (c.rule.id for o in pair for answer in o.answers for c in answer.candidates)
        found = found or self.among({("rules", name) for name in weighed})
        return found or (self.of(turns[:-1]) if turns[1:] else [])

    def among(self, keys: set[Key]) -> list[Edit]:
        return [edit for edit in self.edits if (kept_under(edit.section), edit.name) in keys]

    def named(self, names: Iterable[str]) -> Iterator[Key]:
        for name in names:
            yield from (("thresholds", name), ("facts", name), ("trends", name))
            tables = (pack.rulebook.columns.get(name) for pack in self.packs)
            yield from (("tables", table.name) for table in tables if table)

    def read_by(self, firings: list[Firing]) -> Iterator[Key]:
        for firing in firings:
            yield "rules", firing.rule.id
            if firing.silence:
                yield "vetoes" if firing.silence == "vetoed" else "rules", firing.silenced_by
            for item in chain(firing.evidence, *(check.evidence for check in firing.checks)):
                if isinstance(item, Threshold | Derived | Worked):
                    yield from self.named([item.name])
                elif isinstance(item, Lookup):
                    yield from (("concepts", item.concept), ("concepts", item.triple[0]))

    def within_reach(self, firings: list[Firing]) -> Iterator[Key]:
        for pack, dependencies in zip(self.packs, self.dependencies, strict=True):
            for firing in firings:
                if rule := pack.rulebook.rules.get(firing.rule.id):
                    yield from self.named(dependencies.of_rule(rule))
                if veto := pack.rulebook.vetoes.get(firing.silenced_by):
                    yield from self.named(dependencies.behind(names_in(tests_of(veto.guard))))

    def heard(self, turns: Sequence[Pair]) -> Iterator[Key]:
        """The concepts that only one pack heard, and the edited words for them."""
        for pair in turns:
            was, now = ({(f.name, f.words) for f in o.turn.explanation.facts} for o in pair)
            concepts, text = {name for name, _ in was ^ now}, pair[0].turn.text.lower()
            yield from (("concepts", name) for name in concepts)
            for edit in self.edits:
                if edit.section == "words" and not edit.name.isalnum():  # a pattern
                    owners = (f"{d.before}、{d.after}".split("、") for d in edit.differences)
                    if concepts.intersection(chain(*owners)):
                        yield edit.section, edit.name
                elif edit.section in ("words", "lists") and edit.name in text:
                    yield edit.section, edit.name

    def told(self, turns: Sequence[Pair]) -> Iterator[Key]:
        """Every class of everything that was named."""
        for pair in turns:
            for pack, outcome in zip(self.packs, pair, strict=True):
                for fact in outcome.turn.explanation.facts:
                    concept = pack.ontology.concepts.get(fact.name)
                    yield from (("concepts", kind) for kind in (concept.kinds if concept else ()))

    def fixed_wording(self, pair: Pair) -> Iterator[Key]:
        """Fixed messages in the replies, and the cards whose questions were offered."""
        for edit in (edit for edit in self.edits if edit.section == "messages"):
            words = max(BLANKS.split(edit.differences[0].after), key=len).strip()
            if words and words in pair[1].turn.reply:
                yield edit.section, edit.name
        was, now = (set(outcome.dialogue.state.offers) for outcome in pair)
        for question in was ^ now:
            yield from (
                ("rules", r.id)
                for reader in self.readers
                for r in reader.pack.rulebook.rules.values()
                if r.card and r.title == question
            )


def changed_firings(pair: Pair) -> list[Firing]:
    """The firings, silenced or not, of each rule that said something else under the other pack."""
    was, now = (
        {(f.rule.id, f.rule.urgency, f.rule.status, *f.parts.values()) for f in speaking(o.firings)}
        for o in pair
    )
    changed = {said[0] for said in was ^ now}
    return [firing for o in pair for firing in o.firings if firing.rule.id in changed]
