import pytest

import kgbot

RULE = """
rules:
  - id: clinic.dizzy
    title: 头晕
    when: 提到 头晕
    then:
      verdict: 请到本院门诊。
    source: kgbot
    examples: {fires: 头晕, silent: 你好}
"""
SYMPTOM = "concepts:\n  头晕: {is: 症状}\n"


def problems(folder):
    with pytest.raises(kgbot.PackError) as error:
        kgbot.load(folder)
    return [str(problem) for problem in error.value.problems]


def small(make_pack, rule=RULE, **files):
    return make_pack({"rules/a.yaml": rule, "ontology/a.yaml": SYMPTOM, **files}, "language")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("when:", "wehn:", 4, "是否想写“when”"),
        ("verdict:", "verdcit:", 6, "是否想写“verdict”"),
        ("提到 头晕", "提到 头晕晕", 4, "是否想写“头晕”"),
        ("提到 头晕", "提到头晕", 4, "要有空格"),
        ("提到 头晕", "提道 头晕", 4, "是否想写“提到”"),
        ("source: kgbot", "source: kgbto", 7, "是否想写“kgbot”"),
        ("    source: kgbot\n", "", 2, "缺少“source”"),
        ("title: 头晕", "title: 头晕\n    title: 晕", 4, "另一处在第 3 行"),
        ("title: 头晕", "title: 头晕\n    urgency: emergancy", 4, "是否想写“emergency”"),
        ("请到本院门诊。", "请到{{ 科室 }}。", 6, "找不到名称“科室”"),
        ("请到本院门诊。", "请到{{ 头晕.__class__ }}。", 6, "找不到属性"),
        ("请到本院门诊。", "请到{{ 头晕 。", 6, "没有配对"),
        ("请到本院门诊。", "{{ 头晕 }}", 6, "双引号"),
        ("    title", "\ttitle", 3, "制表符"),
        ("rules:", "rule:", 1, "是否想写“rules”"),
    ],
)
def test_a_mistake_is_named_with_its_line(make_pack, right, wrong, line, message):
    found = problems(small(make_pack, RULE.replace(right, wrong)))
    assert any(p.startswith(f"clinic/rules/a.yaml:{line} ") and message in p for p in found), found


def test_all_problems_are_reported_at_once(make_pack):
    files = {
        "ontology/b.yaml": "concepts:\n  甲病: {is: 乙病}\n  乙病: {is: 甲病}\n",
        "ontology/c.yaml": "concepts:\n  丙病: {is: 疾病, 颜色: 红}\n",
        "lexicons/b.yaml": "words:\n  丙病: (丙|病\n  丁病: 丁\n",
        "rules/b.yaml": "thresholds:\n  界值: {value: 三, source: kgbot}\n",
    }
    found = "\n".join(problems(small(make_pack, **files)))
    for message in (
        "绕成了圈",
        "找不到属性“颜色”",
        "没有配对",
        "找不到概念或提示词“丁病”",
        "应该是数字",
    ):
        assert message in found


def test_one_name_cannot_mean_two_concepts(make_pack):
    files = {
        "ontology/b.yaml": "concepts:\n  甲病: {is: 疾病}\n  乙病: {is: 疾病}\n",
        "lexicons/b.yaml": "words:\n  甲病: 怪病\n  乙病: 怪病\n",
    }
    (problem,) = problems(small(make_pack, **files))
    assert "b.yaml:3" in problem
    assert "b.yaml:2" in problem


def test_yaml_aliases_are_refused(make_pack):
    files = {"lexicons/b.yaml": "lists:\n  甲: &a [x, y]\n  乙: [*a, *a]\n"}
    assert any("引用" in problem for problem in problems(small(make_pack, **files)))


def test_scalars_are_not_retyped(make_pack):
    bot = kgbot.load(small(make_pack, RULE.replace("请到本院门诊。", "12:45")))
    assert bot.conversation().say("头晕").reply == "12:45"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_files_as_windows_saves_them(make_pack, encoding):
    table = "本院的表\n\nwords;is;name\n耳朵响、耳朵叫;症状;耳鸣\n;;\n".replace("\n", "\r\n")
    rule = RULE.replace("\n", "\r\n").encode(encoding)
    bot = kgbot.load(small(make_pack, rule, **{"ontology/t.csv": table.encode(encoding)}))
    assert bot.conversation().say("头晕").reply == "请到本院门诊。"
    assert [finding.name for finding in bot.parse("耳朵叫").findings] == ["耳鸣"]


def test_a_newer_format_is_refused(make_pack):
    (problem,) = problems(make_pack({"pack.yaml": "format: 3\nname: x\n"}))
    assert "格式 1" in problem


def test_an_edit_is_seen_despite_the_cache(make_pack):
    kgbot.load(small(make_pack))
    bot = kgbot.load(small(make_pack, RULE.replace("门诊", "急诊")))
    assert bot.conversation().say("头晕").reply == "请到本院急诊。"


def test_a_cache_that_cannot_be_written_costs_only_time(make_pack, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KGBOT_CACHE", str(tmp_path / "file" / "cache"))
    assert kgbot.load(small(make_pack)).pack.name == "clinic"
