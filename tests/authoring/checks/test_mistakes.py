"""Ordinary slips of a first-time author. Each must be reported at the line that she has to mend."""

import pytest

RULES, CONCEPTS, WORDS = "rules/a.yaml", "ontology/a.yaml", "lexicons/a.yaml"
TABLE, SCHEMA, MANIFEST = "ontology/a.csv", "ontology/a.ttl", "pack.yaml"

# The file, the right text, the slip, the code, and the line if it is not the first one changed.
MISTAKES = [
    (RULES, "title: 血糖偏低", "title：血糖偏低", "syntax"),
    (RULES, "title: 血糖偏低", "title:血糖偏低", "syntax"),
    (RULES, "    urgency: see_doctor", "     urgency: see_doctor", "syntax"),
    (RULES, "    urgency: see_doctor", "   urgency: see_doctor", "syntax"),
    (RULES, "    urgency: see_doctor", "\u3000\u3000urgency: see_doctor", "syntax"),
    (RULES, "[读数 < 偏低界值]", "[读数 < 偏低界值", "syntax"),
    (RULES, '偏低。"', "偏低。", "syntax"),
    (RULES, "value: 3.9,", "value: 3.9mmol/L,", "wrong-type"),
    (RULES, "value: 3.9,", "value: 3,9,", "unknown-key"),
    (RULES, "value: 3.9, unit: mmol/L", "value: 70, unit: mg/dL", "unit-mismatch"),
    (RULES, "读数 < 偏低界值", "读数 < 偏低值", "unknown-name"),
    (RULES, "读数 < 偏低界值", "读数小于偏低界值", "bad-condition"),
    (RULES, "urgency: see_doctor", "urgency: 紧急", "unknown-value"),
    (RULES, "{{ 读数 }}", "{{ 度数 }}", "unknown-name"),
    (RULES, "id: clinic.melon", "id: clinic.low", "repeated"),
    (RULES, "  - id: clinic.melon", "    id: clinic.melon", "repeated"),
    (WORDS, "西瓜: [寒瓜, 水瓜]", "西瓜: [寒瓜, 林檎]", "ambiguous-name", 3),
    (CONCEPTS, "{is: 食物}", "{is: 水果}", "cycle"),
    (TABLE, "苹果,水果,36", "苹果,水果,约36", "wrong-type"),
    (MANIFEST, "extends: language", "extend: language", "unknown-key"),
    (RULES, "    title", "\ttitle", "syntax"),
    (RULES, "  - id: clinic.low", "  -id: clinic.low", "syntax"),
    (RULES, "    then:", "    then", "syntax"),
    (RULES, "    then:", "    then：", "syntax"),
    (RULES, "urgency: see_doctor", "urgency； see_doctor", "syntax"),
    (RULES, "value: 3.9, unit", "value: 3.9，unit", "syntax"),
    (RULES, "value: 3.9,", "value：3.9,", "syntax"),
    (RULES, "value: 3.9,", "value:3.9,", "syntax"),
    (RULES, "value: 3.9,", "value: 3。9,", "wrong-type"),
    (RULES, "source: kgbot}", "source: kgbot", "syntax"),
    (RULES, '偏低。"', "偏低。”", "syntax"),
    (RULES, '"血糖 {{ 读数 }} 偏低。"', "{{ 读数 }} 偏低。", "syntax"),
    (RULES, "少吃一点。", "注意: 少吃一点。", "syntax"),
    (RULES, "少吃一点。", "*注意* 少吃一点。", "syntax"),
    (RULES, "{{ 读数 }}", "{{ 读数 }", "bad-wording"),
    (RULES, "{{ 读数 }}", "｛｛ 读数 ｝｝", "bad-wording"),
    (RULES, "[读数 < 偏低界值]", "【读数 < 偏低界值】", "syntax"),
    (RULES, "读数 < 偏低界值", "读数 《 偏低界值", "bad-condition"),
    (RULES, "读数 < 偏低界值", "读数 < 偏低界值, 读数 > 10", "never-fires", 5),
    (RULES, "      - 有 痛风", "      -有 痛风", "syntax"),
    (RULES, "有 痛风", "有 通风", "unknown-name"),
    (RULES, "      verdict: 少吃", "    verdict: 少吃", "unknown-key"),
    (RULES, "    source: kgbot\n    examples:\n", "    examples:\n", "missing-key", 5),
    (RULES, "      silent: [血糖6]\n", "", "missing-key", 13),
    (RULES, "thresholds:", "threshold:", "unknown-key"),
    (RULES, "    title: 问西瓜", "    title: 问西瓜\n    override: ture", "wrong-type", 19),
    (WORDS, "[寒瓜, 水瓜]", "[寒瓜，水瓜]", "syntax"),
    (WORDS, "[寒瓜, 水瓜]", "寒瓜、水瓜", "syntax"),
    (WORDS, "苹果: 林檎", "苹果：林檎", "syntax"),
    (WORDS, "西瓜: [", "西瓜：[", "syntax"),
    (WORDS, "苹果: 林檎", "平果: 林檎", "unknown-name"),
    (WORDS, "苹果: 林檎", "苹果: (林檎|频婆", "bad-pattern"),
    (CONCEPTS, "痛风: {is: 疾病}", "痛风: {is: [疾病, 食物]}", "disjoint-classes"),
    (CONCEPTS, "{is: 食物}", "{is: 食物, GI: 50}", "missing-key"),
    (TABLE, "name,is,GI", "name,is,升糖指数", "unknown-key"),
    (TABLE, "西瓜,水果,72,kgbot", "西瓜，水果，72，kgbot", "syntax"),
    (TABLE, "西瓜,水果,72", '西瓜,"水果,72', "syntax"),
    (TABLE, "西瓜,水果,72", "西瓜,水果,7,2", "syntax"),
    (TABLE, "西瓜,水果", "西瓜,瓜果", "unknown-name"),
    (SCHEMA, "xsd:decimal .", "xsd:decimal", "syntax"),
    (SCHEMA, "xsd:decimal .", "xsd:decimal 。", "syntax"),
    (SCHEMA, ":countsAs true", "rdfs:range :食品", "undeclared-class"),
]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake[2])
def test_a_mistake_gets_its_file_and_line(clinic, checked, mistake):
    file, right, wrong, code, *line = mistake
    text = clinic[file]
    (line,) = line or [text[: text.index(right)].count("\n") + 1]
    errors = checked(clinic | {file: text.replace(right, wrong, 1)}).errors
    assert (f"clinic/{file}:{line}", code) in [(str(e.where), e.code) for e in errors], errors
    assert all(error.suggestion for error in errors)


