"""A clinic's words that could hide a danger, or turn a denial into a finding."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from kgbot.authoring.changes.edits import spelling_sets
from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.examples import all_examples
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.own_words import danger_signs
from kgbot.pack.folding import fold_word
from kgbot.pack.model import Concept, Pack, Where
from kgbot.pack.problems import Problem

MAX_WORDS = 3000  # of a clinic's own that are read with both packs
TRY_IT = "如果是有意的，请写一个含有它的例句或对话测试"


class RiskyWords:
    """Warns of the clinic's own words; one that an example of the clinic's holds is meant."""

    def __init__(self, builtin: Pack | None, pack: Pack, clinic: Clinic) -> None:
        self.builtin, self.pack, self.clinic = builtin, pack, clinic
        self.lexicon, self.concepts = pack.lexicon, pack.ontology.concepts
        self.patterns = [p for p in self.lexicon.patterns if clinic.owns(p.where) and not p.mined]
        self.names = {w: named for w, named in self.lexicon.names.items() if clinic.owns(named[1])}
        said = [t for e in all_examples(pack) if clinic.owns(e.where) for t in e.turns]
        talks = pack.assurance.conversations.values()
        said += (turn.patient for talk in talks for turn in talk if clinic.owns(turn.where))
        self.tried = fold_word(self.lexicon.folding, "|".join(said))

    def problems(self) -> Iterator[Problem]:
        for where, message, code in (*self.denials(), *self.exceptions(), *self.covers()):
            yield Problem(where, message, code, TRY_IT, "warning")

    @cached_property
    def sets(self) -> dict[str, list[str]]:
        return spelling_sets(self.lexicon.spellings)

    def spellings(self, symbols: frozenset[str]) -> list[str]:
        return sorted(word for symbol in symbols for word in self.sets.get(symbol, [symbol]))

    @cached_property
    def danger_signs(self) -> set[str]:
        return danger_signs(self.pack)

    def is_sign(self, concept: Concept) -> bool:
        return not self.danger_signs.isdisjoint(concept.kinds)

    def denials(self) -> Iterator[tuple[Where, str, str]]:
        """A denial inside a match denies nothing, so the word holds whatever the patient meant."""
        cues = {name for name, cue in self.lexicon.cues.items() if cue.effect == "denied"}
        simple = (p for p in self.lexicon.patterns if p.target in cues and len(p.steps) == 1)
        denials = {s for p in simple if not p.blocks for s in p.steps[0].symbols if len(s) == 1}
        words = [(word, owner, where) for word, (owner, where) in self.names.items()]
        for pattern in (pattern for pattern in self.patterns if not pattern.blocks):
            pieces = (word for step in pattern.steps for word in self.spellings(step.symbols))
            words += ((word, pattern.target, pattern.where) for word in pieces)
        found = {}
        for word, owner, where in reversed(words):
            denial, concept = next((c for c in word if c in denials), ""), self.concepts.get(owner)
            own_name = word == fold_word(self.lexicon.folding, owner)
            if denial and concept and concept.role == "finding" and not own_name:
                found[where, owner] = (word, denial)
        for (where, owner), (word, denial) in found.items():
            if word not in self.tried:
                message = f"“{word}”里的“{denial}”不再表示否认：这样说会被当成有“{owner}”"
                yield where, message, "denial-in-word"

    def exceptions(self) -> Iterator[tuple[Where, str, str]]:
        for pattern in (pattern for pattern in self.patterns if pattern.blocks):
            steps = [self.spellings(step.symbols) for step in pattern.steps]
            signs = (self.concepts[name] for name in self.danger_signs)
            concept = self.concepts.get(pattern.target)
            hides = concept and (
                self.is_sign(concept) or any(concept.name in s.kinds for s in signs)
            )
            if hides and not all(any(word in self.tried for word in step) for step in steps):
                example = "…".join(step[0] for step in steps)
                message = f"患者说到“{example}”时，危险信号“{pattern.target}”会听不见"
                yield pattern.where, message, "hides-danger"

    def covers(self) -> Iterator[tuple[Where, str, str]]:
        """Nothing matches inside an ignored word, and no measure inside a name."""
        untried = [(word, at) for word, (_, at) in self.names.items() if word not in self.tried]
        if not (self.builtin and untried):
            return
        readers = Reader(self.builtin), Reader(self.pack)
        for word, where in islice(untried, MAX_WORDS):
            before, after = ([m.concept for m in r.scan(word).mentions] for r in readers)
            kept = {kind for concept in after for kind in concept.kinds}
            for lost in (c.name for c in before if self.is_sign(c) and c.name not in kept):
                message = f"“{word}”原来会被听成危险信号“{lost}”，现在不会了"
                yield where, message, "hides-danger"
                break
