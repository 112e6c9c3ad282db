"""Which figures told after a low are new readings, and whose they are."""

import pytest

import kgbot

BOT = kgbot.load()
RECOVERED = ["我打甘精 血糖3.5", "现在5.8"]


def urgency_after(*messages: str) -> str:
    chat = BOT.conversation()
    return [chat.say(message) for message in messages][-1].urgency


@pytest.mark.parametrize(
    "message",
    ["刚才那个3.5算严重吗", "最低到3.5 会伤脑子吗", "不是量过了吗 3.5啊", "半夜3.5 早上5.8 咋回事"],
)
def test_a_quoted_low_is_not_treated_again(message: str) -> None:
    assert urgency_after(*RECOVERED, message) in ("routine", "see_doctor")


@pytest.mark.parametrize(
    "message",
    [
        "血糖3.5",
        "现在又是那个3.5",
        "跟你说了 我又低了 3.5",
        "用那个血糖仪测的3.5",
        "不是量过了吗 3.3啊",
        "刚才那个3.5 现在又心慌手抖",
    ],
)
def test_a_low_that_may_be_new_is_treated(message: str) -> None:
    assert urgency_after(*RECOVERED, message) == "act_now"


def test_a_quoted_low_stands_until_a_later_reading() -> None:
    assert urgency_after("血糖3.5", "刚才那个3.5算严重吗") == "act_now"


@pytest.mark.parametrize(
    ("retest", "urgency"),
    [("我测了下是5.6", "see_doctor"), ("我测了下是3.0", "act_now"), ("我自己是5.6", "act_now")],
)
def test_a_carers_retest_is_the_patients(retest: str, urgency: str) -> None:
    assert urgency_after("我儿子1型 血糖3.2", retest) == urgency


@pytest.mark.parametrize(
    ("message", "urgency"),
    [
        ("昨晚我老公低血糖叫不醒 120来推了糖 没住院", "see_doctor"),
        ("我爸叫不醒 昨天送医院输了糖就回家了", "emergency"),
        ("我爸叫不醒 在诊所输过糖 没住院", "emergency"),
        ("我爸叫不醒 汗也下去了", "emergency"),
    ],
)
def test_only_the_collapse_that_was_treated_is_over(message: str, urgency: str) -> None:
    assert urgency_after(message) == urgency
