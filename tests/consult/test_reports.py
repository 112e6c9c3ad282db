"""A pasted lab report: its layouts, its findings, and saving it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbot.nlu.parsed import Expectation

ROWS = [
    "葡萄糖(GLU) 8.92 ↑ mmol/L 3.90-6.10",
    "糖化血红蛋白 8.9 ↑ % 4.0-6.0",
    "甘油三酯 2.74 ↑ mmol/L 0.56-1.70",
    "低密度脂蛋白胆固醇 3.65 ↑ mmol/L 0-3.37",
    "ALT 168 H U/L 9-50",
    "肌酐 138 umol/L 57-111",
    "eGFR 47 ↓ ml/min/1.73m2 >90",
    "K 5.9 3.5-5.3",
    "Na 140 137-147",
    "尿微量白蛋白/肌酐 186 mg/g <30",
    "血红蛋白 118 L g/L 130-175",
    "尿蛋白 2+ 阴性",
    "白介素6 5 pg/mL 0-7",
]


@pytest.fixture(scope="module")
def results(bot):
    def read(text):
        return [m for m in bot.reader.read(text, Expectation()).mentions if m.amount]

    return read


def values(mentions):
    return [(mention.concept.name, mention.amount.low) for mention in mentions]


@pytest.mark.parametrize(
    "text",
    [
        "K\t5.6\tH\t3.5-5.3\tmmol/L\nCREA\t150\tH\t57-111\tumol/L",
        "钾 5.6 3.5-5.3 mmol/L 肌酐 150 57-111 μmol/L 有问题吗",
        "钾,5.6,mmol/L,3.5-5.3,H\n肌酐,150,umol/L,57-111,H",
        "|项目|结果|参考值|\n|---|---|---|\n| 钾 | 5.6↑ | 3.5~5.3 |\n| 肌酐 | 150↑ | 57~111 |",
        "1 钾 5.6 ↑ mmo1/L 3.5 - 5.3\n2 肌 酐 150 ↑ umol/L 57 - 111",
        "1 K 血清钾测定 5.6 3.5--5.3 7 Cr 肌酐(酶法) 150 57--111",
        "钾(K)：5.6mmol/L（3.5-5.3）；肌酐(Cr)：150μmol/L（参考值<111）",
        "*钾 mmol/L 3.5-5.3 5.6\n↑肌酐 umol/L 男:57-111 女:41-81 150",
        "1\n钾\nK\n5.6\n↑\nmmol/L\n3.5-5.3\n2\n肌酐\nCr\n150\numol/L\n57-111",
        "钾(K) 肌酐(Cr)\n5.6 150\n3.5-5.3 57-111",
        "项目\n钾\n肌酐\n结果\n5.6↑\n150↑\n单位\nmmol/L\numol/L\n参考值\n3.5-5.3\n57-111",
        "项目 上次 本次 参考\n钾 4.5 5.6 3.5-5.3\n肌酐 110 150 57-111",
        "项目 结果 下限 上限\n钾 5.6 3.5 5.3\n肌酐 150 57 111",
        "姓名:王五 床号:12 标本号:2301\n钾 5.6 3.5-5.3\n钙 2.1-2.6\n肌酐 150 57-111",
    ],
)
def test_every_layout_gives_the_results_and_nothing_else(results, text):
    found = results(text)
    assert values(found) == [("血钾", 5.6), ("肌酐", 150)]
    assert [mention.printed.standing for mention in found] == ["高", "高"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("葡萄糖 3+ 阴性\n蛋白质 - 阴性\n白细胞 125 /uL 0-25", ["尿糖", "尿蛋白", "尿白细胞计数"]),
        ("葡萄糖 28 mmol/L 阴性\n肌酐 8.8 mmol/L 3-17", ["尿糖", "尿肌酐"]),
        ("尿常规\npH 7.0 4.5-8.0\n葡萄糖 28 mmol/L 3.9-6.1", ["尿酸碱度", "血糖"]),
        ("尿常规\n蛋白 2+ 阴性\n肌酐 600 umol/L 57-111", ["尿蛋白", "肌酐"]),
        ("C肽 空腹 1.2 1.1-4.4 2小时 2.6 3-9\n糖化 7 4-6", ["C肽", "C肽", "糖化血红蛋白"]),
        ("胰岛素 2h 12 20-90\n3h 3.2 3-25\n钾 4 3.5-5.3", ["未收录的项目", "未收录的项目", "血钾"]),
        ("PCT 0.21 % 0.1-0.3\nPCT 0.6 ng/mL <0.05", ["血小板压积", "降钙素原"]),
        (
            "网织红细胞 1.2 % 0.5-1.5\n钙卫蛋白 2.2 0-50\nAST/ALT 3 0.8-1.5\n尿钾 8 mmol/L 25-125",
            ["未收录的项目"] * 4,
        ),
    ],
)
def test_a_row_is_the_test_that_its_unit_and_range_show(results, text, names):
    assert [mention.concept.name for mention in results(text)] == names


def test_other_units_are_converted_and_shown_as_printed(results):
    found = results("Glucose 186 mg/dL 70-99\nACR 17.7 mg/mmol <3\n白细胞 6.1 10^9/L 3.5-9.5")
    assert values(found) == [("血糖", 10.3), ("尿白蛋白肌酐比", 156.5), ("白细胞", 6.1)]
    assert (found[0].printed.result, found[0].printed.reference) == ("186 mg/dL", "70-99")


def test_a_limit_or_a_negative_number_may_be_the_result(results):
    found = results("TSH <0.01 mIU/L 0.27-4.2\neGFR >90 >90\nBE -18.5 -3~3")
    assert [mention.printed.standing for mention in found] == ["低", "正常", "低"]


@pytest.mark.parametrize(
    "text",
    [
        "二甲双胍 0.5g 2-3次\n阿卡波糖 50mg 1-2片\n辛伐他汀 20 1-2片",
        "12-28 空腹 7.8 12-29 空腹 8.1 12-30 空腹 7.2",
        "早上 空腹 5.4 餐后 7.2\n中午 餐前 5.5 餐后 7.8",
    ],
)
def test_other_lists_of_figures_are_no_report(bot, text):
    assert not bot.reader.read(text, Expectation()).rows


def findings(bot, rows):
    turn = bot.conversation().say("2型糖尿病，男，60岁\n" + "\n".join(rows))
    return turn.urgency, [(b.heading, [row.text for row in b.rows]) for b in turn.blocks]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(ROWS), min_size=3, unique=True))
def test_the_order_of_rows_changes_no_finding(bot, rows):
    urgency, sections = findings(bot, rows)
    assert len(dict(sections)["各项结果"]) == len(rows)
    assert (urgency, sections) == findings(bot, sorted(rows))


@given(st.lists(st.sampled_from([*" ".join(ROWS).split(), *"\n|,(-+<*0", "4+", "姓名", "空腹"])))
def test_no_jumble_of_cells_breaks_the_reading(bot, cells):
    for text in (" ".join(cells), "".join(cells)):
        parsed = bot.reader.read(text, Expectation())
        assert all(0 <= row.span[0] < row.span[1] <= len(text) for row in parsed.rows)


def test_the_answer_about_fasting_repeats_only_what_it_changes_and_the_worst(talk):
    turn = talk("\n".join(ROWS), "空腹抽的")
    assert turn.urgency == "see_doctor"
    assert "空腹血糖 8.92" in turn.reply
    assert "血钾 5.9" in turn.reply
    assert "甘油三酯" not in turn.reply


def test_fasting_may_be_said_unasked(talk):
    assert "空腹 5.6" in talk("葡萄糖 5.6 3.9-6.1\n钾 4.3 3.5-5.3", "空腹抽的").reply


def test_a_record_takes_a_report_only_once_it_is_confirmed(life):
    turn = life.say("空腹血糖 8.9 3.9-6.1\n肌酐 150 57-111\n白介素6 5 pg/mL 0-7")
    assert "还没有存入档案" in turn.reply
    assert "保存" in turn.choices
    assert (life.profile(), life.diary()) == (set(), [])
    assert "已记入档案" in life.say("保存").reply
    life.say("保存")
    assert "肌酐=150" in life.profile()
    assert not any("未收录" in item for item in life.profile())
    assert [entry[-5:] for entry in life.diary()] == ["空腹8.9"]


def test_a_row_that_is_put_right_is_not_saved(life):
    life.say("钾 4.2 3.5-5.3\n肌酐 150 57-111", "说错了，肌酐是105", "保存")
    assert life.profile() == {"血钾=4.2", "肌酐=105"}


@pytest.mark.parametrize("limits", ["11.5-15", "12.0-22.0", "10-12.5", "12-28"])
def test_a_range_that_looks_like_a_date_is_a_range(results, limits):
    found = results(f"2027-01-02\n空腹葡萄糖 6.5 3.9-6.1\nFT4 9.5 {limits}")
    assert values(found) == [("血糖", 6.5), ("游离T4", 9.5)]
    assert (found[0].tags[0].name, found[1].printed.reference) == ("空腹", limits)
