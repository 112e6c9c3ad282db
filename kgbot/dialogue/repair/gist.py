"""A reply in short: its verdicts, and what must be done."""

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.say.reply import SENTENCE, Reply

ENDS = tuple("。！？”")
MOST_VERDICTS = 3
LONG_SENTENCE = 45  # characters


def gist_of(reply: Reply) -> str:
    """It keeps every warning and the pressing step, but at most one routine line of a section."""
    spoke = [firing for firing in reply.spoke if firing.rule.fallback != "last"]
    said = [f for f in spoke if "verdict" in f.parts or "first_aid" in f.parts]
    said.sort(key=lambda firing: reply.text.find(lead_of(firing)) % (len(reply.text) + 1))
    routine_lines = [f for f in said if f.rule.line and not is_pressing(f)]
    left_out = routine_lines[0 if any(map(is_pressing, said)) else 1 :]
    said = [firing for firing in said if firing not in left_out]
    verdicts = [lead_of(f) for n, f in enumerate(said) if n < MOST_VERDICTS or advises_against(f)]
    verdicts = [words if words.endswith(ENDS) else f"{words}。" for words in verdicts]
    steps = [f.parts["next_step"] for f in spoke if "next_step" in f.parts and is_pressing(f)]
    return "".join(dict.fromkeys([*verdicts, *steps[:1]]))


def advises_against(firing: Firing) -> bool:
    return firing.rule.act == "AdviceNot" and not firing.rule.line


def is_pressing(firing: Firing) -> bool:
    return firing.rule.urgency != "routine"


def lead_of(firing: Firing) -> str:
    words = firing.parts.get("first_aid") or firing.parts["verdict"]
    if is_pressing(firing) and not firing.rule.line:
        return words
    first = next(iter(SENTENCE.findall(words)), words)
    clause, parted, _ = first.partition("；")
    is_cut = parted and len(first) > LONG_SENTENCE and not advises_against(firing)
    return f"{clause}。" if is_cut else first
