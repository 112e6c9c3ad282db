"""A reply in short: its verdicts, and what must be done."""

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.say.reply import SENTENCE, Reply

MOST_VERDICTS = 3
LONG_SENTENCE = 45  # characters


def gist_of(reply: Reply) -> str:
    """A warning is kept whole, and so is the step that makes the reply more than routine."""
    spoke = [firing for firing in reply.spoke if firing.rule.fallback != "last"]
    said = [f for f in spoke if "verdict" in f.parts or "first_aid" in f.parts]
    said.sort(key=lambda firing: reply.text.find(lead_of(firing)) % (len(reply.text) + 1))
    verdicts = [lead_of(f) for n, f in enumerate(said) if n < MOST_VERDICTS or is_warning(f)]
    steps = [f.parts["next_step"] for f in spoke if "next_step" in f.parts and is_pressing(f)]
    return "".join(dict.fromkeys([*verdicts, *steps[:1]]))


def is_warning(firing: Firing) -> bool:
    return firing.rule.act == "AdviceNot" and not firing.rule.line


def is_pressing(firing: Firing) -> bool:
    return firing.rule.urgency != "routine"


def lead_of(firing: Firing) -> str:
    words = firing.parts.get("first_aid") or firing.parts["verdict"]
    if is_pressing(firing) and not firing.rule.line:
        return words
    first = next(iter(SENTENCE.findall(words)), words)
    clause, parted, _ = first.partition("；")
    is_cut = parted and len(first) > LONG_SENTENCE and not is_warning(firing)
    return f"{clause}。" if is_cut else first
