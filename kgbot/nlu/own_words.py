"""A clinic's words add meanings, and take away none that a danger rests on."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from kgbot.nlu.parsed import Mention, Parsed
from kgbot.nlu.scanner import Scanner, clause_by_place
from kgbot.nlu.text import Span, contains, places
from kgbot.pack.model import OwnWords, Pack


class BuiltinWords:
    """Scans a message that holds a clinic's word again, with the built-in words alone."""

    def __init__(self, pack: Pack, own: OwnWords) -> None:
        self.pack, self.own = pack, own

    @cached_property
    def scanner(self) -> Scanner:
        return Scanner(replace(self.pack, lexicon=self.own.builtin_lexicon))

    def restore(self, parsed: Parsed, only: Sequence[Span]) -> Parsed:
        """Put back the signs that its words displaced. Triage gets the other scan to try too."""
        words = list(self.own_words(parsed))
        spans = [piece for word in words for piece in word]
        if not (spans or (self.own.respells and parsed.text.is_respelt)):
            return parsed
        builtin, claimed = self.scanner.scan(parsed.text.original, only=only), set(places(spans))
        if builtin.text.folded != parsed.text.folded:
            read = {kind for mention in parsed.mentions for kind in mention.concept.kinds}
            is_lost = any(m.concept.name not in read for m in self.signs(builtin))
            return builtin if is_lost else replace(parsed, without_own_words=builtin)
        cues = [match for clause in builtin.clauses for match in clause.cues]
        if any(lies_within(word, cue.pieces) for cue in cues for word in words):
            return builtin  # words of denial, time or person keep their meaning
        for sign in self.signs(builtin):
            if touches(sign.pieces, claimed) and not is_kept(sign, parsed):
                add_copy(sign, parsed)
        read_places = [piece for match in (*builtin.mentions, *cues) for piece in match.pieces]
        is_contested = touches([*read_places, *(n.span for n in builtin.numbers)], claimed)
        return replace(parsed, without_own_words=builtin) if is_contested else parsed

    def own_words(self, parsed: Parsed) -> Iterator[Sequence[Span]]:
        """The pieces of each match."""
        for word in self.own.names.intersection(parsed.hits):
            yield from ([span] for span in parsed.hits[word])
        yield from (m.pieces for m in parsed.mentions if m.entry in self.own.patterns)

    def signs(self, parsed: Parsed) -> Iterator[Mention]:
        for mention in parsed.mentions:
            if mention.concept.role == "signal" or self.own.signs & mention.concept.kinds:
                yield mention


def lies_within(word: Sequence[Span], cue: Sequence[Span]) -> bool:
    return all(any(contains(outer, piece) for outer in cue) for piece in word)


def touches(spans: Iterable[Span], claimed: set[int]) -> bool:
    """A word beside one counts, since it can move a word's edge."""
    return any(not claimed.isdisjoint(range(start - 1, end + 1)) for start, end in spans)


def is_kept(sign: Mention, parsed: Parsed) -> bool:
    """The same words still give it or a kind of it; or name a treatment more exactly."""
    return any(
        sign.concept.name in other.concept.kinds
        or (other.concept.role == sign.concept.role == "treatment" and other.pieces != sign.pieces)
        for other in parsed.mentions
        if other.start < sign.end and sign.start < other.end
    )


def add_copy(sign: Mention, parsed: Parsed) -> None:
    mentions = clause_by_place(parsed)[sign.end - 1].mentions
    mentions.append(Mention(sign.pieces, sign.entry, sign.concept, sign.misspelt))
    mentions.sort(key=lambda mention: mention.pieces[-1][0])
