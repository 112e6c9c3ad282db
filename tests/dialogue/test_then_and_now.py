"""What is over raises no alarm, and what only sounds over still does."""

import pytest


@pytest.mark.parametrize(
    ("message", "urgency"),
    [
        ("去年打错过胰岛素 把门冬当甘精打了 早就没事了", "routine"),
        ("去年打错过胰岛素 今天又把门冬当甘精打了", "emergency"),
        ("以前打错过一次 把门冬当甘精打了 现在心慌手抖", "emergency"),
        ("这个月有三回测到2.8", "see_doctor"),
        ("这个月有三回测到2.8 现在2.9", "act_now"),
        ("最近有两次测到2.8 手抖出汗", "act_now"),
        ("妊娠糖尿病 孩子生下来三周了 胰岛素停了", "see_doctor"),
        ("孩子生下来十天了，胰岛素已经停了", "see_doctor"),
        ("1型 孩子生下来三周了 胰岛素停了", "act_now"),
        ("宝宝生下来三周了 确诊了糖尿病 胰岛素停了", "act_now"),
        ("以前的格列美脲还剩半盒 现在吃达美康", "routine"),
    ],
)
def test_urgency(talk, message, urgency):
    assert talk(message).urgency == urgency


@pytest.mark.parametrize("message", ["原来的诺和龙还在吃 有没有打架的", "跟原先吃的瑞格列奈冲突吗"])
def test_the_old_drug_beside_a_new_one_is_still_taken(talk, message):
    assert "瑞格列奈和氯吡格雷" in talk("医生给加了波立维", message).reply


def test_a_summary_is_asked_for_without_naming_the_doctor(talk):
    reply = talk("女 59 二型七年 吃二甲双胍", "把上面的整理成一段话").reply
    assert "病情小结" in reply
    assert "二甲双胍" in reply
