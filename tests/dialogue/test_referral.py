"""When a reply says how to reach a person."""

import re

import pytest

from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.forms import ContactForm, compiled
from kgbot.authoring.starter import starter_files
from kgbot.dialogue.say.referral import whom_to_ask

MISS, OTHER_MISS = "班车几点发车", "食堂在几楼"


@pytest.mark.parametrize(
    ("messages", "referral"),
    [
        (["我要找医生"], "earlier"),
        (["转人工"], "earlier"),
        (["有真人吗"], "earlier"),
        (["能联系护士吗"], "earlier"),
        (["苹果能吃吗", "没帮到我"], "earlier"),
        (["胰岛素笔有问题吗", "都不是"], "earlier"),
        (["空腹7.8高吗，我要找医生"], "this"),
        ([MISS, OTHER_MISS], "this"),
        ([MISS], ""),
        ([MISS, "苹果能吃吗", OTHER_MISS], ""),
        (["想咨询一下医生，二甲双胍怎么吃"], ""),
        (["血糖12，找医生，他让我加药"], ""),
        (["答非所问，我问的是能不能吃苹果"], ""),
    ],
)
def test_whom_to_ask_is_said_when_it_is_due(bot, talk, messages, referral):
    turn = talk(*messages)
    assert turn.referral == referral
    assert (whom_to_ask(bot.pack) in turn.reply and "打 120" in turn.reply) == bool(referral)


@pytest.mark.parametrize("messages", [["我爸叫不醒了，我要找医生"], ["我胸口疼", "转人工"]])
def test_an_emergency_is_sent_to_120_and_nowhere_else(bot, talk, messages):
    turn = talk(*messages)
    assert (turn.urgency, turn.referral) == ("emergency", "")
    assert whom_to_ask(bot.pack) not in turn.reply


def test_offered_questions_stay_last_and_can_be_picked(talk, vague):
    turn = talk(MISS, vague)
    assert turn.referral
    assert turn.reply.endswith(turn.choices[-2])
    assert talk(MISS, vague, "1").status == "answered"


def test_the_starters_contact_is_said_and_the_form_changes_it_in_place():
    files = starter_files("本院")
    files["rules/contact.yaml"] = re.sub(rb"#(?=  clinic_)", b"", files["rules/contact.yaml"])
    pack = compiled(files)
    assert re.search("010-12345678.*周一至周五 8:00", whom_to_ask(pack))

    writer = EntryWriter(files, pack)
    ContactForm(kind="contact", contact="护士站: 0101").write(writer)
    assert writer.files.keys() == files.keys()
    assert whom_to_ask(compiled(writer.files)).endswith("：护士站: 0101。")
