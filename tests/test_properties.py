"""What holds for any message: a reply, true spans, a storable state and a repeatable result."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.authoring.examples import NOON, all_examples
from kgbot.dialogue.turn import Dialogue
from tests.support.repeating import assert_batch_agrees, sample, transcript, transcripts

BOT = kgbot.load()
EXAMPLES = [one.turns for one in all_examples(BOT.pack)]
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


@given(CONVERSATIONS)
@example(["什么是胰岛素抵抗，怎么改善。后天要全麻", "肌酐88"])  # the question is answered anew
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


def test_threads_that_share_a_bot_get_what_one_thread_gets(bot):
    fresh, interval = kgbot.Bot(bot.pack), sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(16) as pool:
            together = list(pool.map(lambda messages: transcript(fresh, messages), sample(bot)))
    finally:
        sys.setswitchinterval(interval)
    assert together == transcripts(bot)


def test_the_hash_seed_changes_nothing(bot):
    """The wheel's tests compile the pack under another seed too."""
    command, env = [sys.executable, "-m", "kgbot", "batch"], os.environ | {"PYTHONHASHSEED": "1"}
    assert_batch_agrees(
        bot, lambda lines: subprocess.check_output(command, input=lines, env=env, encoding="utf-8")
    )
