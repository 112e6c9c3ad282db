"""What a message's shape says: the markers of a list, and the yes or no in a form's rows."""

import re
from itertools import pairwise

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.parsed import Clause, Mention, Parsed, Presence
from kgbot.nlu.text import Span

ANSWERS: dict[str, Presence] = {"<填否>": "absent", "<填是>": "present"}
TICK, BOX = "√", "□"
# At the start of an item: 1. 1、 1) (1), or in a numbered run even a bare 1.
MARKER = re.compile(
    r"(?:^|(?<=[\n ,。;:?!])|(?=\()|(?<=[^!-~])(?=\d\d?[.、][^!-~]))"
    r"(\(?)(\d\d?)(\)[.、]?|[.、,:。]|(?![\d/~%-])) ?"
)
DECIMAL = re.compile(r"\d+\.\d")
LEAD_IN = re.compile(r"(?: ?\([^()\n]{1,16}\)){1,2}[ :=|]*|[ :=|]+")
FORM_SEPARATORS = ":(=-—"
LONGEST_LABEL = 24  # characters


def list_markers(text: str, unit: re.Pattern[str]) -> list[Number]:
    """A doubtful marker (the 1. of 1.2型糖尿病) counts only in a run with a plain one."""
    found = [m for m in MARKER.finditer(text) if text[m.end() : m.end() + 1].strip()]
    found = [m for m in found if m[3] or not unit.match(text, m.end(2))]
    runs: list[list[re.Match[str]]] = []
    for match in found:
        if runs and int(match[2]) == int(runs[-1][-1][2]) + 1 and is_like(runs[-1][-1], match):
            runs[-1].append(match)
        elif match[2] == "1" or is_plain_marker(match):
            runs.append([match])
    return [
        Number(*match.span(), 0, 0, kind="marker")
        for run in runs
        if any(map(is_plain_marker, run)) or (run[1:] and all(map(opens_words, run)))
        for match in run
    ]


def is_like(first: re.Match[str], second: re.Match[str]) -> bool:
    return first[3] == second[3] or opens_words(second)


def opens_words(match: re.Match[str]) -> bool:
    following = match.string[match.end()]
    return following.isalpha() or following == "\0"  # a name


def is_plain_marker(match: re.Match[str]) -> bool:
    text, start = match.string, match.start()
    if match[3].startswith(")"):
        return start == 0 or not text[start - 1].isalpha() if match[1] else opens_line(match)
    is_first = opens_line(match) or (match[2] == "1" and text[start - 1] in ":,。")
    if not is_first or match[3] not in (".", "、"):
        return False
    return opens_words(match) or bool(DECIMAL.match(text, match.end()) and match[2] == "1")


def opens_line(match: re.Match[str]) -> bool:
    return match.start() == 0 or match.string[match.start() - 1] in "\n;"


def blanked(text: str, markers: list[Number]) -> str:
    for marker in markers:
        text = text[: marker.start] + "\n" * (marker.end - marker.start) + text[marker.end :]
    return text


def lead_ins(text: str, numbers: list[Number]) -> list[Span]:
    starts = {number.start for number in numbers}
    return [match.span() for match in LEAD_IN.finditer(text) if match.end() in starts]


def fill_forms(parsed: Parsed) -> None:
    """In 胸痛：无 and 是否怀孕 是, the row's last word says whether its label is so."""
    text, clauses = parsed.text.folded, parsed.clauses
    words = [
        (a, b, status) for name, status in ANSWERS.items() for a, b in parsed.hits.get(name, ())
    ]
    answers = {end: (start, status) for start, end, status in sorted(words, reverse=True)}
    for start, end, status in words:
        if text[start - 1 : start] == TICK and BOX in text:  # 胸痛 □是 √否
            line = next(clause.line for clause in clauses if clause.end >= end)
            for mention in (m for c in clauses if c.line == line for m in filled_in(c, start)):
                mention.status = status
    rows = []
    for before, clause in pairwise([None, *clauses] if answers else ()):
        assert clause is not None
        stop = clause.start + len(text[clause.start : clause.stop].rstrip(")"))
        if (answer := answers.get(stop)) is None or BOX in text:
            continue
        start, status = answer
        if start > clause.start and text[start - 1] in FORM_SEPARATORS:
            rows.append((clause, clause, status, True))
        elif before and not text[clause.start : start].strip(FORM_SEPARATORS):
            is_marked = text[before.stop - 1] == ":" or start > clause.start
            if is_marked or (before.line == clause.line and is_label(before, text)):
                closed = clause.ends_sentence or clause is clauses[-1]
                rows.append((before, clause, status, is_marked or closed))
    for label, value, status, is_sure in rows:
        if is_sure or len(rows) > 1:
            for mention in filled_in(label, value.stop - 1):
                mention.status, mention.mode = status, "real"
            for clause in (label, value):
                clause.mentions = [m for m in clause.mentions if m.concept.role != "aspect"]
                clause.is_question = False


def is_label(clause: Clause, text: str) -> bool:
    """胸痛 heads a row, even after 我填的：, but 我爸现在胸口疼 tells of someone."""
    start = max(clause.start, text.rfind(":", clause.start, clause.stop))
    telling = [*clause.with_effect("person", "time"), *clause.with_role("thing")]
    return clause.stop - start <= LONGEST_LABEL and all(m.end <= start for m in telling)


def filled_in(label: Clause, answer: int) -> list[Mention]:
    """But for a pattern that has read the answer itself: 意识：无."""
    stated = label.with_role("finding", "treatment", "signal")
    return [mention for mention in stated if not mention.amount and mention.end <= answer]
