"""Count what a pack's replies to real messages rest on, to put its review in order."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from kgbot.authoring.examples import NOON
from kgbot.authoring.reviewing.usage import Spoken, count_replies, usage_lines
from kgbot.bot import Bot
from kgbot.research.learning.corpus import DiachatDialogue, convert, rows
from kgbot.research.learning.writer import PackFile

COMMENT = """\
Written by `kgbot learn usage`. Each line counts the replies that rested on just these rules,
cards and rows. It orders the review, and changes no reply. A line with a lost id is left out."""


class Message(Struct, frozen=True):
    text: str


def learn_usage(bot: Bot, files: Sequence[Path]) -> list[PackFile]:
    lines = usage_lines(count_replies(bot.pack, replies(bot, files)))
    names = " ".join(file.name for file in files)
    return [PackFile("rules/review/usage.yaml", COMMENT, {"usage": {names: lines}}, block=True)]


def replies(bot: Bot, files: Sequence[Path]) -> Iterator[list[Spoken]]:
    """The patient's turns of a dialogue are said in one conversation."""
    for place, row in rows(files):
        if "utterances" in row:
            turns = convert(place, row, DiachatDialogue).utterances
            texts = [turn.text for turn in turns if turn.role == "User"]
        else:
            texts = [convert(place, row, Message).text]
        conversation = bot.conversation()
        for text in texts:
            rules = conversation.say(text, NOON).explanation.rules
            yield [Spoken(rule.id, rule.paths) for rule in rules]
