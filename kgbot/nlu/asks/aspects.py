"""What a piece asks, by fitted weights over its words with each entity replaced by its class."""

from heapq import nlargest
from math import exp
from operator import add

from kgbot.nlu.asks.pieces import POLITENESS, Piece, tokens
from kgbot.nlu.asks.table import TENTHS, Table, chance
from kgbot.nlu.parsed import Mention, Parsed
from kgbot.pack.memo import per_pack
from kgbot.pack.model import STATEMENT, Pack

ASPECTS, LEANING = "问法", "承前"  # the tables
RIVALS = 4
LONG_PIECE = 12  # tokens

Chances = list[tuple[str, float]]  # the likeliest first


@per_pack
def table(pack: Pack, name: str) -> Table:
    return Table(pack.tallies.get(name, {}))


def cues_of(pack: Pack, parsed: Parsed, piece: Piece) -> set[str]:
    background, entities = pack.settings.background, piece.entities
    classes = [
        (m, f"<{background if background in m.concept.kinds else m.concept.family}>")
        for m in sorted(entities, key=lambda mention: not mention.concept.whole, reverse=True)
    ]
    cells = ["^", *tokens(parsed, piece, classes), "$"]
    pairs = list(map(add, cells, cells[1:]))
    words = (m for m in piece.mentions if not is_within(parsed, POLITENESS, m))
    asked = {f"问={m.concept.name}" for m in words if m.concept.role == "aspect"} or {"问=无"}
    symbols = {symbol for _, symbol in classes} or {"<无>"}
    cues = {"基准值", *cells[1:-1], *pairs, *map(add, pairs, cells[2:]), *asked, *symbols}
    cues.update(symbol + cue for symbol in symbols for cue in asked)
    cues.update(f"类别={kind}" for mention in entities for kind in mention.concept.lineage)
    cues.add(f"长度={min(len(cells), LONG_PIECE) // 2}")
    if "?" in parsed.text.folded[piece.stop : piece.clause.end]:
        cues.add("问号")
    return cues


def is_within(parsed: Parsed, words: str, mention: Mention) -> bool:
    return any(a <= mention.start and mention.end <= b for a, b in parsed.hits.get(words, ()))


def aspects_of(pack: Pack, piece: Piece, cues: set[str]) -> Chances:
    """With no fitted table, the most particular question word decides."""
    weights = table(pack, ASPECTS)
    if not weights.labels:
        deepest = max(piece.cues, key=lambda cue: cue.depth, default=None)
        return [(deepest.name if deepest else STATEMENT, 1.0)]
    best = nlargest(RIVALS, zip(weights.scores(cues), weights.labels, strict=True))
    odds = [(label, exp((score - best[0][0]) / TENTHS)) for score, label in best]
    total = sum(share for _, share in odds)
    return [(label, share / total) for label, share in odds]


def leaning(pack: Pack, cues: set[str]) -> float:
    """The chance that its subject was named before it: 是糖尿病引起的吗."""
    weights = table(pack, LEANING)
    return chance(weights.scores(cues)[0]) if weights.labels else 0.0
