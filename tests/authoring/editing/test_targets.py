"""A doctor finds a target by her own words, changes it in the form, and patients hear of it."""

import re

import pytest

from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EMPTY_PACK
from kgbot.authoring.editing.forms import ThresholdForm, compiled
from kgbot.authoring.plain.search import search
from kgbot.bot import Bot
from kgbot.pack.logic import Name
from kgbot.records.health.profile import load_profile
from kgbot.records.health.summary import summarise
from tests.support.record import Life

TARGET_TABLES = ("个人目标", "老年睡前目标", "血压目标", "血脂目标", "血糖范围")
# What she types, the threshold that comes first, and the value that she gives it.
CHANGES = [
    ("老年人 空腹 目标 上限", "老年空腹目标上限", 7.7),
    ("老人糖化", "老年糖化目标上限", 7.3),
    ("体弱老人 hba1c", "老年体弱糖化目标上限", 8.4),
    ("老人睡前血糖最高", "老年睡前目标上限", 8.9),
    ("老人 打胰岛素 空腹 上限", "老年用胰岛素或促泌剂者空腹目标上限", 8.1),
    ("老年患者TIR", "老年TIR目标下限", 55),
    ("动态血糖 范围 上限", "动态血糖目标范围上限", 9.5),
    ("孕前 餐后血糖", "备孕餐后目标上限", 8.2),
    ("孕妇空腹血糖目标上限", "孕期空腹目标上限", 5.2),
    ("成人 收缩压", "成人高压目标上限", 125),
    ("LDL-C 目标", "低密度脂蛋白目标上限", 2.5),
    ("CV", "血糖变异系数目标上限", 36),
]


@pytest.fixture(scope="module")
def changed(bot):
    writer = EntryWriter(EMPTY_PACK, bot.pack)
    for _, name, value in CHANGES:
        ThresholdForm(kind="threshold", name=name, value=value).write(writer)
    return Bot(compiled(writer.files))


def found(pack, words):
    return [use.threshold.name for use in search(pack, words).thresholds]


@pytest.mark.parametrize(("words", "name", "_"), CHANGES)
def test_a_doctors_words_find_the_target_first(bot, words, name, _):
    assert found(bot.pack, words)[0] == name


def test_every_figure_in_a_table_of_targets_is_a_threshold_that_the_search_finds(bot):
    tables = {table.name: table for table in bot.pack.rulebook.columns.values()}
    cells = [cell for name in TARGET_TABLES for row in tables[name].rows for cell in row.values]
    figures = [cell for cell in cells if not isinstance(getattr(cell, "value", None), str)]
    assert all(isinstance(cell, Name) for cell in figures)
    assert set(map(str, figures)) <= set(found(bot.pack, "目标"))


@pytest.mark.parametrize(
    ("text", "new", "old"),
    [
        ("我68岁，二型，空腹7.5", "达标。老年人空腹、餐前目标是 5.0～7.7", "7.2"),
        ("老人血糖控制在多少", "5.0～7.7", "7.2"),
        ("我68岁，糖化7.4", "偏高，老年人的目标是低于 7.3%", "7.5%"),
        ("我68岁，二型，睡前8.6", "达标", "8.3"),
        ("我68岁，TIR 52%", "偏低", "高于 50%"),
        ("二型，在备孕，餐后两小时8.3", "8.2", "8.5"),
        ("孕妇的血糖标准是多少", "5.2", "5.3"),
        ("血压128/76", "偏高", "130"),
        ("CV 35%", "35% 达标", "33%"),
    ],
)
def test_replies_use_the_new_figure(changed, text, new, old):
    reply = changed.conversation().say(text).reply
    assert new in reply
    assert old not in reply


def test_the_summary_and_its_chart_use_the_new_figures(changed, db):
    life = Life(changed, db)
    life.say("我68岁，二型", "昨天空腹7.5", "今天空腹7.6")
    profile = load_profile(db, life.id, changed.pack, life.now)
    summary = summarise(db, life.id, profile, "我", 7, life.now.date())
    (fasting,) = summary.by_meal
    assert (fasting.high, fasting.within) == (7.7, 1)
    assert (summary.targets.high, summary.targets.of("睡前").high) == (9.5, 8.9)  # the chart's band


def test_no_wording_spells_out_a_target(bot):
    """A figure beside the name of its measure would outlive a change of its threshold."""
    measures = {
        "糖化": "糖化(血红蛋白)?", "空腹": "空腹|餐前", "餐后": "餐后", "睡前": "睡前",
        "高压": "血压|高压", "低密度": "低密度", "甘油三酯": "甘油三酯", "TIR": "TIR|的时间",
        "变异系数": "变异系数", "尿酸": "尿酸",
    }  # fmt: skip
    aim = "(目标|低于|小于|不超过|不宜超过|超过|高于|控制在|控制到|降到)"
    no_more = r"(\.0)?(?![\d.～]| 小时| 分钟)"
    spelled = [
        rf"({words})[^。；]{{0,14}}{aim}[^。；，\d]{{0,4}}([\d.]+～)?{limit.value:g}{no_more}"
        for limit in bot.pack.rulebook.thresholds.values()
        for key, words in measures.items()
        if "目标" in limit.name and key in limit.name
    ]
    pattern = re.compile("|".join(dict.fromkeys(spelled)))
    assert pattern.search("多数人血压要低于 130/80")
    assert [match[0] for text in fixed_texts(bot.pack) if (match := pattern.search(text))] == []


def fixed_texts(pack):
    for rule in pack.rulebook.rules.values():
        for wording in (w for variant in rule.variants for w in variant.wording.values()):
            yield "…".join(piece for piece in wording if isinstance(piece, str))
    for concept in pack.ontology.concepts.values():
        yield from (value for value in concept.properties.values() if isinstance(value, str))
