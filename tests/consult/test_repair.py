"""Messages about the conversation itself: dismissals, reminders, corrections and brevity."""

import pytest

import kgbot
from kgbot.bot import Conversation
from kgbot.dialogue.turn import Turn

BOT = kgbot.load()


def talk(*messages: str) -> tuple[Conversation, Turn]:
    chat = BOT.conversation()
    return chat, [chat.say(message) for message in messages][-1]


@pytest.mark.parametrize(
    ("messages", "says", "never"),
    [
        (["我吃二甲双胍 能喝酒吗", "说错了 我吃的是格列美脲"], "严重的低血糖", "二甲双胍"),
        (["我58岁 糖化7.6达标吗", "打错了 是85岁"], "7.6% 达标", "偏高"),
        (["空腹8.0高吗", "不是我 是我妈 她82了"], "8 达标", "偏高"),
        (["空腹6.8 高不高", "打错了 8.6"], "空腹 8.6", "6.8"),
        (["空腹7.5", "我没有糖尿病 就是体检查的"], "诊断线", "知道了"),
        (["苹果能吃吗", "说错了 是榴莲"], "榴莲要少吃", "苹果可以吃"),
        (["二甲双胍怎么吃", "我问的是阿卡波糖 不是二甲双胍"], "第一口饭", "缓释片"),
        (["二甲双胍有啥副作用", "不是问副作用 是问啥时候吃"], "随餐", "腹泻"),
        (["最近脚麻 能吃香蕉吗", "我没说我脚麻"], "香蕉", "神经"),
        (["怀孕28周", "空腹5.8高吗", "不是跟你说了我怀孕了吗"], "5.3", "没有把握"),
        (["空腹5.8正常吗", "我是孕妇啊"], "5.3", "记下了"),
        (["二甲双胍能吃吗", "我eGFR 22"], "不宜再用二甲双胍", "记下了"),
        (["二甲双胍有什么副作用", "太长了 看不懂"], "腹泻", "B12"),
        (
            ["eGFR 28 二甲双胍能吃吗", "不是我 是我妈 我自己肾功能正常 我能吃二甲双胍吗"],
            "照医嘱",
            "28",
        ),
        (["我是1型 血糖老高", "你咋老让我减肥 我是1型不是2型"], "胰岛素", "千卡"),
        (["愁得心慌 吃啥菜好", "不是真心慌 问你买啥菜"], "蔬菜", "120"),
        (["二甲双胍伤肾吗", "你是真的医生吗 说错了谁负责"], "不是医生", "更正"),
        (["糖化9.2 怎么办", "说简单点"], "内分泌科", "没听懂"),
    ],
)
def test_the_question_is_answered_as_it_was_meant(messages, says, never):
    reply = talk(*messages)[1].reply
    assert says in reply
    assert never not in reply


def test_news_that_changes_nothing_does_not_repeat_the_answer():
    assert "苹果" not in talk("苹果能吃吗", "我身高168")[1].reply


def test_a_question_answered_anew_tells_no_reading_twice():
    chat, _ = talk("空腹5.8正常吗", "我是孕妇啊")
    assert [fact.concept for fact in chat.state.state.facts].count("血糖") == 1


@pytest.mark.parametrize(
    ("messages", "urgency"),
    [
        (["苹果能吃吗", "不是问吃饭我爸叫不醒了"], "emergency"),
        (["苹果能吃吗", "不是问苹果我血糖3.1"], "act_now"),
        (["苹果能吃吗", "我没问医生就把胰岛素停了"], "see_doctor"),
        (["血糖3.2 心慌", "说简单点"], "act_now"),
        (["我是2型 能不打胰岛素吗", "说错了 是1型"], "act_now"),
    ],
)
def test_no_repair_hides_a_danger(messages, urgency):
    assert talk(*messages)[1].urgency == urgency
