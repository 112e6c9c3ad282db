"""Importing a sheet, importing it again, and exporting."""

import io

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from kgbot.authoring.card_sheets.exporting import exported_cards, sheet_of
from kgbot.authoring.card_sheets.importing import import_sheet
from kgbot.authoring.editing.card_fields import fields_of
from kgbot.authoring.editing.files import EMPTY_PACK
from kgbot.authoring.editing.forms import compiled
from kgbot.authoring.testing import run_tests
from kgbot.bot import Bot
from kgbot.cli import app
from kgbot.sheets.writing import csv_file

BRACES = "=1+1，{{ 7*7 }} {% if x %} {名字}"
LOOP, STORAGE = "lore.closed_loop", "胰岛素怎么保存"
HEADING = ["编号", "问题", "答案", "其他问法", "出处", "紧急程度", "附在", "关于"]
GOOD = [
    ["1", "班车几点发车", "七点。", "班车啥时候开；几点有班车", "门诊须知"],
    ["2", "停车怎么收费", BRACES, "停车多少钱\n轿车、电动车停一天多少钱", "门诊须知"],
    ["3", "人工胰腺是什么？", "请到泵门诊了解。"],
    ["4", STORAGE, "请看药袋上的说明。"],
    ["5", "低血糖了怎么办", "好转后请告诉护士站。"],
    ["6", "留置针滑出来了怎么办", "按住针眼，今天回院处理。", "", "", "马上处理"],
    ["7", "足病门诊在哪里", "在 305 室。", "几点有班车", "", "", "danger.foot.*"],
    ["8", "能吃西瓜吗", "请到营养门诊问。"],
]
BAD = {
    "没有答案": ["", "食堂在哪里"],
    "没有问题": ["", "", "二楼。"],
    "和第 2 行的一样": ["", "班车几点发车？", "八点。"],
    "看不懂": ["", "开水在哪里", "走廊。", "", "", "很急"],
    "找不到名称": ["", "电梯在哪里", "东边。", "", "", "", "", "直升梯"],
    "找不到规则": ["", "厕所在哪里", "西边。", "", "", "", "没有这条"],
    "不能有紧急程度": ["", "轮椅在哪借", "大厅。", "", "甲书", "几天内就医", "danger.foot.*"],
    "不带条件": ["", "针头断了怎么办", "马上去急诊。", "", "乙书"],
    "得不到这条答案": ["", "你好", "欢迎。"],
    "太长": ["", "住院带什么", "盆" * 2001],
    "没有表头": ["", "病历怎么复印", "一楼", "", "", "", "", "", "带身份证"],
}
HAND_WRITTEN = """cards:
  - id: my.pillbox  # 药房定的
    question: 药可以提前分到药盒里吗
    wordings: [能不能装分药盒；放几天]
    not: [药盒上的日期怎么看]
    say: 可以。低于 {{ 低血糖界值 }} 先别吃。
    cases: [{when: 在用 胰岛素, add: 胰岛素不行。}]
    source: local
"""


class Clinic:
    def __init__(self, files):
        self.files, self.bot = files, Bot(compiled(files))

    def take(self, content):
        content = content if isinstance(content, bytes) else csv_file(content)
        return import_sheet(self.files, self.bot.pack, content)

    def say(self, *messages):
        conversation = self.bot.conversation()
        return [conversation.say(message) for message in messages][-1]


@pytest.fixture(scope="module")
def first():
    start = Clinic(EMPTY_PACK | {"rules/mine.yaml": HAND_WRITTEN.encode()})
    return start.take([HEADING, *GOOD, *BAD.values()])


@pytest.fixture(scope="module")
def clinic(first):
    return Clinic(first[0])


@pytest.mark.parametrize("row", GOOD, ids=lambda row: row[1])
def test_each_question_gets_its_answer_word_for_word(clinic, row):
    assert row[2] in clinic.say(row[1]).reply


def test_a_bad_row_is_named_and_leaves_nothing_behind(first):
    files, report = first
    refused = [row for row in report.rows if row.outcome == "refused"]
    assert [row.row for row in refused] == list(range(10, 10 + len(BAD)))
    for reason, row in zip(BAD, refused, strict=True):
        assert reason in row.notes[0]
    assert report.summary == "新加 7 条，更新 1 条，没导入 11 条。"
    assert [path for path in files if "sources" in path] == ["ontology/sources/门诊须知.yaml"]


def test_the_other_columns(clinic, first):
    assert clinic.say("留置针滑出来了怎么办").urgency == "act_now"
    assert "305" in clinic.say("脚上破了个口子，流脓了").reply
    assert clinic.say("几点有班车").reply == "七点。"
    assert first[1].rows[6].notes == ["“几点有班车”在第 2 行也有，由那一行回答"]


def test_a_danger_speaks_first_and_only_the_very_words_get_the_answer(clinic, first, talk):
    _, question, answer = GOOD[4]
    turn, plain = clinic.say(f"{question}？"), talk(question)
    assert turn.reply.startswith(plain.reply.split("\n")[0])
    assert (turn.urgency, answer in turn.reply) == (plain.urgency, True)
    assert answer not in clinic.say(f"我爸叫不醒，{question}").reply
    assert answer not in clinic.say("我爸叫不醒", question).reply
    assert "先说急救" in first[1].rows[4].notes[0]


def test_the_examples_that_a_row_displaces_can_be_confirmed(clinic, bot):
    texts = {row[1] for row in GOOD}
    spoke = {r.id for text in texts for r in bot.conversation().say(text).explanation.rules}
    spoke |= {name for name in clinic.bot.pack.rulebook.rules if name.startswith("my.")}
    report = run_tests(clinic.bot.pack, bot.pack, among=lambda case: case.subject in spoke)
    assert (report.once_accepted().failures, report.examples > len(GOOD)) == ([], True)


