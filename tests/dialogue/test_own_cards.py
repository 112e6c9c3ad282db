"""A clinic's card is reached from three wordings, and keeps to its own question."""

import json

import pytest
import yaml

import kgbot
from kgbot.nlu.asks.meanings import thesaurus
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.research.learning import own_cards
from kgbot.research.learning.writer import as_layer

ROWS = """
target 要求空腹不超过7.0。 本院空腹血糖要求多少 空腹血糖控制在多少算达标 空腹血糖的目标是多少
colon 肠镜当天早上先不吃降糖药。 做肠镜前降糖药要停吗 肠镜当天还吃二甲双胍吗 肠镜前胰岛素怎么打
parking 地下车库每小时4元。 医院停车怎么收费 有停车场吗 车停哪里
copies 带身份证到一楼病案室复印。 怎么复印病历 病历在哪里复印 复印病历要带什么
checks 每周测两次。 在家多久测一次血糖 血糖一天测几次 需要每天测血糖吗
stove 配餐间有，全天可用。 病房有微波炉吗 哪里可以用微波炉 微波炉几点能用
"""
SHEET = {name: texts for name, *texts in map(str.split, ROWS.strip().split("\n"))}


@pytest.fixture(scope="module")
def spoken():
    cards = [
        {"id": name, "question": question, "wordings": wordings, "say": say, "source": "local"}
        for name, (say, question, *wordings) in SHEET.items()
    ]
    cards[3]["not"] = ["门诊病历本怎么复印"]
    sections = {"cards": cards, "meanings": {"热水": "叮饭机"}}
    files = {"pack.yaml": {"format": 2, "name": "c"}, "rules/a.yaml": sections}
    saved = {name: yaml.dump(data, allow_unicode=True).encode() for name, data in files.items()}
    bot = kgbot.Bot(compile_layers(clinic_layers("c", saved)))

    def own_cards_spoken(*messages):
        conversation = bot.conversation()
        turn = [conversation.say(message) for message in messages][-1]
        assert not turn.failure
        return [rule.id for rule in turn.explanation.rules if rule.id in SHEET]

    return own_cards_spoken


@pytest.mark.parametrize(
    ("message", "card"),
    [
        ("停车费贵不贵", "parking"),
        ("请问你们有车库吗？", "parking"),
        ("停车的费用", "parking"),
        ("我妈有脑梗，想复印病历该怎么弄", "copies"),
        ("住院记录上哪儿打印", "copies"),
        ("明天做肠镜，格华止还能吃不", "colon"),
        ("空腹血糖应该控制到多少", "target"),
        ("哪里可以用叮饭机", "stove"),
        ("西瓜能吃吗？停车要钱吗？", "parking"),
    ],
)
def test_other_words_reach_it(spoken, message, card):
    assert spoken(message) == [card]


@pytest.mark.parametrize(
    "message",
    [
        "肠镜多少钱",
        "做胃镜要停药吗",
        "二甲双胍怎么吃",
        "胰岛素怎么打",
        "降糖药要停吗",
        "车库有充电桩吗",
        "我把车停好了，西瓜能吃吗",
        "门诊的病历本咋复印",
        "空腹血糖6.5",
    ],
)
def test_another_question_on_its_subject_does_not(spoken, message):
    assert spoken(message) == []


@pytest.mark.parametrize("told", ["我怀孕了", "我82岁了"])
def test_it_yields_to_an_answer_that_heeds_the_patient(spoken, told):
    assert spoken("空腹血糖的目标是多少") == ["target"]
    assert spoken(told, "空腹血糖的目标是多少") == []


def test_it_yields_to_a_case_for_the_patients_type(spoken):
    assert spoken("我是2型糖尿病", "一天测几次血糖") == ["checks"]
    assert spoken("我是1型糖尿病", "一天测几次血糖") == []


def test_a_bare_question_is_about_the_last_subject(spoken):
    assert spoken("怎么复印病历", "要带什么") == ["copies"]
    assert spoken("怎么复印病历", "能吃苹果吗", "要带什么") == []


def test_a_word_within_another_has_no_meaning_of_its_own(bot):
    terms = thesaurus(bot.pack).terms("糖尿病足要多长时间")
    assert {term for term in terms if term[0] == "§"} == {"§足", "§问时长"}


def test_the_weights_can_be_fitted_again(bot, tmp_path, monkeypatch):
    monkeypatch.setattr(own_cards, "ordinary_questions", lambda reader: [])
    rows = [
        {"sheet": str(sheet), "wordings": wordings, "answer": say}
        | {"paraphrases": [f"请问{wordings[1]}"], "near_misses": [f"怎么投诉{wordings[0]}"]}
        for sheet in range(2)
        for say, *wordings in SHEET.values()
    ]
    (file := tmp_path / "sheets.jsonl").write_text("\n".join(map(json.dumps, rows)))
    learned = own_cards.learn_own_cards(bot.reader, [file], print)
    layer = as_layer("c", "diabetes", [learned])
    pack = compile_layers(clinic_layers("c", layer.files | layer.manifest))
    table = pack.tallies["本院作答"]
    assert table["卡片缺问什么"].votes["取"] < 0 < table["卡片领先"].votes["取"]
