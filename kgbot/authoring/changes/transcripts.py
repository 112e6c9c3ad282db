"""Read logged conversations: the input or output of `kgbot batch`, or plain lines of text."""

from datetime import UTC, datetime

import msgspec

from kgbot.authoring.changes.comparison import Transcript
from kgbot.pack.files.documents import decode
from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problems

MAX_LOG_BYTES = 200_000_000
NEXT_TURN = "//"  # between the messages of one conversation on a plain line
SHAPE = '每行写一句患者的话，或写成 {"turns": ["第一句", "第二句"]}'


class LoggedTurn(msgspec.Struct):
    text: str


class LoggedLine(msgspec.Struct):
    turns: list[str | LoggedTurn] = []
    text: str | None = None  # from `kgbot ask --json`
    now: datetime | None = None
    error: str | None = None  # a line that `kgbot batch` could not answer


def read_transcripts(file: str, content: bytes) -> list[Transcript]:
    """One for each line. Raises PackError, naming every line that cannot be read."""
    problems, transcripts = Problems(), []
    for number, line in enumerate(decode(file, content, problems).split("\n"), start=1):
        try:
            turns, now = read_line(line.strip())
        except (ValueError, RecursionError):
            problems.add(Where(file, number), "这一行读不懂", "syntax", SHAPE)
            continue
        if turns:
            times = (now.replace(tzinfo=now.tzinfo or UTC).timestamp(),) * len(turns) if now else ()
            transcripts.append(Transcript(turns, times, label=f"{file} 第 {number} 行"))
    if not transcripts and not problems:
        problems.add(Where(file, 1), "里面没有患者的话", "missing", SHAPE)
    if problems:
        raise PackError(problems)
    return transcripts


def read_line(line: str) -> tuple[tuple[str, ...], datetime | None]:
    if not line.startswith(("{", "[{", '["')):
        return tuple(filter(None, map(str.strip, line.split(NEXT_TURN)))), None
    logged = msgspec.json.decode(line, type=LoggedLine)
    turns = [turn if isinstance(turn, str) else turn.text for turn in logged.turns]
    turns += [logged.text] if logged.text else []
    if not turns and not logged.error:
        raise ValueError("no turns")
    return tuple(turns), logged.now
