from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import msgspec
import pytest

from kgbot.dialogue import responding
from kgbot.dialogue.state import MAX_FACTS
from kgbot.dialogue.turn import MAX_MESSAGE, Dialogue

NOW = datetime(2027, 1, 2, 8, tzinfo=UTC)


def spoke(turn):
    return [rule.id for rule in turn.explanation.rules]


@pytest.mark.parametrize(
    "told",
    [
        ["我妈有点迷糊 能吃苹果吗", "早上起来13.6", "她在刷牙"],
        ["我爸叫不醒了", "我胸口疼"],
        ["吃格列美脲 血糖3.1", "现在5.8", "血糖3.3"],
        ["我爸抽搐了", "已经打了120", "还要做什么"],
    ],
)
def test_the_cancel_button_clears_the_emergency_that_it_stands_under(bot, told):
    chat = bot.conversation()
    *_, alarm = (chat.say(text, NOW) for text in told)
    assert alarm.urgency == "emergency"
    assert spoke(chat.say(alarm.choices[-1], NOW)) == ["talk.withdrawn"]
    assert chat.say("苹果能吃吗", NOW).urgency == "routine"
    assert chat.say("我爸叫不醒了", NOW).urgency == "emergency"


def test_a_danger_stays_open_until_it_expires(bot):
    chat = bot.conversation()
    chat.say("胸口疼", NOW)
    assert chat.say("那我先睡了", NOW + timedelta(minutes=5)).urgency == "emergency"
    assert chat.say("苹果能吃吗", NOW + timedelta(days=10)).urgency == "routine"


def test_a_new_reading_closes_a_low(talk):
    assert talk("血糖3.2", "可乐能喝吗").urgency == "act_now"
    assert talk("血糖3.2", "现在6.1了", "苹果能吃吗").urgency == "routine"


def test_a_general_question_does_not_turn_into_a_danger_later(talk):
    assert talk("酮症酸中毒严重吗", "苹果能吃吗").urgency == "routine"


def test_a_danger_to_one_person_outlives_a_change_of_subject(talk):
    assert talk("我妈叫不醒", "我自己有痛风").urgency == "emergency"


def test_facts_belong_to_their_person(talk):
    assert "danger.avoid.illness" in spoke(talk("我妈有心衰", "她能吃吡格列酮吗"))
    assert "danger.avoid.illness" not in spoke(talk("我妈有心衰", "我自己能吃吡格列酮吗"))
    assert "danger.avoid.illness" in spoke(talk("我妈有心衰", "我有痛风", "我妈能吃吡格列酮吗"))


def test_lists_add_up(talk):
    turn = talk("我在吃拜唐苹", "还吃着达美康", "血糖3.3")
    assert {"danger.hypo.acarbose", "danger.hypo.relapse"} <= set(spoke(turn))


@pytest.mark.parametrize("ending", ["拜唐苹已经停了", "我没有在用拜唐苹", "说错了，是格华止"])
def test_a_drug_can_be_taken_back(talk, ending):
    assert "danger.hypo.acarbose" not in spoke(talk("我在吃拜唐苹", ending, "血糖3.3"))


def test_a_correction_keeps_the_timing(fact):
    corrected = fact("血糖", "空腹8.5", "打错了，是5.8")
    assert (corrected.value, corrected.tags) == ("5.8 mmol/L", ("空腹",))


def test_a_correction_of_person_moves_the_facts(fact):
    assert fact("痛风", "有痛风", "说错了，不是我，是我妈").person == "妈妈"


def test_a_short_answer_reopens_the_question_even_after_an_aside(talk):
    turn = talk("肌酐210 还能吃二甲双胍吗", "谢谢", "26")
    assert "danger.avoid.kidney" in spoke(turn)


def test_ellipsis_and_pronouns(talk):
    assert "葡萄" in talk("梨能吃吗", "那葡萄呢").reply
    assert "芒果" in talk("芒果能吃吗", "一次吃多少").reply
    assert "腹胀" in talk("医生开了拜唐苹", "它有什么副作用").reply


def test_each_question_is_answered_or_admitted(talk):
    reply = talk("苹果能吃吗？阿卡波糖什么时候吃？高铁票咋退？").reply
    assert all(words in reply for words in ("苹果", "阿卡波糖", "回答不了"))


