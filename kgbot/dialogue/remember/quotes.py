"""A figure that is quoted again (刚才那个3.2) is the earlier reading, and not a new one."""

from msgspec.structs import replace

from kgbot.dialogue.state import HOUR, RECALLED, Fact
from kgbot.nlu.parsed import Parsed

POINTERS = "<指着读数>"
REMINDERS = "<读数说过了>"
ANEW = "<新测的>"
LONGEST_AGO = 48 * HOUR
SAME_OCCASION = 6 * HOUR  # 半夜 and 昨晚 give only a rough time


def with_quotes_recalled(
    parsed: Parsed, memory: list[Fact], message: list[Fact], now: float
) -> tuple[list[Fact], list[Fact]]:
    """The memory and the message, with each quoted reading moved from the one to the other."""
    latest = [f for f in memory if f.amount and not f.superseded and now - f.time < HOUR]
    told = []
    for n, fact in enumerate(message):
        same = (f for f in reversed(memory) if is_same(f, fact) and f.superseded)
        old = next((f for f in same if now - f.time <= LONGEST_AGO), None)
        later = (f for f in message[n + 1 :] if f.concept == fact.concept)
        is_retold = any(is_same(last, f) for f in later for last in latest)
        if not (old and is_quoted(parsed, old, fact, now, is_retold)):
            told.append(fact)
            continue
        memory = [f for f in memory if f is not old]
        told.append(replace(old, clause=RECALLED))
    return memory, told


def is_same(old: Fact, new: Fact) -> bool:
    is_reading = bool(new.amount) and new.mode == "real" and not new.in_log
    return is_reading and (old.concept, old.person, old.amount) == (
        new.concept,
        new.person,
        new.amount,
    )


def is_quoted(parsed: Parsed, old: Fact, new: Fact, now: float, is_retold: bool) -> bool:
    """`is_retold` if the message goes on to the latest reading: 半夜3.5 早上9.7."""
    if new.clause == RECALLED:
        return False
    clause = parsed.clauses[new.clause]
    figures = {number.start for number in clause.numbers}
    if any(end in figures for _, end in parsed.hits.get(POINTERS, ())):
        return not parsed.says(ANEW, clause.start, clause.stop)
    is_past = now - new.time > HOUR and abs(new.time - old.time) < SAME_OCCASION
    is_marked = is_past or is_retold or REMINDERS in parsed.hits
    return is_marked and not parsed.says(ANEW, 0, clause.stop)
