"""The last word on a reply that raises no alarm: when to call for help, if it does not yet say."""

from msgspec.structs import replace

from kgbot.dialogue.decide.decision import candidates, fire, word
from kgbot.dialogue.inquiry.steering import Move
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.triage import Triage
from kgbot.pack.model import DANGERS, Pack


def with_safety_net(pack: Pack, triage: Triage, move: Move) -> Move:
    """Add the first `net` rule that rests on this message, before any closing question."""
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
    if net.silence:
        return move
    lines = reply.text.split("\n")
    closing = len(reply.offers) + bool(move.asks or reply.asking or reply.offers)
    lines.insert(len(lines) - closing, "".join(net.parts.values()))
    return replace(move, reply=replace(reply, text="\n".join(lines), spoke=[*reply.spoke, net]))
