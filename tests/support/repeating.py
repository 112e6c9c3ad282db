"""Conversations that must come out the same in any thread and any process."""

import json
from functools import cache

import msgspec

from kgbot.authoring.examples import NOON, all_examples


def sample(bot):
    examples = [example.turns for example in all_examples(bot.pack)]
    return [sum(examples[n : n + 3], ()) for n in range(0, len(examples), 25)]


def transcript(bot, messages):
    chat = bot.conversation()
    return msgspec.json.encode([chat.say(text, NOON) for text in messages]).decode()


@cache
def transcripts(bot):
    return [transcript(bot, messages) for messages in sample(bot)]


def assert_batch_agrees(bot, batch):
    """`batch` runs `kgbot batch` on some input, and gives its output."""
    requests = (json.dumps({"turns": turns, "now": NOON.isoformat()}) for turns in sample(bot))
    answers = [json.loads(line)["turns"] for line in batch("\n".join(requests)).splitlines()]
    assert answers == list(map(json.loads, transcripts(bot)))
