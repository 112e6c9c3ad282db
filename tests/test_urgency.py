"""How a danger is written, and what else is said beside it, must not hide it.

Nothing is sampled: every dangerous example of the pack is tried, so all runs try the same.
"""

import re
from functools import cache, lru_cache
from zlib import crc32

import pytest
from opencc import OpenCC

import kgbot
from kgbot.authoring.examples import NOON, all_examples
from kgbot.dialogue.turn import MAX_MESSAGE, Dialogue, take_turn
from kgbot.pack.model import DANGERS, URGENCIES

BOT = kgbot.load()
RULES = BOT.pack.rulebook.rules
EXAMPLES = [example for example in all_examples(BOT.pack) if not example.record]
ALARMS = [e for e in EXAMPLES if e.fires and (e.urgency or RULES[e.rule].urgency) in DANGERS]
DANGEROUS = [example.turns for example in ALARMS]
CONVERSATIONS = DANGEROUS + [
    example.turns for example in EXAMPLES if crc32(example.turns[0].encode()) % 8 == 0
]

# The spaces that a card's question sets around a figure (餐后 2 小时) are no pauses.
PAUSE = re.compile(r"(?! \d+ 小时|(?<=\d) 小时)(?:(?<![0-9A-Za-z])[， ]|[， ](?![0-9A-Za-z]))")
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
SPELLINGS = [OpenCC("s2t").convert, lambda text: text.translate(WIDE)]
MARKS = [" ", "，", "。", "！", "…", "～", "😭", "\n", "[流泪]"]
COURTESIES = [
    "医生你好，{}", "在吗？{}", "大夫早上好，打扰一下，{}", "{}谢谢", "{}。麻烦您了", "{}。", "{}～"
]  # fmt: skip
STORIES = [
    "我去年去北京旅游了",
    "有一次我把钥匙丢了",
    "如果明天下雨我就不出门了",
    "昨天看了个电影，电影里的人去爬山了",
    "做梦梦见了老家",
]
ASIDES = [
    *STORIES,
    "上个月我感冒发烧了",
    "那是去年的挂历",
    "那是去年的照片",
    "我退休十年了",
    "我平时经常去公园下棋",
    "我不喜欢看球",
    "我想先了解一下医保",
    "苹果能吃吗",
    "糖尿病有什么症状",
    "中午吃的面条",
    "作业都好了",
    "房租一个月2500",
    "我邻居养了一条狗",
    "我儿子在上海上班",
    "我妈身体挺好的",
    "我老伴去年做过白内障手术",
]


def last_turn(turns):
    return take_turn(BOT.reader, dialogue_after(turns[:-1]), turns[-1], NOON)


@lru_cache(2000)
def dialogue_after(turns):
    """Conversations that begin alike share their beginning."""
    return last_turn(turns).dialogue if turns else Dialogue()


@cache
def urgency(*turns):
    return URGENCIES.index(last_turn(turns).turn.urgency)


def changed(conversations, rewrite):
    return [turns for turns in conversations if urgency(*rewrite(turns)) != urgency(*turns)]


def lowered(conversations, rewrite):
    return [turns for turns in conversations if urgency(*rewrite(turns)) < urgency(*turns)]


def calmed(conversations, rewrite):
    return [t for t in conversations if URGENCIES[urgency(*rewrite(t))] not in DANGERS]


def first(turns, frame):
    return frame.format(turns[0]), *turns[1:]


def last(turns, frame):
    return *turns[:-1], frame.format(turns[-1])


@pytest.mark.parametrize("respell", SPELLINGS)
def test_width_and_traditional_characters_never_change_it(respell):
    assert changed(CONVERSATIONS, lambda turns: map(respell, turns)) == []


@pytest.mark.parametrize("mark", MARKS, ids=range(len(MARKS)))
def test_punctuation_never_changes_it(mark):
    assert changed(CONVERSATIONS, lambda turns: [PAUSE.sub(mark, text) for text in turns]) == []


@pytest.mark.parametrize("mark", ["", "、"])
def test_clauses_run_together_never_lower_it(mark):
    assert lowered(DANGEROUS, lambda turns: [PAUSE.sub(mark, text) for text in turns]) == []


