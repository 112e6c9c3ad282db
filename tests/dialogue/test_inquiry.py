"""The symptom inquiry as a patient meets it."""

import re
from datetime import UTC, datetime, timedelta
from itertools import product

import msgspec
import pytest

from kgbot.dialogue.turn import Dialogue
from kgbot.pack.model import DANGERS

ANSWERS = ["有", "没有", "不清楚"]


def after(bot, *messages):
    conversation = bot.conversation()
    return conversation, [conversation.say(message) for message in messages]


def question(turn):
    return turn.reply.splitlines()[-1].rpartition("：")[2]


def test_every_complaint_is_answered_then_questioned_and_summed_up(bot):
    for (name, complaint), answer in product(bot.pack.inquiry.complaints.items(), ANSWERS):
        conversation, (turn,) = after(bot, complaint.example)
        assert (turn.status, turn.choices) == ("answered", ANSWERS), name
        assert len(turn.reply.splitlines()) > 1, name
        asked, put = [], []
        while turn.choices:
            asked.append(conversation.state.state.inquiry.asking)
            put.append(question(turn))
            turn = conversation.say("没有" if asked[-1] in complaint.dangers else answer)
        assert asked[: len(complaint.dangers)] == list(complaint.dangers), name
        assert len(set(put)) == len(put) <= 4, name
        if turn.urgency not in DANGERS:
            assert re.search("先排除.*不是诊断(?s:.*)科", turn.reply), name
            assert not re.search("[%％]|确诊为|您得了", turn.reply), name


def test_a_yes_to_any_danger_sign_ends_the_questions_with_urgent_advice(bot):
    for name, complaint in bot.pack.inquiry.complaints.items():
        for place in range(len(complaint.dangers)):
            turn = after(bot, complaint.example, *["没有"] * place, "有")[1][-1]
            assert turn.urgency in DANGERS, (name, place)
            assert "有" not in turn.choices


@pytest.mark.parametrize(
    "words",
    ["是的", "有点", "嗯", "好像有一点", "有啊都两天了", "嘴有点歪", "说话不太利索", "说话不太清",
     "手没什么劲", "有，不过嘴不歪", "刚才有，现在没了", "有，能吃西瓜吗"],
)  # fmt: skip
def test_a_yes_in_free_words_reaches_the_danger_rules(talk, words):
    turn = talk("头晕", words)
    assert turn.urgency == "emergency"
    assert turn.explanation.rules[0].id.startswith("danger.stroke")


@pytest.mark.parametrize(
    ("words", "status"),
    [
        *product(["好像没", "沒有", "都没有啊", "嘴不歪"], ["absent"]),
        *product(["手脚没问题", "手脚有劲", "对，没有", "没有，就是晕"], ["absent"]),
        *product(["没注意", "不知道", "这个我也说不好", "不知道算不算"], ["unsure"]),
    ],
)  # fmt: skip
def test_other_answers_lead_to_the_next_question(bot, words, status):
    conversation, turns = after(bot, "头晕", words)
    noted = {item.name: item.status for item in conversation.state.state.inquired}
    assert noted["卒中征象"] == status
    assert (turns[-1].status, turns[-1].reply) == ("asked", "现在有没有心慌、手抖、出冷汗？")


@pytest.mark.parametrize(
    "turns", [["看不清", "看得见"], ["水肿", "躺得平"], ["脚麻", "没有", "看了，没有"]]
)
def test_words_of_the_question_are_not_always_a_yes(talk, turns):
    turn = talk(*turns)
    assert (turn.urgency, turn.status) == ("routine", "asked")


def test_the_answers_decide_what_to_rule_out(talk):
    assert "1. 体位性低血压：依据是起身头晕" in talk("头晕", "没有", "没有", "有", "没有").reply
    assert "1. 耳石症" in talk("头晕，天旋地转的", "没有", "没有", "别问了").reply


def test_what_was_said_or_asked_is_not_asked_again(bot):
    _, turns = after(bot, "我在打胰岛素，有点头晕，不心慌", *["没有"] * 4, "脚麻")
    assert turns[1].reply == "现在有没有手抖、出冷汗？"
    assert not any("胰岛素" in question(turn) for turn in turns[:4])
    assert "破口" in question(turns[-1])  # the signs of a stroke have been asked about


def test_a_complaint_is_questioned_again_only_on_another_day(bot):
    conversation, _ = after(bot, "脚麻", "别问了")
    assert not conversation.say("脚麻").choices
    assert conversation.say("脚麻", datetime.now(UTC) + timedelta(days=2)).choices


@pytest.mark.parametrize("words", ["苹果能吃吗", "对了，空腹血糖7.8高吗", "嗯，苹果能吃吗"])
def test_a_change_of_subject_is_answered_without_nagging(talk, words):
    turn = talk("头晕", words)
    assert (turn.reply, turn.choices) == (talk(words).reply, [])


def test_a_side_question_keeps_the_open_one_but_not_for_a_murmur(talk):
    assert talk("头晕", "苹果能吃吗", "有").urgency == "emergency"
    assert talk("头晕", "苹果能吃吗", "嗯").urgency == "routine"


