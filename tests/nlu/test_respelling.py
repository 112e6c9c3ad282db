"""Other spellings are read as the standard words, and ordinary Chinese is left as it is."""

import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kgbot
from kgbot.authoring.changes.edits import edits_between
from kgbot.nlu.scanner import Scanner
from kgbot.nlu.text import fold
from kgbot.pack.problems import PackError

PACK = kgbot.load().pack
SCANNER = Scanner(PACK)
LISTED = PACK.lexicon.respellings


def respelt(message, scanner=SCANNER):
    return scanner.respeller.respell(fold(message, scanner.folding))


@pytest.mark.parametrize(
    ("message", "standard"),
    [
        ("我妈教不醒了", "我妈叫不醒了"),
        ("教不醒", "叫不醒"),
        ("现在穿不上气", "现在喘不上气"),
        ("呼吸困兰", "呼吸困难"),
        ("雪糖三十二", "血糖三十二"),
        ("格华纸能吃吗", "格华止能吃吗"),
        ("我爸糖尿病 没有意思了", "我爸糖尿病 没有意识了"),
        ("我爸突然运到了", "我爸突然晕倒了"),
        ("学堂2.8", "血糖2.8"),
        ("睡前干净打了二十个单位", "睡前甘精打了二十个单位"),
        ("把门洞当成干净打了20个单位", "把门冬当成甘精打了20个单位"),
        ("打了胰岛岛素", "打了胰岛素"),
        ("叫😭不😭醒", "叫不醒"),
        ("昏[流泪]迷了", "昏迷了"),
        ("我妈，叫，不，醒", "我妈,叫不醒"),
        ("我 爸 昏 迷 了", "我爸昏迷了"),
        ("wo ba hunmi le", "我爸昏迷了"),
        ("wobajiaobuxingle", "我爸叫不醒了"),
        ("jiao不醒", "叫不醒"),
        ("xue tang 2.8", "血糖2.8"),
        ("My mom won’t wake up", "我妈叫不醒"),
        ("he has no chest pain", "他没有胸痛"),
        ("my blood sugar is 45", "我血糖45"),
        ("BG is 12 and is 7", "血糖12和7"),
        ("血糖28 一直🤮", "血糖28一直吐"),
        ("阿拉爷叫伐醒", "我爸叫不醒"),
        ("我打咗针", "我打了针"),
    ],
)
def test_a_spelling_is_read_as_its_standard_word(message, standard):
    assert respelt(message).folded == standard


@pytest.mark.parametrize(
    "message",
    [
        "糖尿病天天吃青菜没有意思",
        "我妈糖尿病，觉得活着 没有意思了",
        "你说的 意思不清楚",
        "胰岛素运到了",
        "皮肤擦干净打了10个单位",
        "打了10个单位，干净的棉签按着",
        "睡前干净打扫一遍",
        "我妈买的胰岛素运到了",
        "孩子在学堂能打胰岛素吗",
        "我儿子糖尿病，留学了",
        "我妈糖尿病，和同学重逢了",
        "我妈糖尿病，脚不行了",
        "我妈糖尿病，腿不行了",
        "我妈糖尿病，抽出时间陪她",
        "我妈的血糖5.8",
        "产后血糖15",
        "胰岛素打了两边",
        "具有降糖的功效",
        "血压低 血糖高",
        "刚输过血 糖化还准不",
        "干呕，吐不出来",
        "没有，意识清楚",
        "维生素a",
        "血糖仪显示low",
        "BA 0.5 正常吗",
        "干IT经常熬夜",
        "my phone is not working",
        "my dad went to the store",
    ],
)
def test_what_means_what_it_says_is_left_alone(message):
    assert respelt(message).folded == fold(message, SCANNER.folding).folded


@pytest.mark.parametrize(
    ("message", "urgency"),
    [
        ("我妈教不醒了早上打了胰岛素", "emergency"),
        ("我爸打完胰岛素运到了", "emergency"),
        ("my dad is diabetic and unconscious", "emergency"),
        ("阿拉爷困勒地浪向叫伐醒", "emergency"),
        ("wo di xue tang le", "act_now"),
        ("my dad is not unconscious", "routine"),
        ("my dad passed out last year", "routine"),
        ("if my dad is unconscious what should i do", "routine"),
        ("苦瓜好难吃🤮", "routine"),
    ],
)
def test_denial_time_and_danger_are_read_from_the_standard_words(talk, message, urgency):
    assert talk(message).urgency == urgency


def test_the_reply_says_how_a_sound_alike_was_read(talk):
    assert "“教不醒”当作叫不醒" in talk("我妈教不醒了").reply
    assert "当作" not in talk("我妈叫不醒了").reply


def test_english_with_nothing_medical_is_asked_for_in_chinese(talk):
    assert "只看得懂中文" in talk("my mom is not at home today").reply


def test_a_respelt_word_quotes_all_that_was_written():
    text = respelt("My dad  passed out, BG 2.1")
    quotes = {word: text.quote(n := text.folded.index(word), n + 2) for word in ("晕倒", "血糖")}
    assert (quotes["晕倒"], quotes["血糖"].strip()) == ("passed out", "BG")


PIECES = [*sorted(LISTED.table)[::15], *sorted(LISTED.words)[::20], "hun", "mi", "le", "ba"]


@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(" ，😭🤮2[]\nß㎎")).map("".join))
def test_offsets_stay_in_order_and_inside_the_original(message):
    text = respelt(message)
    spans = [text.span(n, n + 1) for n in range(len(text.folded))]
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(message) for start, end in spans)


@pytest.mark.parametrize(
    "piece", ["a", "ba ", "教不醒", "叫 ", "🤮", "运到", "心慌慌", "[哭]", "is "]
)
def test_the_work_is_linear(piece):
    began = time.process_time()
    respelt("我妈糖尿病" + piece * (10_000 // len(piece)))
    assert time.process_time() - began < 3


CLINIC = """
sounds: {本院: 糖友之家}
respell: {叫不醒: 喊不啷, 头晕: 🌀}
doubtful: {抽搐: 筹出}
"""


def test_a_clinic_adds_its_own_spellings(make_bot):
    pack = make_bot({"lexicons/local.yaml": CLINIC}).pack
    text = respelt("糖油之家的我爸筹出了，喊不啷，🌀，教不醒", Scanner(pack))
    assert text.folded == "糖友之家的我爸抽搐了,叫不醒,头晕,叫不醒"
    assert "新增改读的写法“喊不啷”" in [edit.summary for edit in edits_between(PACK, pack)]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("sounds: {本院: abc}", "不能按读音来认"),
        ("sounds: {本院: 头~晕}", "不能写在这里"),
        ("respell: {头晕: woozy, 恶心: woozy}", "不能既读作"),
    ],
)
def test_a_faulty_line_is_refused(make_pack, lines, complaint):
    with pytest.raises(PackError, match=complaint):
        kgbot.load(make_pack({"lexicons/local.yaml": lines}))


def test_a_turn_imports_no_library_that_is_slow_to_load():
    turn = "kgbot.load().conversation().say('jiao不醒')"
    slow = {"pypinyin", "spacy", "numpy", "pydantic", "yaml", "lark", "rdflib", "pkg_resources"}
    program = f"import sys, kgbot; {turn}; sys.exit(bool({slow} & set(sys.modules)))"
    for _ in range(2):  # the first may have to compile
        status = subprocess.run([sys.executable, "-c", program], check=False).returncode
    assert status == 0
