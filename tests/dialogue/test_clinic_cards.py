"""What a clinic's card can do besides answering: be urgent, be about a symptom, add a note."""

import pytest

import kgbot
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.pack.problems import PackError

NOTE = "本院足病门诊在三楼 305 室。"
CARDS = f"""
cards:
  - id: my.foot_clinic
    question: 足病门诊在哪里
    say: {NOTE}
    attach_to: [danger.foot.*, danger.heart.*]
    source: local
  - id: my.snack
    question: 哪里能领糖果
    say: 护士站备有糖果，可以领来吃。
    involves: 经口
    attach_to: danger.hypo.*
    source: local
  - id: my.drip
    question: 带回家的留置针滑出来了怎么办
    wordings: [留置针掉出来了, 留置针脱了咋处理]
    say: 现在就按住针眼，今天回院处理。
    urgency: act_now
    source: local
  - id: my.fistula
    question: 透析的内瘘摸不到震颤了怎么办
    say: 请立即去急诊，或打 120。
    urgency: emergency
    source: local
  - id: my.numb_feet
    question: 脚麻在你们医院能做什么理疗
    about: 脚麻
    wordings: [脚发麻这里有理疗吗, 脚麻可以来做理疗不]
    say: 本院康复科周二下午有理疗。
    source: local
"""


def clinic(cards):
    files = {"pack.yaml": b"format: 2\nname: c", "rules/cards.yaml": cards.encode()}
    return kgbot.Bot(compile_layers(clinic_layers("c", files)))


@pytest.fixture(scope="module")
def say():
    bot = clinic(CARDS)

    def last_turn(*messages):
        conversation = bot.conversation()
        return [conversation.say(message) for message in messages][-1]

    return last_turn


def test_a_note_follows_a_danger_and_changes_nothing_else(say, talk):
    noted, plain = say("脚上破了个口子，流脓了"), talk("脚上破了个口子，流脓了")
    lines = noted.reply.split("\n")
    lines.remove(NOTE)
    assert ("\n".join(lines), noted.urgency) == (plain.reply, plain.urgency)
    assert noted.explanation.rules[-1].id == "my.foot_clinic"


def test_a_note_is_said_once_and_only_where_it_is_attached(say):
    assert say("足病门诊在哪里").reply == NOTE
    assert say("脚上破了个口子，足病门诊在哪里").reply.count(NOTE) == 1
    assert NOTE not in say("能吃苹果吗").reply
    assert NOTE not in say("脚上破了个口子，流脓了", "能吃苹果吗").reply


def test_a_veto_forbids_a_note(say):
    assert "护士站" in say("血糖3.2").reply
    assert "护士站" not in say("我爸血糖2.1，叫不醒").reply


def test_an_urgent_card_sets_the_urgency_of_its_own_turn_only(say):
    assert say("留置针掉出来了怎么办").urgency == "act_now"
    assert say("留置针掉出来了怎么办", "为什么").urgency == "act_now"
    later = say("透析的内瘘摸不到震颤了怎么办", "能吃苹果吗")
    assert (later.urgency, later.status) == ("routine", "answered")


def test_an_urgent_card_never_displaces_first_aid(say, talk):
    turn = say("血糖3.2。透析的内瘘摸不到震颤了怎么办")
    assert turn.reply.startswith(talk("血糖3.2").reply.split("\n")[0])
    assert turn.urgency == "emergency"


def test_a_card_about_a_symptom_answers_its_question_and_no_other(say):
    assert "康复科" in say("我两只脚发麻，你们这能做理疗吗").reply
    assert "康复科" not in say("脚麻是怎么回事").reply
    assert "康复科" not in say("腰疼可以来做理疗不").reply


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ("attach_to: danger.fot.wound", "danger.fot"),
        ("attach_to: talk.*, urgency: act_now", "紧急"),
    ],
)
def test_a_faulty_note_is_reported(keys, named):
    with pytest.raises(PackError, match=named):
        clinic(f"cards: [{{id: a, question: 班车几点开, say: 七点。, source: local, {keys}}}]")
