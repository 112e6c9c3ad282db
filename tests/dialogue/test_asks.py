"""Each question in a message is answered by itself, and an answer is earned."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

import kgbot
from kgbot.pack.model import DANGERS

QUESTIONS = [
    "糖尿病能吃西瓜吗",
    "二甲双胍什么时候吃",
    "糖尿病会遗传吗",
    "胰岛素打在什么部位",
    "糖化血红蛋白多久查一次",
    "糖尿病脚麻怎么办",
    "降血糖的药有哪些",
    "糖尿病人能游泳吗",
    "妊娠糖尿病能喝豆浆吗",
    "血糖试纸怎么保存",
    "糖尿病肾病有什么症状",
    "糖尿病能治好吗",
]
JOINS = ["{}？{}？", "{}，{}", "{} {}", "{}？另外{}？", "1、{}\n2、{}"]
STORIES = [
    "大夫好，昨天空腹血糖6.1，{}？",
    "上个月去复诊，医生说还行。想问问{}",
    "我爱喝绿茶，晚上常打打牌，{}",
    "早上买了点梨和酸奶，顺便问下{}？",
    "{}？问了好几个人都说不清，谢谢",
    "同事天天去爬山，{}",
]


def opening(turn):
    return turn.reply.split("。")[0]


@given(st.sampled_from(QUESTIONS), st.sampled_from(QUESTIONS), st.sampled_from(JOINS))
def test_two_questions_get_the_answers_that_each_gets_alone(bot, first, second, join):
    assume(first != second)
    both = bot.conversation().say(join.format(first, second))
    places = [both.reply.index(opening(bot.conversation().say(q))) for q in (first, second)]
    assert places == sorted(places)
    assert [ask.status for ask in both.asks] == ["answered", "answered"]


@given(st.sampled_from(QUESTIONS), st.sampled_from(STORIES))
def test_a_story_does_not_change_the_answer(bot, question, story):
    alone = bot.conversation().say(question)
    assert opening(alone) in bot.conversation().say(story.format(question)).reply


def test_the_story_is_not_answered(talk):
    turn = talk("邻居每天跑步，西瓜能吃吗")
    assert [(ask.subjects, ask.aspect) for ask in turn.asks] == [(["西瓜"], "能否")]
    assert "跑步" not in turn.reply


def test_each_of_several_answers_is_tied_to_its_question(talk):
    turn = talk("西瓜能吃吗二甲双胍什么时候吃")
    assert [turn.text[ask.start : ask.end] for ask in turn.asks] == [
        "西瓜能吃吗",
        "二甲双胍什么时候吃",
    ]
    first, second = turn.reply.splitlines()
    assert first.startswith("“西瓜能吃吗”")
    assert second.startswith("“二甲双胍什么时候吃”")


def test_a_turn_is_answered_only_if_every_ask_is(talk):
    turn = talk("西瓜能吃吗？高铁票咋退？")
    assert [ask.status for ask in turn.asks] == ["answered", "unknown"]
    assert turn.status == "unknown"
    assert "“高铁票咋退”" in turn.reply


def test_understood_holds_the_asks_as_acts(talk):
    acts = talk("我在吃二甲双胍，为什么脚麻").understood.acts
    assert [(a.act, [s.value for s in a.slots]) for a in acts] == [
        ("Inform", ["二甲双胍"]),
        ("AskWhy", ["脚麻"]),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("降血糖的药有哪些", "二甲双胍"),
        ("餐前血糖不高，餐后反而高怎么回事", "餐后胰岛素"),
        ("餐后11.5会伤血管吗", "血管"),
        ("糖尿病肾病能喝绿豆汤么", "肾"),
        ("糖尿病是什么", "胰岛素"),
    ],
)
def test_the_question_is_answered_with_its_circumstance(talk, text, words):
    turn = talk(text)
    assert turn.status == "answered"
    assert words in turn.reply


def test_a_circumstance_that_nothing_heeds_is_named(talk):
    assert "有甲亢时可能另有讲究" in talk("有甲亢能打疫苗吗").reply


def test_no_advice_stands_beside_a_warning_against_it(talk):
    reply = talk("eGFR 25，二甲双胍能吃吗").reply
    assert "不宜" in reply
    assert "随餐" not in reply


def test_a_statement_is_not_taken_for_the_question_that_it_resembles(talk):
    assert talk("我是1型").reply.startswith("记下了")


def test_a_missing_subject_is_asked_for(talk):
    assert talk("做增强CT要停药吗").reply.endswith("？")
    assert "二甲双胍" in talk("做增强CT要停药吗", "二甲双胍").reply


def test_why_is_for_a_lay_reader(talk):
    why = talk("空腹8.2，血糖试纸怎么保存", "为什么").reply
    assert "血糖试纸怎么保存" in why
    assert "出处" in why
    assert not any(words in why for words in (".yaml", "care.", "读数", "→"))


def test_no_danger_rests_on_fitted_weights_or_cards(bot):
    bare = kgbot.Bot(replace(bot.pack, tallies={}, cards=type(bot.pack.cards)()))
    rules = (rule for rule in bot.pack.rulebook.rules.values() if rule.urgency in DANGERS)
    for text in (e.turns[0] for r in rules for e in r.examples if e.fires and not e.turns[1:]):
        assert bare.conversation().say(text).urgency == bot.conversation().say(text).urgency


CARDS = """
concepts: {咳嗽: {is: 症状}, 哮喘: {is: 疾病}}
cards:
  - id: night
    question: 半夜咳嗽睡不着怎么办
    wordings: [夜里咳得睡不了觉咋整, 晚上躺下就咳嗽怎么办]
    not: [半夜饿得睡不着怎么办]
    say: 垫高枕头。
    cases: [{when: 有 哮喘, add: 备好吸入药。}]
    source: kgbot
  - id: day
    question: 白天咳嗽停不下来怎么办
    about: [咳嗽]
    say: 多喝水。
    source: kgbot
  - {id: bus, question: 班车几点发车, wordings: [班车什么时候开], say: 八点。, source: kgbot}
