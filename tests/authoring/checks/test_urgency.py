"""A reply's urgency agrees with its words."""

import pytest
import yaml

from kgbot.authoring.checks.calls import Calls
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import builtin_pack, compile_layers

FOOD = {"for": {"食物": "问到的 食物"}}
TOO_LOW, NO_CALL = "urgency-too-low", "emergency-without-call"
OVER_DIABETES = {"pack.yaml": "format: 2\nname: clinic\nextends: diabetes\n"}


@pytest.fixture(scope="module")
def calls():
    return Calls(builtin_pack().lexicon)


@pytest.fixture
def written(clinic):
    def with_rule(then, sections=(), **keys):
        rule = {"id": "r", "title": "题", "when": "有 肾病", "source": "kgbot", **keys}
        rule["then"] = {"verdict": then} if isinstance(then, str) else then
        rule["examples"] = {"fires": "甲", "silent": "乙"}
        text = yaml.safe_dump({"rules": [rule], **dict(sections)}, allow_unicode=True)
        schema = clinic["ontology/a.ttl"] + ":提醒 a owl:DatatypeProperty .\n"
        return clinic | {"rules/b.yaml": text, "ontology/a.ttl": schema}

    return with_rule


def codes(report):
    return [problem.code for problem in report.problems]


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("马上去急诊。", "emergency"),
        ("请立即拨打１２０！", "emergency"),
        ("快叫救护车。", "emergency"),
        ("现在就去眼科急诊。", "emergency"),
        ("血糖太高了，马上打 120。", "emergency"),
        ("这可能是心梗或中风，马上打 120。", "emergency"),
        ("别挤、别揉，带上用的药马上去急诊。", "emergency"),
        ("如果饿了就加餐。马上去急诊。", "emergency"),
        ("马上去急诊，如果没人送就等一等。", "emergency"),
        ("今天就去外科或急诊取出。", "act_now"),
        ("请马上联系医生。", "act_now"),
        ("咬伤、抓伤容易感染，不是小事：今天就去医院。", "act_now"),
        ("现在就量血压、测血糖，今天联系产科。", "act_now"),
        ("如果胸痛，可能是心梗，马上打 120。", None),
        ("伴胸闷、出汗，马上打 120。", None),
        ("叫不醒不要喂，打 120。", None),
        ("发烧就去急诊。", None),
        ("刚发作的要马上打 120。", None),
        ("还没好的话，今天就去医院。", None),
        ("不用去急诊。", None),
        ("当天下午在门诊自助机打印，或在医院公众号查看。", None),
        ("今天就去门诊三楼找医生。", "act_now"),
        ("每天吃 120 克，急诊手术不能等。", None),
        ("今天少吃一点，这几天去看医生。", None),
    ],
)
def test_what_a_text_asks_without_a_condition(calls, text, needs):
    assert next((c.needs for c in calls.in_text(text) if not c.is_conditional), None) == needs


@pytest.mark.parametrize(
    ("text", "urgency", "found"),
    [
        ("马上去急诊。", "routine", [TOO_LOW]),
        ("马上去急诊。", "act_now", [TOO_LOW]),
        ("马上去急诊。", "emergency", []),
        ("今天就去医院。", "see_doctor", [TOO_LOW]),
        ("今天就去医院。", "act_now", []),
        ("今天就去医院。", "emergency", [NO_CALL]),
        ("如果叫不醒，马上打 120。", "emergency", []),
        ({"caution": "向左侧躺。"}, "emergency", []),
        ("{% if 血糖 > 30 %}马上去急诊。{% endif %}", "routine", [TOO_LOW]),
        ("{% if 血糖 > 30 %}马上去急诊。{% else %}歇着。{% endif %}", "emergency", [NO_CALL]),
        ("如果胸痛，{% if 血糖 > 30 %}马上去急诊{% endif %}。", "routine", []),
    ],
    ids=str,
)
def test_a_rules_own_words(written, checked, text, urgency, found):
    assert codes(checked(written(text, urgency=urgency))) == found


def test_the_finding_says_what_to_do_and_the_pack_still_loads(written, checked):
    files = written("马上去急诊。")
    report = checked(files)
    (problem,) = report.errors
    assert problem.where.file == "clinic/rules/b.yaml"
    assert "马上去急诊" in problem.message
    assert "urgency: emergency" in problem.suggestion
    assert report.pack
    assert compile_layers(clinic_layers("clinic", {n: t.encode() for n, t in files.items()}))


@pytest.mark.parametrize(
    ("text", "when", "is_found"),
    [
        ("{{ 食物.提醒 }}。", "有 肾病", True),
        ("{% for 项 in 食物.成分 %}{{ 项.提醒 }}。{% endfor %}", "有 肾病", True),
        ("如果吃了，{{ 食物.提醒 }}。", "有 肾病", False),
        ("{{ 食物.提醒 }}。", "食物 属于 水果", False),
        ("{% if 食物.GI %}{{ 食物.提醒 }}。{% endif %}", "有 肾病", False),
    ],
)
def test_a_call_in_a_property_is_found_at_its_concept(written, checked, text, when, is_found):
    concepts = """\
concepts:
  汤: {is: 食物, 成分: 毒蘑菇, source: kgbot}
  毒蘑菇: {is: 食物, 提醒: 马上去急诊, source: kgbot}
"""
    report = checked(written(text, when=when, **FOOD) | {"ontology/b.yaml": concepts})
    assert [str(problem.where) for problem in report.problems] == [
        "clinic/ontology/b.yaml:3"
    ] * is_found


@pytest.mark.parametrize(("when", "found"), [("有 肾病", [TOO_LOW]), ("食物 属于 苹果", [])])
def test_a_call_that_a_table_completes(written, checked, when, found):
    rows = [{"when": "物 属于 西瓜", "then": '"今天"'}, {"then": '"这几天"'}]
    tables = {"多快": {"for": "物", "gives": "时限", "source": "kgbot", "rows": rows}}
    files = written("{{ 食物.时限 }}去医院。", {"tables": tables}, when=when, **FOOD)
    assert codes(checked(files)) == found


def test_a_clinic_adds_its_own_words(written, checked):
    assert codes(checked(written("走绿色通道。", {"lists": {"回复去急诊": "走绿色通道"}}))) == [
        TOO_LOW
    ]


def test_wording_with_too_many_variants_is_said_to_be_unchecked(written, checked):
    branches = "".join(f"{{% if 血糖 > {n} %}}高{{% endif %}}" for n in range(1, 30))
    report = checked(written(branches + "。马上去急诊。"))
    assert TOO_LOW in [skipped.check for skipped in report.not_run]


def test_each_kind_of_edit_to_the_built_in_pack(checked):
    edits = [
        "rules:\n  - {id: talk.thanks, amend: true, then: {verdict: 马上去急诊。}}",
        "concepts:\n  耳鸣: {amend: true, 警示: 马上去急诊}",
        "complaints:\n  头晕: {amend: true, warning: 马上打 120。}",
        "diagnoses:\n  贫血: {amend: true, next_step: 今天就去医院。}",
    ]
    files = {f"rules/{n}.yaml": edit for n, edit in enumerate(edits)}
    found = [(error.code, str(error.where)) for error in checked(OVER_DIABETES | files).errors]
    assert sorted(found) == [(TOO_LOW, f"clinic/{file}:2") for file in files]