def test_a_displaced_built_in_example_is_named_and_left_to_the_clinician(clinic, bot):
    example = next(
        example
        for rule in bot.pack.rulebook.rules.values()
        if rule.id.startswith("food.") and rule.urgency == "routine"
        for example in rule.examples
        if example.fires and example.says and example.turns[0].endswith("吗")
        if len(example.turns) == 1 and example.turns[0].isalpha()
    )
    files, report = clinic.take([["问题", "答案"], [example.turns[0], "请问营养师。"]])
    assert example.turns[0] in report.rows[0].notes[-1]
    tests = run_tests(compiled(files), bot.pack, only=example.rule)
    assert ({failure.acceptable for failure in tests.failures}, tests.accepted) == ({True}, 0)
    assert example.rule in report.rows[0].notes[0]


def test_a_row_that_amends_a_card_keeps_its_cases(clinic):
    after = Clinic(clinic.take([["问题", "答案"], ["多久测一次血糖", "至少测空腹。"]])[0])
    assert after.say("多久测一次血糖").reply == "至少测空腹。"
    assert "4～10 次" in after.say("1型糖尿病一天测几次血糖").reply


def test_a_row_that_hides_the_cases_of_a_card_is_told_how_to_keep_them(clinic):
    _, report = clinic.take([["问题", "答案"], ["在家多久测一次血糖", "至少测空腹。"]])
    assert any("把问题改成“多久测一次血糖”" in note for note in report.rows[0].notes)


def test_the_same_sheet_again_changes_nothing(clinic):
    files, report = clinic.take([HEADING, *GOOD])
    assert (files, report.summary) == (clinic.files, "没有变 8 条。")


def test_a_corrected_sheet_updates_its_cards(clinic):
    rows = [
        ["问题", "答案", "其他问法"],
        ["班车几点发车", "八点。", "班车啥时候开；停车多少钱"],
        ["停车收费吗", BRACES, "轿车、电动车停一天多少钱"],
        ["足病门诊怎么走", "在 305 室。"],
        ["药可以提前分到药盒里吗", "能。低于 {{ 低血糖界值 }} 先别吃。"],
    ]
    files, report = clinic.take(rows)
    after = Clinic(files)
    assert (files.keys(), report.summary) == (clinic.files.keys(), "更新 4 条。")
    bus = fields_of(after.bot.pack, "my.班车几点发车")
    assert (bus.answer, bus.source) == ("八点。", "门诊须知")
    assert bus.wordings == ["班车啥时候开", "停车多少钱"]
    assert "“几点有班车”" in report.rows[0].notes[0]
    assert after.say("停车收费吗").reply == BRACES
    assert "305" in after.say("脚上破了个口子，流脓了").reply
    reply = after.say("我在打胰岛素", rows[4][0]).reply
    assert ("能。低于 3.9" in reply, "胰岛素不行" in reply) == (True, True)
    assert "# 药房定的" in files["rules/mine.yaml"].decode()


@pytest.mark.parametrize(("form", "everything"), [("csv", False), ("xlsx", False), ("xlsx", True)])
def test_an_export_imports_to_the_same_files(clinic, form, everything):
    names = exported_cards(clinic.bot.pack, everything)
    assert everything or (len(names), names[-1]) == (len(GOOD) + 1, LOOP)
    files, report = clinic.take(sheet_of(clinic.bot.pack, names, form))
    assert (files, report.summary) == (clinic.files, f"没有变 {len(names)} 条。")


def test_an_exported_row_is_the_whole_card(clinic):
    rows = [
        HEADING,
        ["my.足病门诊在哪里", "看脚去几楼", "三楼。"],
        ["my.足病门诊在哪里", "眼科在几楼", "四楼。"],
    ]
    files, report = clinic.take(rows)
    assert [row.outcome for row in report.rows] == ["updated", "added"]
    card = fields_of(compiled(files), "my.足病门诊在哪里")
    assert (card.question, card.attach_to) == ("看脚去几楼", [])


def test_a_row_cannot_take_the_question_that_a_later_row_keeps(clinic):
    files, report = clinic.take(
        [HEADING, ["my.班车几点发车", *GOOD[1][1:3]], ["my.停车怎么收费", *GOOD[1][1:]]]
    )
    assert files == clinic.files
    assert "和第 3 行的一样" in report.rows[0].notes[0]


def test_an_exported_answer_is_no_formula(clinic):
    pack, names = clinic.bot.pack, ["my.停车怎么收费"]
    cell = load_workbook(io.BytesIO(sheet_of(pack, names, "xlsx"))).active["B2"]
    assert (cell.value, cell.data_type) == (BRACES, "s")
    assert f",'{BRACES}," in sheet_of(pack, names, "csv").decode()


def test_the_commands(make_pack, tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, ["cards", *map(str, arguments)], catch_exceptions=False)

    folder, sheet, out = make_pack({}), tmp_path / "问答.csv", tmp_path / "导出.csv"
    assert run("export", sheet).exit_code == 0
    sheet.write_bytes(sheet.read_bytes() + "班车几点发车,七点。,几点有班车\n食堂在哪里\n".encode())
    assert run("import", sheet).exit_code == 2
    result = run("import", sheet, "--pack", folder)
    assert result.exit_code == 1
    assert "第 3 行 没导入：食堂在哪里\n  没有答案" in result.stdout
    assert sorted(path.name for path in folder.rglob("*.*")) == ["pack.yaml", "班车几点发车.yaml"]
    assert "1 条问答" in run("export", out, "--pack", folder).stdout
    assert run("import", out, "--pack", folder).stdout == "没有变 1 条。\n"
    assert "没有覆盖" in run("export", sheet, "--pack", folder).stderr
