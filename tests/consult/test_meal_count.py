"""The carbohydrate of a described meal: how amounts are read, and that the figures add up."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.nlu.parsed import Expectation
from kgbot.nlu.understanding import Reader
from kgbot.pack.problems import PackError

FIGURE = re.compile(r"(\d+)(?:～(\d+))?")
ITEMS = [
    "一碗米饭", "两个包子", "红薯150克", "半根玉米", "牛奶250毫升", "十个饺子", "菠菜一盘", "鸡蛋",
    "一小把花生", "大碗牛肉面", "苹果一个", "两片全麦面包", "一瓶可乐", "二两挂面", "一个蓝晶果",
]  # fmt: skip


@pytest.fixture(scope="module")
def reader(bot):
    return Reader(bot.pack)


def ends(text):
    low, high = FIGURE.search(text).groups()
    return int(low), int(high or low)


def counted(turn):
    """The total, and each row's carbohydrate by its food."""
    (table,) = (block for block in turn.blocks if block.layout == "table")
    column = table.columns.index("碳水（克）")
    rows = {row.cells[0]: ends(row.cells[column]) for row in table.rows}
    return ends(turn.reply.partition("合计")[2]), rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("一碗半米饭", {"米饭": (1.5, "碗", "")}),
        ("大半碗饭", {"米饭": (0.5, "碗", "大")}),
        ("俩包子喝了碗粥", {"包子": (2, "个", ""), "粥类": (1, "碗", "")}),
        ("三分之一个苹果", {"苹果": (1 / 3, "个", "")}),
        ("牛肉面大碗", {"牛肉面": (1, "碗", "大")}),
        ("苹果一个香蕉两根", {"苹果": (1, "个", ""), "香蕉": (2, "根", "")}),
        ("米饭青菜两个鸡蛋", {"鸡蛋": (2, "个", "")}),
        ("十个猪肉白菜饺子", {"饺子": (10, "个", "")}),
        ("吃完米饭两片二甲双胍", {}),
        ("吃了馒头12", {}),
        ("米饭和青菜一块吃", {}),
    ],
)
def test_a_count_goes_to_its_food(reader, text, expected):
    portions = {m.concept.name: m.portion for m in reader.read(text, Expectation()).mentions}
    assert {n: (p.low, p.unit, p.size) for n, p in portions.items() if p and p.words} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("米饭200克红薯150g青菜", {"米饭": 200, "红薯": 150}),
        ("200克米饭150克红薯", {"米饭": 200, "红薯": 150}),
        ("三两饺子 一斤半西瓜", {"饺子": 150, "西瓜": 750}),
        ("两个100克的馒头", {"馒头": 200}),
        ("馒头两个每个80克", {"馒头": 160}),
        ("一碗米饭（大概180克）", {"米饭": 180}),
        ("体重60公斤 吃米饭", {}),
    ],
)
def test_a_weight_goes_to_its_food(reader, text, expected):
    mentions = reader.read(text, Expectation()).mentions
    assert {m.concept.name: m.grams for m in mentions if m.grams} == expected


@settings(max_examples=25, deadline=None, derandomize=True)
@given(items=st.lists(st.sampled_from(ITEMS), min_size=2, max_size=7, unique=True), data=st.data())
def test_the_total_is_the_sum_of_the_items_in_any_order(bot, items, data):
    told = (items, data.draw(st.permutations(items)))
    first, second = (counted(bot.conversation().say("、".join(t) + "，多少碳水")) for t in told)
    total, rows = first
    assert first == second
    assert len(rows) == sum("蓝晶果" not in item for item in items)
    assert total == tuple(map(sum, zip(*rows.values(), strict=True)))


def test_a_meal_is_added_to_and_put_right(talk):
    turns = ["米饭100克、苹果100克，多少碳水", "再加200毫升牛奶", "米饭是200克", "去掉苹果"]
    assert counted(talk(*turns)) == ((62, 62), {"米饭": (52, 52), "牛奶": (10, 10)})


def test_a_new_meal_replaces_the_last(talk):
    turn = talk("两个包子一碗粥多少碳水", "米饭100克再加100克苹果，这顿多少碳水")
    assert counted(turn)[1].keys() == {"米饭", "苹果"}


def test_a_range_must_run_upwards(make_pack):
    files = {"ontology/a.yaml": "concepts:\n  雪绒糕: {is: 糕点, 一个重: 90～60, source: local}\n"}
    with pytest.raises(PackError, match="从小到大的范围"):
        kgbot.load(make_pack(files))
