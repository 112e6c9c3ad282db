"""After a protest, a doubt or a correction: stand by the answer, shorten it, or answer anew."""

from msgspec.structs import replace

from kgbot.dialogue.consult.blocks import Block
from kgbot.dialogue.explain.for_patients import cited_in
from kgbot.dialogue.last_reply import about_last
from kgbot.dialogue.outcome import Dialogue, Outcome
from kgbot.dialogue.repair.protests import Protest
from kgbot.dialogue.repair.queries import (
    as_told,
    asked_again,
    has_own_question,
    is_idle,
)
from kgbot.dialogue.responding import respond
from kgbot.dialogue.say.wording import message
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack, gravest


def repaired(
    reader: Reader, dialogue: Dialogue, protest: Protest, plain: Outcome, now: float
) -> Outcome:
    """A message about the conversation itself: its rest is answered, or the last question anew."""
    pack, outcome = reader.pack, plain
    if plain.turn.urgency in DANGERS and not protest.dismissed:
        return plain
    if defence := defended(pack, dialogue, protest.rest, plain):
        return defence
    if protest.effects:
        heeding = replace(dialogue, state=protest.heeded(dialogue.state))
        outcome = respond(reader, heeding, protest.rest, now)
    if outcome.turn.urgency in DANGERS:
        return outcome
    if "briefly" in protest.effects and dialogue.state.inquiry:
        return plain  # it explains its own questions
    if "briefly" in protest.effects:
        return in_short(pack, dialogue, protest, outcome)
    if anew := answered_anew(reader, dialogue, protest, outcome, now):
        return anew
    if not (protest.effects and dialogue.last):
        return outcome
    if not protest.rest.text.is_chinese:
        apology = message(pack, "ask_again")
        return about_last(pack, dialogue, dialogue.last, protest.rest, apology)
    return opened_with(outcome, message(pack, protest.opening))


def defended(pack: Pack, dialogue: Dialogue, parsed: Parsed, plain: Outcome) -> Outcome | None:
    """A doubt that brings no new subject gets the last answer in short, with its sources."""
    last = dialogue.last
    if "doubted" not in parsed.effects or not (last and last.rules and dialogue.gist):
        return None
    known = {fact.name for fact in last.facts} | {pack.settings.background}
    if plain.turn.urgency != "routine" or any(
        m.amount or (m.concept.role in ASKABLE and m.concept.name not in known)
        for m in parsed.mentions
    ):
        return None
    sources = pack.ontology.sources.values()
    conventions = tuple(source.document for source in sources if source.status == "convention")
    cited = [source for source in cited_in(last) if not source.startswith(conventions)]
    if not cited:
        return None
    words = message(pack, "stands_by", 原话=dialogue.gist, 名称="；".join(cited))
    return about_last(pack, dialogue, last, parsed, words)


def answered_anew(
    reader: Reader, dialogue: Dialogue, protest: Protest, told: Outcome, now: float
) -> Outcome | None:
    """Memory and the record keep only what the patient really said, which is in `told`."""
    query, pack = dialogue.query, reader.pack
    if not (query and told.heard) or has_own_question(told.answers) or told.turn.blocks:
        return None
    again = asked_again(reader, query, protest, told.heard[1], told.turn.explanation, now)
    if again is None:
        return None
    anew = respond(reader, replace(dialogue, state=again.state), protest.rest, now, again.question)
    turn, kept = anew.turn, anew.dialogue
    is_as_urgent = gravest([turn.urgency, told.turn.urgency]) == turn.urgency
    if not (is_as_urgent and again.is_worth(pack, turn.reply, turn.explanation)):
        return None
    state = again.rejoined(told.dialogue.state, kept.state)
    query = kept.query and replace(kept.query, first_turn=query.first_turn)
    last = as_told(turn.explanation, again, turn.text)
    kept = replace(kept, state=state, query=query, last=last)
    anew = replace(anew, turn=replace(turn, explanation=last), dialogue=kept, heard=told.heard)
    return anew if turn.urgency in DANGERS else opened_with(anew, message(pack, again.opening))


def in_short(pack: Pack, dialogue: Dialogue, protest: Protest, outcome: Outcome) -> Outcome:
    """The gist of the answer to its own question, or else of the last reply."""
    turn, gist = outcome.turn, outcome.dialogue.gist
    is_new = any(m.concept.role not in ("aspect", "signal") for m in protest.rest.mentions)
    if turn.blocks or (is_new and not has_own_question(outcome.answers)):
        return outcome
    if turn.status == "answered" and not is_idle(pack, turn.explanation):
        return replace(outcome, turn=replace(turn, reply=gist or turn.reply, choices=[]))
    if is_new or not dialogue.last:
        return outcome
    words = message(pack, "in_short", 原话=dialogue.gist) if dialogue.gist else ""
    words = words or message(pack, "ask_again")
    return about_last(pack, dialogue, dialogue.last, protest.rest, words)


def opened_with(outcome: Outcome, words: str) -> Outcome:
    turn = outcome.turn
    blocks = [Block(words), *turn.blocks] if turn.blocks else []
    return replace(outcome, turn=replace(turn, reply=words + turn.reply, blocks=blocks))