def test_why_explains_without_changing_the_state(bot):
    chat = bot.conversation()
    first = chat.say("血糖3.2")
    state, second = chat.state, chat.say("为什么")
    assert "低血糖界值 3.9" in second.reply
    assert (second.urgency, second.explanation) == ("act_now", first.explanation)
    assert chat.state == state


@pytest.mark.parametrize("text", ["", "  \n", "what is this", "😀😀", "{{ 7*7 }}", "\ud800"])
def test_input_that_is_not_chinese_gets_a_reply(talk, text):
    turn = talk(text)
    assert (turn.status, turn.failure) == ("unknown", "")
    assert "中文" in turn.reply


def test_a_message_past_the_limit_still_says_when_to_call(talk):
    assert "120" in talk("好" * (MAX_MESSAGE + 1)).reply
    assert talk("天气好。" * 2490 + "我妈叫不醒").urgency == "emergency"


def test_a_failure_is_reported_as_one(talk, monkeypatch):
    monkeypatch.setattr(responding, "triage", lambda *_: 1 / 0)
    turn = talk("血糖3.2")
    assert turn.failure == "ZeroDivisionError"
    assert "出错" in turn.reply
    assert "120" in turn.reply


def test_state_is_bounded_and_survives_a_round_trip(bot):
    chat = bot.conversation()
    chat.say("我在吃拜唐苹", NOW)
    for n in range(2 * MAX_FACTS):
        chat.say(f"空腹血糖6.{n % 10}", NOW)
    assert len(chat.state.state.facts) <= MAX_FACTS
    restored = msgspec.json.decode(msgspec.json.encode(chat.state), type=Dialogue)
    assert restored == chat.state
    assert "danger.hypo.acarbose" in spoke(bot.conversation(restored).say("血糖3.2", NOW))


def test_conversations_share_nothing(bot):
    def converse(drug):
        chat = bot.conversation()
        chat.say(f"我在吃{drug}", NOW)
        return chat.say("血糖3.3", NOW).reply

    drugs = ["拜唐苹", "达美康", "格华止"] * 20
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(converse, drugs)) == list(map(converse, drugs))


@pytest.mark.parametrize(
    "messages",
    [
        ["我经常脚麻 左眼看不见了"],
        ["我以前得过酮症 胸口疼得厉害"],
        ["以前低血糖过 胸口疼得厉害"],
        ["上吐下泻 水都喝不进 血糖已经正常了"],
        ["水都喝不进 上周刚出院"],
        ["如果胸口疼出冷汗怎么办", "我现在就是这样"],
        ["嘴歪了说话不清是什么"],
        ["家里养了猫 血糖25 吐了好几次"],
        ["胸口疼得跟那次心梗一样 出冷汗"],
        ["连测两次都是HI"],
        ["仪器显示HI是啥意思 我有点恶心"],
    ],
)
def test_context_does_not_explain_away_an_emergency(talk, messages):
    assert talk(*messages).urgency == "emergency"


def test_a_correction_of_timing_retimes_the_reading(fact):
    assert "餐后" in fact("血糖", "空腹8.5", "不对，是饭后测的").tags


def test_ellipsis_asks_the_same_of_another_kind_of_person(talk):
    assert "5.3" in talk("空腹血糖多少算正常", "那孕妇呢").reply


def test_a_question_is_heard_through_its_story(talk):
    story = talk("我爷爷不敢喝蜂蜜水，一直在吃药，糖尿病会遗传吗")
    assert "遗传" in story.reply
    assert story.status == "answered"


def test_an_unanswered_question_is_admitted_first(talk):
    turn = talk("我每天跳广场舞，高铁票咋退？")
    assert turn.status != "answered"
    assert "回答不了" in turn.reply.splitlines()[0]


def test_a_question_that_is_admitted_is_not_also_answered(talk):
    turn = talk("草莓味的牙膏含氟吗")
    assert turn.status != "answered"
    assert "可以吃" not in turn.reply


def test_a_danger_that_was_only_supposed_can_be_taken_back(talk):
    assert talk("胰岛素打多了", "我是说如果").urgency == "routine"


def test_new_history_reopens_the_last_question(talk):
    assert "嘌呤" in talk("生蚝能吃吗", "我有痛风，能吃吗").reply
    assert "danger.avoid.illness" in spoke(talk("艾可拓效果好吗", "我有心衰 能用吗"))
