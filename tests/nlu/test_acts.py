import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kgbot
from kgbot.nlu.asks.indexing import with_card_index
from kgbot.pack import layers
from kgbot.pack.compiling.compiler import compile_pack
from kgbot.pack.loader import builtin_pack

LABELLING = re.compile("/mined/(act|slot)-")


def slots(act):
    return {(slot.domain, slot.slot, slot.value, slot.start, slot.end) for slot in act.slots}


def outline(understood):
    return [(act.act, [slot.value for slot in act.slots]) for act in understood.acts]


@pytest.fixture(scope="module")
def unmined():
    """The built-in pack without the tables that label Diachat's acts and slots."""
    language, diabetes = layers.find_layers(None)
    files = {name: text for name, text in diabetes.files.items() if not LABELLING.search(name)}
    assert len(files) < len(diabetes.files)
    pack = compile_pack([language, layers.Layer(diabetes.manifest, files)])
    return kgbot.Bot(with_card_index(pack, builtin_pack()))


@pytest.fixture(params=["bot", "unmined"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_reading_and_a_denial(either):
    understood = either.parse("餐后血糖12，没有头晕")
    (act,) = understood.acts
    assert act.act == "Inform"
    assert slots(act) == {("问题", "时间", "餐后", 0, 2), ("问题", "血糖值", "12", 4, 6)}
    assert [(f.name, f.status, f.spans) for f in understood.findings] == [
        ("头晕", "absent", [(9, 11)])
    ]


def test_each_time_is_grouped_with_its_own_reading(either):
    assert outline(either.parse("空腹6.1餐后9.5，能吃西瓜吗")) == [
        ("Inform", ["空腹", "6.1"]),
        ("Inform", ["餐后", "9.5"]),
        ("AskForSure", ["西瓜"]),
    ]


def test_an_asked_slot_has_no_offsets(either):
    (act,) = either.parse("低血糖有什么症状").acts
    assert act.act == "AskFor"
    assert ("问题", "症状", "?", None, None) in slots(act)


def test_history_gives_a_bare_number_its_owner(either):
    (act,) = either.parse("7.2", history=["糖化是多少"]).acts
    assert slots(act) == {("治疗", "检查值", "7.2", 0, 3)}


@pytest.mark.parametrize(
    ("text", "act"), [("有", "Assure"), ("没有", "Deny"), ("不清楚", "Uncertain")]
)
def test_a_short_reply_answers_the_last_question(either, text, act):
    assert outline(either.parse(text, history=["你有高血压吗"])) == [(act, [])]


def test_a_short_reply_answers_the_question_that_kgbot_put(make_pack):
    rule = """
        rules:
          - id: clinic.ask
            title: 先问有没有高血压
            when: [问到 西瓜, 未知 高血压]
            then: {question: 您有高血压吗？}
            asks: 高血压
            source: kgbot
            examples: {fires: [西瓜能吃吗], silent: [你好]}
    """
    chat = kgbot.load(make_pack({"rules/ask.yaml": rule})).conversation()
    assert "您有高血压吗" in chat.say("西瓜能吃吗").reply
    assert outline(chat.say("有点").understood) == [("Assure", [])]


def test_a_doctors_bare_refusal_is_a_denial(either):
    assert outline(either.parse("不能", "doctor", ["能吃苹果吗"])) == [("Deny", [])]


def test_a_doctor_advises_for_and_against(bot):
    acts = outline(bot.parse("建议每天散步，不要喝酒", "doctor"))
    assert [act for act, values in acts if "散步" in values] == ["Advice"]
    assert [act for act, values in acts if any("酒" in v for v in values)] == ["AdviceNot"]


def test_a_time_takes_the_domain_of_its_clause(bot):
    def domain(text):
        return next(s.domain for a in bot.parse(text).acts for s in a.slots if s.value == "晚上")

    assert (domain("晚上吃饺子"), domain("晚上血糖7.5")) == ("饮食", "问题")


@pytest.mark.parametrize(
    ("text", "domain", "duration"),
    [("散步半小时", "运动", "半小时"), ("吃二甲双胍三年了", "治疗", "三年")],
)
def test_a_duration_belongs_to_what_lasted(bot, text, domain, duration):
    last = bot.parse(text).acts[-1].slots[-1]
    assert (last.domain, last.slot, last.value) == (domain, "持续时长", duration)


def test_a_slot_keeps_its_concept_amount_and_lexicon_lines(bot):
    _, value = bot.parse("空腹６.７左右").acts[0].slots
    assert (value.value, value.concept, value.amount.low) == ("６.７左右", "血糖", 6.7)
    file, _, line = value.entries[-1].partition(":")
    lines = (layers.BUILTIN / file).read_text(encoding="utf-8").splitlines()
    assert "<小数>左右 ×" in lines[int(line) - 1]


PIECES = ["空腹", "７.２", "㎎", " ", "，", "<数>", "吃", "腳", "疼", "吗", "不", "半小时", "\n"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["patient", "doctor"]))
def test_a_value_is_the_speakers_own_words(bot, text, role):
    for slot in (slot for act in bot.parse(text, role).acts for slot in act.slots):
        assert slot.value in (("?", "") if slot.start is None else (text[slot.start : slot.end],))


def test_no_reply_rests_on_the_labelling_of_acts(bot, unmined):
    def replies(speaker, turns):
        chat = speaker.conversation()
        return [(turn.urgency, turn.status, turn.reply) for turn in map(chat.say, turns)]

    rules = bot.pack.rulebook.rules.values()
    for turns in sorted({example.turns for rule in rules for example in rule.examples}):
        if not any("为什么" in turn for turn in turns[1:]):  # the record names the pack's hash
            assert replies(bot, turns) == replies(unmined, turns)


def test_a_higher_layer_replaces_a_table_and_may_name_lost_concepts(make_pack):
    table = """
        tallies:
          患者整句:
            - 基准值 ×9 → Accept +3 (90%)
            - 问法=没有这个概念 ×3 → Accept -9
    """
    bot = kgbot.load(make_pack({"lexicons/own.yaml": table}))
    assert outline(bot.parse("谢谢")) == [("Accept", [])]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("谢谢 3", "这一行读不懂；应该写成"), ("谢 ×3 → Chitchar +1", "“Chitchat”")],
)
def test_a_faulty_line_is_reported_with_its_place(make_pack, line, complaint):
    with pytest.raises(kgbot.PackError, match=f"own.yaml:3 .*{complaint}"):
        kgbot.load(make_pack({"lexicons/own.yaml": f"tallies:\n  患者整句:\n    - {line}\n"}))


def test_spacy_doc_slices_the_original(bot):
    doc = bot.doc("我在吃 格華止")
    assert doc.text == "我在吃 格華止"
    assert ("格華止", "二甲双胍") in [(span.text, span.label_) for span in doc.spans["mentions"]]
