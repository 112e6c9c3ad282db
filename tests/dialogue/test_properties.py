from hypothesis import given
from hypothesis import strategies as st

import kgbot
from kgbot.pack.model import DANGERS

BOT = kgbot.load()
PIECES = [
    *sorted(BOT.pack.lexicon.spellings.words)[::40],
    *"0123456789.，。 ？点不没我她十半个两多到-/\n",
    "血糖",
    "胸口",
]
MESSAGES = st.one_of(
    st.text(max_size=40), st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
)
DANGEROUS = [
    example.turns[0]
    for rule in BOT.pack.rulebook.rules.values()
    for example in rule.examples
    if rule.urgency in DANGERS and example.fires and len(example.turns) == 1
]


@given(st.lists(MESSAGES, min_size=1, max_size=3))
def test_any_text_gets_a_reply_whose_spans_slice_it(messages):
    chat = BOT.conversation()
    for text in messages:
        turn = chat.say(text)
        assert turn.reply
        assert not turn.failure
        for slot in (slot for act in turn.understood.acts for slot in act.slots):
            assert slot.value == ("?" if slot.start is None else text[slot.start : slot.end])


@given(st.sampled_from(DANGEROUS), st.sampled_from(["医生你好，{}", "{}。谢谢", "{}！！"]))
def test_courtesy_and_width_never_change_the_urgency(text, frame):
    wide = text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
    assert (
        BOT.conversation().say(frame.format(wide)).urgency == BOT.conversation().say(text).urgency
    )
