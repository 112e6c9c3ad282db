"""What holds for any message: a reply, true spans, a storable state and a repeatable result."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.authoring.examples import NOON, all_examples
from kgbot.dialogue.turn import Dialogue

BOT = kgbot.load()
EXAMPLES = [example.turns for example in all_examples(BOT.pack)]
PIECES = [
    *sorted(dict(BOT.pack.lexicon.spellings.each()))[::40],
    *"0123456789.，。、～ ？点不没我她十半个两多到-/\n😭℃㎎３\u200b",
    "血糖",
    "胸口",
]
MESSAGES = st.one_of(
    st.text(max_size=40),
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.lists(st.sampled_from([turns[-1] for turns in EXAMPLES]), max_size=3).map("。".join),
)
CONVERSATIONS = st.lists(MESSAGES, min_size=1, max_size=4)
SAMPLE = [sum(EXAMPLES[n : n + 3], ()) for n in range(0, len(EXAMPLES), 25)]


def transcript(messages, bot=BOT):
    chat = bot.conversation()
    return msgspec.json.encode([chat.say(text, NOON) for text in messages]).decode()


@given(CONVERSATIONS)
def test_any_text_gets_a_reply_whose_spans_slice_it(messages):
    chat, heard = BOT.conversation(), {}
    for text in messages:
        turn = chat.say(text, NOON)
        heard.setdefault(chat.state.state.turn, text)  # 为什么 does not count as a turn
        assert turn.reply
        assert not turn.failure
        for slot in (slot for act in turn.understood.acts for slot in act.slots):
            assert slot.value == ("?" if slot.start is None else text[slot.start : slot.end])
        for finding in turn.understood.findings:
            assert all(0 <= start < end <= len(text) for start, end in finding.spans)
        for fact in turn.explanation.facts:
            said = heard[fact.turn]
            assert all(0 <= start < end <= len(said) for start, end in fact.spans)
            assert said[fact.spans[0][0] : fact.spans[-1][1]].startswith(fact.words)


@pytest.mark.parametrize("form", [msgspec.json, msgspec.msgpack], ids=["json", "msgpack"])
@settings(max_examples=60)
@given(CONVERSATIONS)
def test_a_stored_conversation_goes_on_as_if_never_stored(form, messages):
    chat, stored = BOT.conversation(), form.encode(Dialogue())
    for text in messages:
        resumed = BOT.conversation(form.decode(stored, type=Dialogue))
        assert resumed.say(text, NOON) == chat.say(text, NOON)
        stored = form.encode(resumed.state)


def test_threads_that_share_a_bot_get_what_one_thread_gets():
    fresh, interval = kgbot.Bot(BOT.pack), sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(16) as pool:
            together = list(pool.map(lambda messages: transcript(messages, fresh), SAMPLE))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(transcript, SAMPLE))


@pytest.mark.parametrize(("seed", "recompile"), [("1", False), ("2", True)])
def test_the_hash_seed_changes_nothing(seed, recompile, tmp_path):
    cache = {"KGBOT_CACHE": str(tmp_path)} if recompile else {}
    requests = (json.dumps({"turns": turns, "now": NOON.isoformat()}) for turns in SAMPLE)
    done = subprocess.run(
        [sys.executable, "-m", "kgbot", "batch"],
        input="\n".join(requests),
        env=os.environ | {"PYTHONHASHSEED": seed} | cache,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    answers = [json.loads(line)["turns"] for line in done.stdout.splitlines()]
    assert answers == [json.loads(transcript(messages)) for messages in SAMPLE]
