"""Tell the pieces that ask from those that tell, and give each ask its story."""

from itertools import pairwise

from msgspec import Struct

from kgbot.nlu.asks.aspects import Chances, aspects_of, cues_of, leaning
from kgbot.nlu.asks.pieces import Piece, pieces_of, tokens
from kgbot.nlu.parsed import Mention, Parsed
from kgbot.pack.model import STATEMENT, Pack

ASIDE = "<另起话头>"
PREDICATES = "<缺主语>"
MAX_ASKS = 8
LONGEST_STORY = 6  # pieces
MOST_PIECES = 60  # a longer message is searched for asks at its two ends
SURELY_TOLD = 0.9  # a piece with a question word is a statement only with this chance
SURELY_ASKED = 0.7  # one without is also told, unless it asks with this chance
PERHAPS_ASKED = 0.15  # with less, it is not even tried
SHORT_MESSAGE = 4  # pieces
LEANS = 0.5
BARE_WORDS = 6  # characters


class Ask(Struct, eq=False):
    """One question."""

    piece: Piece
    aspects: Chances
    story: list[Piece] = []  # what was told beside it, the nearest first
    leans: bool = False  # its subject may be in the story, or in the last message
    is_marked: bool = True  # it has a question word or mark
    is_remark: bool = False  # it asks nothing, but a card may be written for it
    others: list[Piece] = []  # those of the message's other asks
    chance: float = 1  # that it asks at all

    @property
    def is_doubtful(self) -> bool:
        return not self.is_marked and self.chance < SURELY_ASKED

    @property
    def is_short(self) -> bool:
        """It holds little but names: 那葡萄呢."""
        named = sum(m.end - m.start for m in self.piece.mentions if m.concept.role != "aspect")
        named += sum(number.end - number.start for number in self.piece.clause.numbers)
        return self.piece.stop - self.piece.start - named <= BARE_WORDS

    @property
    def aspect(self) -> str:
        return self.aspects[0][0]

    @property
    def likeliest(self) -> str:
        return STATEMENT if self.is_remark else self.aspect


def worded_pieces(pack: Pack, parsed: Parsed) -> list[Piece]:
    pieces = pieces_of(parsed)
    del pieces[MOST_PIECES // 2 : -MOST_PIECES // 2]
    return [piece for piece in pieces if is_worded(pack, parsed, piece)]


def find_asks(pack: Pack, parsed: Parsed, pieces: list[Piece]) -> list[Ask]:
    asks: list[Ask] = []
    story: list[Piece] = []
    for piece in pieces:
        if ask := ask_in(pack, parsed, piece, must_ask=piece is pieces[-1] and not asks):
            ask.story = [] if is_aside(parsed, ask, story) else story
            asks.append(ask)
        is_told = ask is None or ask.is_doubtful
        story = [piece, *story[: LONGEST_STORY - 1]] if is_told else []
    sure = [ask for ask in asks if not ask.is_doubtful]
    for before, ask in pairwise(sure):
        if ask.leans:  # 怎么回事？该怎么办？
            ask.story = [*ask.story, before.piece, *before.story * before.leans]
    if sure and sure[-1].leans and not any(subjects(pack, piece) for piece in sure[-1].story):
        sure[-1].story = [*sure[-1].story, *reversed(story)]  # 这是怎么回事？最近老是脚麻
    if sure and len(pieces) > SHORT_MESSAGE:  # in a long story, a doubt is settled as telling
        asks = sure
    asks = joined(asks)[:MAX_ASKS]
    for ask in asks:
        ask.others = [other.piece for other in asks if other is not ask and not other.is_doubtful]
    return asks


def is_aside(parsed: Parsed, ask: Ask, story: list[Piece]) -> bool:
    """After 顺便问下, a question with a subject of its own owes nothing to the story."""
    since = story[0].stop if story else 0
    is_opened = any(since <= start < ask.piece.stop for start, _ in parsed.hits.get(ASIDE, ()))
    return is_opened and bool(ask.piece.entities)


def is_worded(pack: Pack, parsed: Parsed, piece: Piece) -> bool:
    """It holds more than a courtesy (请问), or than turning the last answer down."""
    if piece.clause.with_effect("correction") and not piece.cues:
        return False
    if any(mention.concept.name == pack.settings.rejection for mention in piece.mentions):
        return bool(piece.entities)
    return bool(tokens(parsed, piece, []))


def ask_in(pack: Pack, parsed: Parsed, piece: Piece, must_ask: bool) -> Ask | None:
    """With `must_ask`, a question word is believed, whatever the weights say."""
    cues = cues_of(pack, parsed, piece)
    chances = aspects_of(pack, piece, cues)
    told = dict(chances).get(STATEMENT, 0)
    is_marked = bool(piece.cues) and piece.clause.is_question
    if told >= SURELY_TOLD and not must_ask if is_marked else 1 - told < PERHAPS_ASKED:
        return None
    asking = [(name, share) for name, share in chances if name != STATEMENT]
    total = sum(share for _, share in asking)
    aspects = [(name, share / total) for name, share in asking]
    named = {m.concept.name for m in piece.entities if m.concept.name != m.concept.family}
    named.discard(pack.settings.default_measure)  # 血糖, like 药, is too general to be a subject
    is_bare = not (
        named or any(m.amount for m in piece.mentions) or piece.holding(piece.clause.unknown)
    )
    leans = is_bare or lacks_subject(parsed, piece) or leaning(pack, cues) >= LEANS
    return Ask(piece, aspects, [], leans, is_marked, chance=total)


def lacks_subject(parsed: Parsed, piece: Piece) -> bool:
    """It opens with its predicate: 是糖尿病引起的吗."""
    return any(start == piece.start for start, _ in parsed.hits.get(PREDICATES, ()))


def joined(asks: list[Ask]) -> list[Ask]:
    """A piece with no question word, which the next question leans on, is that one's story."""
    leant_on = {p for ask in asks if ask.leans and not ask.is_doubtful for p in ask.story}
    return [ask for ask in asks if ask.is_marked or ask.piece not in leant_on]


def subjects(pack: Pack, piece: Piece) -> list[Mention]:
    return [m for m in piece.entities if m.concept.name != pack.settings.background]
