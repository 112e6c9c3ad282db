"""Put the sections into the finished reply, each consultation's after its introduction."""

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.consult.blocks import Block, Row, within_limit
from kgbot.dialogue.consult.opening import Consultation
from kgbot.dialogue.consult.sections import Filled, text_of, worded
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.say.allergies import allergy_warnings
from kgbot.dialogue.say.reply import SENTENCE, Reply
from kgbot.dialogue.say.wording import message
from kgbot.pack.model import Pack, gravest

MAX_REST = 8000  # characters kept for 继续


class Shown(Struct, frozen=True):
    reply: Reply
    blocks: list[Block] = []
    rest: str = ""  # what the plain text had no room for


def show(pack: Pack, reply: Reply, consultations: list[Consultation]) -> Shown:
    if not consultations:
        return Shown(reply)
    blocks = [Block(line) for line in reply.text.split("\n")]
    closing = reply.closing_lines
    spoke = list(reply.spoke)
    for consultation in consultations:
        opener, own = consultation.opener, list[Block]()
        spoke += [opener] * (opener not in spoke)
        for filled in consultation.sections:
            own += filter(None, [block_of(filled, spoke, [*blocks, *own])])
        said = "".join(row.text for block in own for row in block.rows)
        own += map(Block, allergy_warnings(pack, said, spoke))
        place = after_introduction(blocks, opener) or len(blocks) - closing
        blocks[place:place] = own
    more = message(pack, "consultation_more")
    texts, rest = within_limit(blocks, len(more) + 1)
    texts.insert(len(texts) - closing, more if rest else "")
    urgency = gravest(firing.rule.urgency for firing in spoke)
    reply = replace(reply, text="\n".join(filter(None, texts)), urgency=urgency, spoke=spoke)
    return Shown(reply, blocks, rest[:MAX_REST])


def after_introduction(blocks: list[Block], opener: Firing) -> int | None:
    sentences = SENTENCE.findall("".join(opener.parts.values()))[:1]
    places = (n for n, block in enumerate(blocks, 1) if any(s in block.text for s in sentences))
    return next(places, None)


def block_of(filled: Filled, spoke: list[Firing], others: list[Block]) -> Block | None:
    """Its lines are added to `spoke`. A closing is said once."""
    rows = []
    for line in filled.lines:
        if text := text_of(line):
            rows.append(Row(text, line.rule.urgency, len(spoke), cells_of(line)))
        if line.parts.keys() != {"question"}:
            spoke.append(line)
    said = "".join(block.text for block in others)
    closing = "".join(s for s in SENTENCE.findall(filled.closing) if s not in said)
    section = filled.section
    block = Block(closing, filled.heading, section.layout, section.columns, tuple(rows))
    return block if rows or closing else None


def cells_of(line: Firing) -> tuple[str, ...]:
    cells = line.rule.line.cells if line.rule.line else ()
    return tuple(worded(cell, line.evaluator, line) for cell in cells)


def own_choices(spoke: list[Firing]) -> list[str]:
    """The ready answers that the rules which spoke offer."""
    offered = (worded(c, f.evaluator, f) for f in spoke for c in f.rule.choices)
    return list(dict.fromkeys(filter(None, offered)))
