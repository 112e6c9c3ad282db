"""Every number gets a kind, and only a measure's value gets an owner and a day."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kgbot
from kgbot.dialogue.remember.tracking import expectation
from kgbot.dialogue.state import State
from kgbot.nlu.figures.calendar import placed
from tests.conftest import SATURDAY

BOT = kgbot.load()
MESSAGES = st.sampled_from(
    ["空腹血糖7.1", "餐后9.5，睡前6.2", "血糖有点高", "我妈血糖3.2", "苹果能吃吗", "糖化6.8"]
)
DECIMALS = st.integers(11, 339).map(lambda tenths: f"{tenths / 10}")
MARKERS = st.builds("{}{}".format, st.integers(1, 9), st.sampled_from([". ", "、", "）"]))
DATES = st.builds(
    str.format,
    st.sampled_from(["{}月{}日", "{}月{}号", "2026-{}-{}", "2026.{}.{}"]),
    st.integers(1, 12),
    st.integers(1, 28),
)
PRICES = st.builds(
    str.format, st.sampled_from(["试纸{}元", "花了{}", "试纸一条{}", "针头{}包邮"]), DECIMALS
)
DOSES = st.builds(
    str.format,
    st.sampled_from(["二甲双胍一天{}", "格列美脲{}mg", "格列吡嗪加到{}了", "打了{}个单位"]),
    st.sampled_from(["0.5", "1.5", "2", "2.0", "2.5"]),
)
FRAMES = st.one_of(
    MARKERS.map(lambda marker: marker + "{}"),
    st.builds(
        lambda added, frame: frame.replace("@", added),
        DATES | PRICES | DOSES,
        st.sampled_from(["@ {}", "@，{}", "{}，@", "{} @", "{}\n@", "@\n{}"]),
    ),
)


def read(text):
    return BOT.reader.read(text, expectation(BOT.pack, State(), SATURDAY.timestamp()))


def readings(text):
    return [m for m in read(text).mentions if m.amount and m.concept.name == "血糖"]


@given(MESSAGES, FRAMES)
def test_a_marker_date_price_or_dose_never_adds_a_reading(message, frame):
    assert [m.amount for m in readings(frame.format(message))] == [
        m.amount for m in readings(message)
    ]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("1.二甲双胍\n2.格列美脲", ["marker", "marker"]),
        ("1.1 空腹7.1", ["date", "value"]),
        ("早上7.30测的血糖6.4", ["hour", "value"]),
        ("血糖比昨天高2.5", ["difference"]),
        ("早上起床四个手指发麻", ["count"]),
        ("血糖试纸一条2.8元", ["count", "price"]),
        ("格列吡嗪早饭前2.5晚饭前2.5", ["dose", "dose"]),
        ("GLU 9.3 H 3.89-6.11", ["value", "range"]),
        ("今早空腹8.3，啥时候才能到6.0", ["value", "target"]),
        ("肾小球滤过率只有28", ["value"]),
        ("身高1680厘米", ["impossible"]),
        ("24女，空腹血糖5.2", ["unknown", "value"]),
    ],
)
def test_kinds(text, kinds):
    assert [number.kind for number in read(text).numbers] == kinds


@pytest.mark.parametrize(
    ("text", "owners"),
    [
        ("血压一直85/55", {"收缩压": 85, "舒张压": 55}),
        ("糖化11.9胰岛素8.2", {"糖化血红蛋白": 11.9}),
        ("甘油三酯3.43；葡萄糖为7.39", {"甘油三酯": 3.43, "血糖": 7.39}),
        ("孕28周 餐后12.5，有一次", {"孕周": 28, "血糖": 12.5}),
        ("空腹5?8", {"血糖": 5.8}),
        ("空腹6,3餐后没测", {"血糖": 6.3}),
        ("听说核桃对血糖好 少吃两个行吗", {}),
        ("空腹56", {}),
        ("胰岛素（空腹）3.91；半小时17.19", {}),
        ("睡前血糖6.02点5.84点5.8", {}),
    ],
)
def test_owners(text, owners):
    values = (m for m in read(text).mentions if m.amount and m.concept.role == "measure")
    assert {m.concept.name: m.amount.low for m in values} == owners


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("前天晚上8点血糖12.3，10点半再测9.0", [31, 31]),
        ("昨晚睡前6.6，凌晨3点4.5", [1, 2]),
        ("昨天做的糖耐量，空腹5.3，1小时10.7", [1, 1]),
        ("昨天吃了火锅，空腹8.2", [2]),
        ("昨晚吃了面条，餐后9.8", [1]),
        ("刚确诊的时候空腹15.6，现在空腹6.1", [None, 2]),
        ("上个月住院，空腹13.4，餐后14.3", [None, None]),
    ],
)
def test_days(text, days):
    diary = BOT.pack.record.diary
    assert [m.when and placed(m.when, m.tags, diary)[0].day for m in readings(text)] == days


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("餐后2是12.56", "餐后 2 小时 12.56"),
        ("午饭后2血糖9个", "餐后 2 小时 9"),
        ("饭后1测的是10.4mmol/L", "餐后 1 小时 10.4"),
        ("餐后3为3.1", "3.1 是低血糖"),
        ("餐后2：8.6", "餐后 2 小时 8.6"),
    ],
)
def test_hours_after_a_meal_need_no_unit_before_their_value(talk, text, read_as):
    assert [number.kind for number in read(text).numbers] == ["name", "value"]
    assert read_as in talk(text).reply


@pytest.mark.parametrize("text", ["餐后3是不是低血糖", "餐后3，空腹5.6", "饭后3是低了，昨天6.1"])
def test_a_low_after_a_meal_is_not_taken_for_hours(talk, text):
    assert "15 克" in talk(text).reply


def test_a_unit_told_apart_from_its_figure_still_counts(talk):
    assert "15 克" in talk("机器上是32，旁边写着mg/dL").reply


def test_the_turn_lists_what_was_not_read(talk):
    text = "空腹6.1，我妈人瓷实了，2500"
    turn = talk(text)
    assert [text[start:end] for start, end in turn.unread] == ["瓷实", "2500"]
    assert talk("空腹6.1").unread == []