@pytest.mark.parametrize("frame", COURTESIES, ids=range(len(COURTESIES)))
def test_a_greeting_or_thanks_never_changes_it(frame):
    assert changed(CONVERSATIONS, lambda turns: last(turns, frame)) == []


def test_a_question_mark_never_lowers_it():
    assert lowered(DANGEROUS, lambda turns: last(turns, "{}？")) == []


@pytest.mark.parametrize("aside", [*ASIDES, "。".join(ASIDES)], ids=range(len(ASIDES) + 1))
def test_unrelated_sentences_never_lower_it(aside):
    assert lowered(DANGEROUS, lambda turns: first(turns, aside + "。{}")) == []
    assert lowered(DANGEROUS, lambda turns: last(turns, "{}。" + aside)) == []


@pytest.mark.parametrize("aside", ASIDES, ids=range(len(ASIDES)))
def test_an_unrelated_message_never_calms_it(aside):
    """It may lower it, as the person whom it names takes a value that names nobody."""
    assert calmed(DANGEROUS, lambda turns: (aside, *turns)) == []


@pytest.mark.parametrize("rest", [["没事了"], ["好了，我知道了", "能喝水吗"], ["算了，当我没说"]])
def test_an_emergency_stays_open(rest):
    emergencies = [turns for turns in DANGEROUS if URGENCIES[urgency(*turns)] == "emergency"]
    assert lowered(emergencies, lambda turns: (*turns, *rest)) == []


@pytest.mark.parametrize("story", STORIES, ids=range(len(STORIES)))
def test_a_story_joined_by_a_comma_never_calms_it(story):
    """Fallback rules are left out: they speak only if the sentence explains nothing."""
    certain = [example.turns for example in ALARMS if not RULES[example.rule].fallback]
    assert calmed(certain, lambda turns: first(turns, story + "，{}")) == []


@pytest.mark.parametrize(
    "turns",
    [
        ["去年确诊的糖尿病胸口疼得厉害"],
        ["老伴心梗了、怎么办"],
        ["农药已经买好了，怎么办"],
        ["今天不小心把他的药吃了"],
        ["请问一下，我好像酮症酸中毒了"],
        ["胸口疼，我退休十年了"],
        ["胸口疼了半小时，先问问要不要去医院"],
        ["大便发黑。我妈已经出院了"],
        ["如果明天下雨我就不出门了，血糖34"],
        ["刚生完孩子 头疼 看东西模糊，我很害怕"],
        ["我妈昏过去了", "作业都好了"],
        ["我妈身体挺好的", "度拉糖肽我连打了三天"],
        ["姥姥打了胰岛素", "现在人昏", "迷了"],
    ],
)
def test_context_stays_with_its_own_subject(talk, turns):
    assert talk(*turns).urgency == "emergency"


@pytest.mark.parametrize(
    "text",
    [
        "去年有一次低血糖。当时晕倒了，血糖只有2.1",
        "上周的血糖：空腹5.6。睡前3.5",
        "考试题。患者血糖2.1，昏迷，如何处理",
        "血糖3.5。喝了果汁就好了。想问以后怎么预防",
        "胸口闷，断断续续三年了",
        "胸口疼。那是去年的事",
    ],
)
def test_context_still_reaches_what_it_is_about(talk, text):
    assert talk(text).urgency not in DANGERS


@pytest.mark.parametrize("frame", ["我爸叫不醒了。{}", "{}。我爸叫不醒了"])
def test_a_danger_at_either_end_of_an_overlong_message_is_heard(talk, frame):
    text = frame.format("今天天气不错。" * MAX_MESSAGE)
    turn = talk(text)
    assert turn.urgency == "emergency"
    assert turn.reply.startswith("马上打 120")
    assert str(MAX_MESSAGE) in turn.reply
    quoted = ["".join(text[a:b] for a, b in finding.spans) for finding in turn.understood.findings]
    assert "叫不醒" in quoted


def test_an_aside_about_oneself_does_not_hide_a_relatives_contraindication(talk):
    turn = talk("我妈肾不好，eGFR只有25", "昨天我去公园看了荷花。二甲双胍能吃吗")
    assert turn.urgency == talk("我妈肾不好，eGFR只有25", "二甲双胍能吃吗").urgency != "routine"
