"""Finding the rows in a file, and the sentences in a cell."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbot.authoring.card_sheets.answers import as_cell, as_template
from kgbot.authoring.card_sheets.cells import sentences_in, tidied
from kgbot.authoring.card_sheets.rows import MAX_BYTES, MAX_CARDS, read_table
from kgbot.authoring.checks.clinic import read_document
from kgbot.authoring.editing.entry_writer import dumped
from kgbot.authoring.editing.files import EditError
from kgbot.authoring.signing import for_windows
from kgbot.pack.compiling.wording import parse_wording
from kgbot.sheets.writing import inert, restored
from tests.support.sheets import workbook

QUESTION, ANSWER = "班车几点发车", "早上七点，东门；\n下午四点，西门。"
WORDINGS = ["班车啥时候开", "几点有班车"]
CELLS = [QUESTION, ANSWER, "；".join(WORDINGS)]
HEADING = ["问题", "答案", "其他问法"]


def text(*rows, separator=",", encoding="utf-8"):
    lines = (separator.join(f'"{c}"' if "\n" in c else c for c in row) for row in rows)
    return "\r\n".join(lines).encode(encoding)


FILES = {
    "gbk": text(HEADING, CELLS, encoding="gbk"),
    "unicode text": text(HEADING, CELLS, separator="\t", encoding="utf-16"),
    "semicolons": text(HEADING, CELLS, separator=";"),
    "titled": text(["内分泌科常见问题，2027"], [], HEADING, [], CELLS, ["", "", ""]),
    "synonyms": text(["序号", "* 常见问题", "回复：", "相似问（选填）"], ["1", *CELLS]),
    "traditional": text(["問題", "答案", "其他問法"], CELLS),
    "columns": workbook(
        {"一": [["答", "问法1", "问法2", "问法三"], [ANSWER, QUESTION, *WORDINGS]]}
    ),
    "merged": workbook({"一": [HEADING, [*CELLS[:2], WORDINGS[0]], [None, None, WORDINGS[1]]]}),
}


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_one_row_however_it_is_saved(bot, content):
    (row,) = read_table(bot.pack, content).rows
    assert row.cells == {"问题": QUESTION, "答案": ANSWER}
    assert [text for cell in row.lists["其他问法"] for text in sentences_in(cell)] == WORDINGS


def test_what_is_pasted_from_word_is_tidied():
    assert tidied("\u3000\u200b早上\xa07 点_x000D_\n下午\x0b4 点\t") == "早上 7 点\n下午\n4 点"


def test_worksheets_are_named_and_so_is_what_is_not_read(bot):
    pages = {
        "说明": [["请勿外传"]],
        "门诊": [[], [*HEADING, "备注"], CELLS],
        "病房": [HEADING, CELLS],
    }
    table = read_table(bot.pack, workbook(pages))
    assert list(map(str, table.rows)) == ["工作表“门诊”第 3 行", "工作表“病房”第 2 行"]
    assert table.ignored == ["工作表“说明”（没有“问题”“答案”两列）", "“备注”一列"]


REFUSED = {
    "empty": (b"", "找不到表头"),
    "no heading": (text(CELLS), "找不到表头"),
    "no rows": (text(HEADING), "还没有问答"),
    "open quote": (text(HEADING, ["甲", '"乙'], CELLS), "第 2 行的英文双引号"),
    "pdf": (b"%PDF-1.7", "不是 CSV 或 Excel"),
    "large": (bytes(MAX_BYTES + 1), "超过 5 MB"),
    "long": (text(HEADING, *[["甲", "乙"]] * (MAX_CARDS + 1)), "最多导入 2000 条"),
}


@pytest.mark.parametrize(("content", "reason"), REFUSED.values(), ids=REFUSED)
def test_an_unfit_file_is_refused_with_the_reason(bot, content, reason):
    with pytest.raises(EditError, match=reason):
        read_table(bot.pack, content)


@pytest.mark.parametrize(
    "form",
    ["{}\n{}", "{}；{}；", "{} | {}", "{}、{}", "{}／{}", "{}/{}", "1. {} 2、{}", "①{}\n②{}"],
)
def test_a_cell_lists_sentences(form):
    assert list(sentences_in(form.format(*WORDINGS))) == WORDINGS


@pytest.mark.parametrize(
    "cell",
    ["头晕、心慌挂哪科", "血压140/90要复诊吗", "3.9以下要来吗", "格华止、拜唐苹哪里取\n药房在哪"],
)
def test_a_mark_within_a_sentence_does_not_part_it(cell):
    assert list(sentences_in(cell)) == cell.split("\n")


AWKWARD = [*"{}%#｛｝\"'=@ \n\t`:：-＃甲a1", "{{", "}}", "{%", "%}", "〔如果", "```", "\r"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join).map(tidied).filter(bool))
def test_any_answer_stays_text(cell):
    file = for_windows(dumped({"say": as_template(cell)}))
    say = read_document("a.yaml", file).data["say"]
    assert "".join(getattr(piece, "value", piece) for piece in parse_wording(say)) == cell
    assert as_cell(say) == restored(inert(cell)) == cell


def test_a_blank_that_the_card_has_already_is_kept():
    say = as_template("{{ 上限 }}，{{ 别的 }}", "不超过 {{ 上限 }}")
    assert say.startswith('{{ 上限 }}，{{ "{" }}')