def test_the_unspoiled_pack_passes(clinic, checked):
    report = checked(clinic)
    assert report.problems == []
    assert report.pack.name == "clinic"


def test_slips_in_one_file_are_all_found_with_the_faults_behind_them(clinic, checked):
    slips = {
        "value: 3.9, unit: mmol/L": "value: 70, unit: mg/dL",
        "title: 血糖偏低": "title：血糖偏低",
        "[血糖3.2]": "[血糖3.2",
        "    title: 问西瓜": "\t\ttitle: 问西瓜",
        "有 痛风": "有 通风",
    }
    for right, wrong in slips.items():
        clinic[RULES] = clinic[RULES].replace(right, wrong)
    assert [error.where.line for error in checked(clinic).errors] == [2, 6, 14, 18, 21]


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("title: ", "title：", "全角冒号"),
        ("rules:", "＃ 说明\nrules:", "全角的“＃”"),
        ("少吃一点。", "请拨 #2 号分机。", "患者看不到"),
        ("{{ 读数 }}", "【读数】", "{{ 读数 }}"),
        ("{{ 读数 }}", "{ 读数 }", "原样显示"),
        ("verdict: 少", "结论: 少", "verdict"),
        ("有 痛风", "血糖 > 7毫摩尔", "不写单位"),
        ("kgbot}", "科室共识}", "sources.yaml"),
        ("    title", "\ttitle", "制表符"),
        ("    title", "\u3000\u3000title", "全角空格"),
        ("title: ", "title:\u3000", "全角空格"),
        ("3.9, ", "3.9，", "全角逗号"),
        ("3.9,", "３.９,", "全角数字"),
        ('偏低。"', "偏低。”", "中文引号"),
        ("[读数 < 偏低界值]", "[读数 < 偏低界值，有 痛风]", "全角逗号"),
    ],
)
def test_slips_of_typing_are_named(clinic, checked, right, wrong, named):
    (error,) = checked(clinic | {RULES: clinic[RULES].replace(right, wrong, 1)}).errors
    assert named in str(error)


def test_a_synonym_in_a_condition_is_traced_to_its_concept(clinic, checked):
    (error,) = checked(clinic | {RULES: clinic[RULES].replace("问到 西瓜", "问到 林檎")}).errors
    assert "这里要写“苹果”" in error.suggestion
