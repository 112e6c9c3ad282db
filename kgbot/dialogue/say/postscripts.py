"""What is added to a finished reply: when to call for help, and a clinic's own notes."""

import fnmatch
from collections import defaultdict

from msgspec.structs import replace

from kgbot.dialogue.answer.cards import first_case
from kgbot.dialogue.decide.decision import Firing, apply_vetoes, candidates, fire, word
from kgbot.dialogue.decide.values import Truth
from kgbot.dialogue.explain.why import is_clinics
from kgbot.dialogue.inquiry.steering import Move
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import State
from kgbot.dialogue.triage import Triage
from kgbot.pack.folding import letters
from kgbot.pack.memo import per_pack
from kgbot.pack.model import DANGERS, Pack, Rule


def with_safety_net(pack: Pack, triage: Triage, move: Move) -> Move:
    """Add the first `net` rule that rests on this message."""
    reply, call = move.reply, message(pack, "emergency_call")
    if reply.urgency in DANGERS or call in reply.text:
        return move
    firings = (
        firing
        for evaluator in triage.evaluators
        for rule in candidates(pack, evaluator.person, triage.tracked.state)
        if rule.fallback == "net"
        for firing in fire(evaluator, rule)
        if firing.fresh
    )
    if (net := next(firings, None)) is None:
        return move
    word(net, asked=())
    return move if net.silence else with_line(move, net)


def with_notes(pack: Pack, move: Move, before: State, text: str) -> Move:
    """Add the cards that are attached to what has spoken. An open danger's are not repeated.

    A danger is also followed by the clinic's answer to these very words. Mere likeness will not
    do, nor will it during an emergency: the answer was written for someone less ill.
    """
    notes, vetoes = attached_cards(pack), dict[tuple[str, str], Truth]()
    is_asked = move.reply.urgency in DANGERS and not before.emergencies
    asked = own_wordings(pack).get(letters(pack, text)) if is_asked else None
    for leader in (firing for firing in move.reply.spoke if firing.fresh):
        for card in filter(None, [asked, *notes.get(leader.rule.id, ())]):
            if all(firing.rule.id != card.id for firing in move.reply.spoke):
                for note in first_case(leader.evaluator, card, asked=(card.id,))[:1]:
                    apply_vetoes(pack, note, leader.evaluator, vetoes)
                    move = move if note.silence else with_line(move, note)
    return move


@per_pack
def attached_cards(pack: Pack) -> dict[str, list[Rule]]:
    rules, attached = pack.rulebook.rules, defaultdict(list)
    for rule in rules.values():
        for pattern in rule.card.attach_to if rule.card else ():
            for leader in fnmatch.filter(rules, pattern):
                attached[leader].append(rule)
    return dict(attached)


@per_pack
def own_wordings(pack: Pack) -> dict[str, Rule]:
    """The clinic's cards, by the letters of each wording."""
    own = (rule for rule in pack.rulebook.rules.values() if is_clinics(rule.where.file))
    return {letters(pack, text): r for r in own if r.card for text in r.card.wordings}


def with_line(move: Move, firing: Firing) -> Move:
    """It stands before any closing question."""
    reply = move.reply
    lines = reply.text.split("\n")
    closing = reply.closing_lines or bool(move.asks)
    lines.insert(len(lines) - closing, "".join(firing.parts.values()))
    return replace(move, reply=replace(reply, text="\n".join(lines), spoke=[*reply.spoke, firing]))