def test_an_answer_that_is_not_understood_gets_one_reminder(bot):
    _, turns = after(bot, "头晕", "三天了", "三天了")
    assert all(turn.choices and "120" in turn.reply for turn in turns)
    assert "？" not in turns[1].reply
    assert "手抖" in question(turns[2])


@pytest.mark.parametrize("words", ["好几年了", "吃着呢"])
def test_a_yes_about_a_lasting_state_is_none_to_a_danger_sign(talk, words):
    assert talk("脚麻", words).urgency == "routine"
    assert "在用二甲双胍" in talk("脚麻", "没有", "没有", "没有", words).reply


@pytest.mark.parametrize("words", [["啥意思"], ["你问这干嘛"], ["苹果能吃吗", "刚才你问什么"]])
def test_a_question_back_gets_the_reason_and_keeps_the_question_open(bot, words):
    _, turns = after(bot, "头晕", *words, "有")
    assert question(turns[-2]) == question(turns[0])
    assert turns[-1].urgency == "emergency"


@pytest.mark.parametrize("words", ["5.8", "还有点耳鸣"])
def test_a_figure_or_another_symptom_is_answered_and_the_inquiry_goes_on(talk, words):
    turn = talk("头晕", "没有", words)
    assert (turn.status, turn.choices) == ("answered", ANSWERS)


def test_telling_of_another_finding_is_no_yes_to_the_one_that_was_asked(bot):
    _, turns = after(bot, "腿肿了", "没有", "没有", "不清楚", "下午肿得厉害")
    assert "眼皮肿" in question(turns[-2])
    assert "傍晚肿得重" in turns[-1].reply
    assert "眼皮肿" not in turns[-1].reply


def test_what_only_a_test_rules_out_is_named_whatever_the_answers(talk):
    assert "周围神经病变" in talk("脚麻", *["没有"] * 4).reply
    assert "视网膜病变" in talk("看不清", "没有", "没有", "有", "没有").reply


@pytest.mark.parametrize(
    "turns",
    [["血糖3.2，头晕"], ["血糖3.2", "脚麻"], ["糖尿病会头晕吗"], ["脚麻能治好吗"], ["怀孕了脚肿"]],
)
def test_no_question_before_first_aid_or_without_a_vague_complaint(talk, turns):
    assert not talk(*turns).choices


def test_a_bare_no_does_not_quieten_a_later_danger(talk):
    assert talk("胸口不得劲").urgency in DANGERS
    assert talk("老出汗", "没有", "胸口不得劲").urgency in DANGERS


def test_a_mistaken_yes_can_be_taken_back_but_only_in_so_many_words(talk):
    assert talk("头晕", "有", "点错了").reply == "现在有没有心慌、手抖、出冷汗？"
    assert "答错了" in talk("头晕", "嗯").reply
    assert talk("头晕", "嗯", "答错了").urgency == "routine"
    assert talk("头晕", "有", "没有").urgency == "emergency"
    assert talk("头晕", "有，嘴歪了", "点错了").urgency == "emergency"


def test_a_relatives_complaint_stays_theirs(bot):
    _, turns = after(bot, "我妈头晕", "我不清楚", "有")
    assert turns[1].reply.startswith("妈妈")
    assert {rule.person for rule in turns[2].explanation.rules} == {"妈妈"}
    assert turns[2].urgency == "act_now"


def test_why_shows_the_edges_and_the_answers(bot):
    chat = bot.conversation()
    for text in ("头晕", "没有", "没有", "有", "不知道"):
        chat.say(text)
    why = chat.why()
    assert "起身头晕" in chat.say("为什么").reply
    assert "体位性低血压 常见 起身头晕" in why
    assert "有 起身头晕 → 成立（问过，答的是有）" in why
    assert "rules/inquiry/complaints.yaml" in why
    _, turns = after(bot, "头晕", "为什么", "没有")
    assert "危险征象" in turns[1].reply
    assert turns[1].choices == turns[2].choices == ANSWERS


def test_an_inquiry_survives_being_stored(bot):
    conversation, _ = after(bot, "脚麻", "没有")
    stored = msgspec.json.decode(msgspec.json.encode(conversation.state), type=Dialogue)
    assert bot.conversation(stored).say("有").explanation.rules[0].id == "danger.foot.wound"


def test_a_rules_question_offers_its_answers(talk):
    assert talk("血糖8.6高吗").choices[:3] == ["空腹", "餐前", "餐后"]
    assert talk("血糖8.6高吗", "餐后").choices == ANSWERS
    assert talk("血糖8.6高吗", "餐后", "好像没").reply == talk("血糖8.6高吗", "餐后", "没有").reply


def test_a_clinic_can_regrade_and_disable(make_bot):
    edit = """
        complaints:
          头晕: {amend: true, dangers: [], causes: {常见: [贫血], 少见: [甲减]}}
        disable: {complaints: [脚麻]}
    """
    bot = make_bot({"rules/inquiry.yaml": edit})
    assert "气短" in question(bot.conversation().say("头晕"))
    assert not bot.conversation().say("脚麻").choices
