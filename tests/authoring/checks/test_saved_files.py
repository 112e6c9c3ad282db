"""Files as Notepad and Excel save them."""

import pytest

TABLE = "ontology/a.csv"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_encodings_and_line_ends_change_nothing(clinic, checked, encoding):
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in clinic.items()}
    clean, report = checked(clinic).pack, checked(saved)
    assert report.problems == []
    assert (report.pack.ontology, report.pack.rulebook) == (clean.ontology, clean.rulebook)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table_with_chinese_headings(clinic, checked, separator):
    rows = ["本院水果名称表,,,,", "名称,类别,别名,GI,出处", "苹果,水果,,36,kgbot", ",,,,"]
    rows += ['西瓜,水果,"夏瓜，(大|小)青瓜\n青登瓜",72,kgbot']
    table = "\r\n".join(rows).replace(",", separator).encode("gbk")
    pack = checked(clinic | {TABLE: table}).pack
    assert pack.ontology.concepts["西瓜"].properties == {"GI": 72}
    assert pack.ontology.concepts["西瓜"].where.line == 5
    assert {pack.lexicon.names[word][0] for word in ("夏瓜", "小青瓜", "青登瓜")} == {"西瓜"}


def test_chinese_quotes_around_a_value_are_quotes(clinic, checked):
    rules = clinic["rules/a.yaml"].replace("少吃一点。", "“少吃一点。”").replace("kgbot", "“kgbot”")
    rule = checked(clinic | {"rules/a.yaml": rules}).pack.rulebook.rules["clinic.melon"]
    assert rule.wording["verdict"] == ("少吃一点。",)


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("ontology/菜.xlsx", "CSV UTF-8"),
        ("rules/b.yaml.txt", "所有文件"),
        ("ontology/b.csv", "Excel"),
    ],
)
def test_a_file_that_cannot_be_read_gets_a_message(clinic, checked, file, advice):
    errors = checked(clinic | {file: b"PK\x03\x04\x14\x00\x06\x00\xff\xd8\x81"}).errors
    assert any(e.where.file == f"clinic/{file}" and advice in e.suggestion for e in errors)
