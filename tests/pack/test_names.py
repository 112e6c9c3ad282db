"""Each drug, diagnosis and lab result is read as itself."""

import pytest


def noted(talk, message):
    return {fact.name: fact.value for fact in talk(message).explanation.facts if not fact.internal}


@pytest.mark.parametrize(
    ("said", "name", "kind"),
    [
        ("华法林钠片", "华法林", "抗凝药"),
        ("倍林达", "替格瑞洛", "抗血小板药"),
        ("安康信", "依托考昔", "消炎止痛药"),
        ("匹伐他汀钙片", "匹伐他汀", "他汀类"),
        ("苯磺酸左旋氨氯地平片", "左氨氯地平", "地平类"),
        ("安博诺", "厄贝沙坦氢氯噻嗪", "降压药"),
        ("诺和灵 30R", "预混人胰岛素30R", "预混胰岛素"),
        ("优泌林70/30", "预混人胰岛素30R", "预混胰岛素"),
        ("精蛋白锌重组赖脯胰岛素混合注射液(50R)", "赖脯胰岛素50", "预混胰岛素"),
        ("干燥综合征", "干燥综合征", "风湿免疫病"),
        ("咽炎", "咽炎", "鼻咽疾病"),
        ("脑溢血", "脑出血", "脑卒中"),
    ],
)
def test_a_name_is_kept_beneath_its_class(bot, talk, said, name, kind):
    assert list(noted(talk, said)) == [name]
    assert kind in bot.pack.ontology.concepts[name].kinds


@pytest.mark.parametrize(
    ("row", "name", "value"),
    [
        ("K 6.8 mmol/L", "血钾", 6.8),
        ("钾(K) 4.1 mmol/L", "血钾", 4.1),
        ("血生化 K 4.1 Na 140", "血钾", 4.1),
        ("钠：128", "血钠", 128),
        ("Ca 2.3", "血钙", 2.3),
        ("P 1.2 mmol/L", "血磷", 1.2),
        ("Mg 0.9 mmol/L", "血镁", 0.9),
        ("UA 480", "尿酸", 480),
        ("Cr 130 umol/L", "肌酐", 130),
        ("Hb 98 g/L", "血红蛋白", 98),
        ("平均血红蛋白浓度 330 g/L", "平均血红蛋白浓度", 330),
        ("尿白细胞 25/uL", "尿白细胞计数", 25),
        ("CA125 20 U/mL", "CA125", 20),
        ("尿素氮 28 mg/dL", "尿素氮", 10),
        ("尿酮体 15 mg/dL", "尿酮", 1),
        ("尿酮体 40 mg/dL", "尿酮", 2),
        ("尿酮体 80 mg/dL", "尿酮", 3),
    ],
)
def test_a_report_row_finds_its_test(talk, row, name, value):
    facts = noted(talk, row)
    assert float(facts[name].split()[0]) == value
    assert "血糖" not in facts
