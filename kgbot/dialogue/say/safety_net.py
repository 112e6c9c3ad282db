"""The last word on a reply that raises no alarm: when to call for help, if it does not yet say."""

from msgspec.structs import replace

from kgbot.dialogue.attempt import Attempt
from kgbot.dialogue.decide.decision import candidates, fire, word
from kgbot.dialogue.inquiry.steering import Move
from kgbot.dialogue.say.wording import message
from kgbot.pack.model import DANGERS, Pack


def with_safety_net(pack: Pack, attempt: Attempt, move: Move) -> Move:
    """Add the first `net` rule that rests on this message, before any closing question."""
    reply, call = move.reply, message(pack, "emergency_call")
    if reply.urgency in DANGERS or call in reply.text:
        return move
    firings = (
        firing
        for evaluator in attempt.evaluators
        for rule in candidates(pack, evaluator.person, attempt.tracked.state)
        if rule.fallback == "net"
        for firing in fire(evaluator, rule)
        if firing.fresh
    )
    if (net := next(firings, None)) is None:
        return move
    word(net, asked=())
    if net.silence:
        return move
    attempt.firings.append(net)
    lines = reply.text.split("\n")
    lines.insert(len(lines) - bool(move.asks or reply.asking), "".join(net.parts.values()))
    return replace(move, reply=replace(reply, text="\n".join(lines), spoke=[*reply.spoke, net]))