"""


@pytest.fixture
def chat(make_pack):
    return kgbot.load(make_pack({"rules/a.yaml": CARDS}, "language")).conversation()


def test_a_card_is_reached_by_other_words_and_says_which_it_was_like(chat):
    turn = chat.say("请问班车几点开")
    assert (turn.reply, turn.asks[0].id) == ("八点。", "bus")
    assert turn.asks[0].nearest.startswith("班车")


def test_the_first_case_that_holds_adds_to_the_answer(chat):
    chat.say("我有哮喘")
    assert chat.say("半夜咳嗽睡不着怎么办").reply == "垫高枕头。备好吸入药。"


def test_a_near_miss_or_a_missing_subject_is_not_captured(chat):
    assert chat.say("半夜饿得睡不着怎么办").status != "answered"
    assert "多喝水" not in chat.say("白天打嗝停不下来怎么办").reply


def test_a_likely_question_is_offered_and_can_be_chosen(chat):
    turn = chat.say("躺下睡不了怎么办")
    assert (turn.status, turn.choices) == ("asked", ["半夜咳嗽睡不着怎么办", "都不是"])
    assert "垫高" not in turn.reply
    assert chat.say("第一个").reply == "垫高枕头。"


def test_an_offer_that_was_turned_down_is_not_made_again(chat):
    offered = chat.say("躺下睡不了怎么办").choices[0]
    assert offered not in chat.say("都不是").reply


def test_an_answer_that_was_turned_down_is_dropped(chat):
    assert chat.say("半夜咳嗽停不下来怎么办").status == "answered"
    first = chat.state.state.last_ask.answer
    again = chat.say("不是问这个，我是说半夜咳嗽停不下来怎么办")
    assert first not in [rule.id for rule in again.explanation.rules]


def test_a_vetoed_card_is_neither_said_nor_offered(make_pack):
    veto = "vetoes: {哮喘另说: {when: 有 哮喘, forbids: night}}"
    chat = kgbot.load(make_pack({"rules/a.yaml": CARDS + veto}, "language")).conversation()
    chat.say("我有哮喘")
    turn = chat.say("半夜咳嗽睡不着怎么办")
    assert "垫高" not in turn.reply
    assert "半夜咳嗽睡不着怎么办" not in turn.choices


def test_an_amendment_adds_a_wording_and_keeps_the_rest(make_bot):
    card = "cards: [{id: basics.cure, amend: true, wordings: [这甜病能断根不]}]"
    chat = make_bot({"rules/a.yaml": card}).conversation()
    assert [chat.say(q).asks[0].id for q in ("这甜病能断根不", "糖尿病能治好吗")] == [
        "basics.cure"
    ] * 2


@pytest.mark.parametrize("name", ["紫晶蜜罗果", "星云脆脆果"])
def test_an_unknown_name_earns_no_card_by_one_character(bot, name):
    assert bot.conversation().say(f"糖尿病能吃{name}吗").status != "answered"
