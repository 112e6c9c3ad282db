from kgbot.dialogue.diachat import as_published, diachat_view
from kgbot.dialogue.suggestions import Remark
from kgbot.nlu.acts import Act, Slot


def act(name, *slots):
    return Act(name, [Slot(*slot.split(" "), None, None) for slot in slots])


READINGS = act("Inform", "问题 时间 空腹", "问题 血糖值 6", "问题 时间 餐后", "问题 血糖值 11")
MOVES = [
    ("patient", [READINGS, act("AskForSure", "饮食 饮食名 粥")]),
    ("doctor", [act("Deny"), act("AdviceNot", "饮食 饮食名 粥")]),
    ("patient", [act("AskWhy")]),
    ("doctor", [act("Explanation", "饮食 效果 升糖快")]),
]


def test_acts_are_filed_by_domain_and_section():
    _, first, _, second = diachat_view(MOVES).utterances
    readings = [{"时间": "空腹", "血糖值": "6"}, {"时间": "餐后", "血糖值": "11"}]
    assert first.sys_state_init == {"问题": {"现状": readings}}
    assert first.sys_state["饮食"] == {"建议": [{"是否建议": "false", "饮食名": "粥"}]}
    assert second.sys_state_init == first.sys_state
    assert second.sys_state["饮食"]["解释"] == [{"效果": "升糖快"}]


def test_the_published_layout_mispairs_readings():
    state = diachat_view(MOVES, as_published).sys_state
    assert state["问题"]["现状"] == [{"时间": "空腹", "血糖值": "11"}, {"时间": "餐后"}]


def test_the_goal_is_done_as_it_is_said_and_gathers_its_answers():
    view = diachat_view(MOVES)
    assert view.goal[0] == {"current": ["问题", "时间", "空腹", False]}
    *_, sure, why = view.utterances[0].user_state
    assert (sure["AskForSure"]["done"], sure["AskForSure"]["sure"]) == (True, "")
    assert not why["AskWhy"]["done"]
    *_, sure, why = view.final_goal
    assert sure["AskForSure"]["sure"] == "Deny"
    assert why["AskWhy"]["why"] == [["饮食", "效果", "升糖快"]]


def test_a_conversation_and_a_transcript_give_the_same_patient_state(bot):
    text = "空腹血糖8.2，能吃西瓜吗"
    talked = bot.diachat([bot.conversation().say(text)])
    told = bot.diachat([Remark("patient", text)])
    assert talked.utterances[1].sys_state_init == told.sys_state
    assert told.sys_state["问题"]["现状"] == [{"时间": "空腹", "血糖值": "8.2"}]
    assert "建议" in talked.sys_state["饮食"]
