"""Cards, their cases and their wordings."""

import json

import pytest

from kgbot.authoring.knowledge.rdf import KG, RULE, build_graph, node
from kgbot.pack.layers import clinic_layers

ALWAYS = {"add": "多喝水。"}


@pytest.fixture
def with_cards(clinic):
    def files(*cards):
        rest = {"say": "话。", "source": "kgbot"}
        written = [
            {"id": f"c{n}", "question": f"问题{n}", **rest, **c} for n, c in enumerate(cards)
        ]
        sections = {"cards": written, "concepts": {"没人说的话题": {"is": "话题"}}}
        return clinic | {"rules/b.yaml": json.dumps(sections, ensure_ascii=False, indent=1)}

    return files


def test_cards_neither_conflict_nor_lack_conditions(with_cards, checked):
    cases = [{"when": "有 痛风", "say": "别吃。"}, ALWAYS]
    melon = {"about": "西瓜", "slots": {"饮食.饮食名": "西瓜"}}
    pro, con = melon | {"act": "Advice", "cases": cases}, melon | {"act": "AdviceNot"}
    assert checked(with_cards(pro, con)).problems == []


@pytest.mark.parametrize(
    ("card", "code", "words"),
    [
        ({"about": "没人说的话题"}, "never-fires", "没有任何说法"),
        ({"cases": [{"when": ["有 痛风", "没有 痛风"], **ALWAYS}]}, "never-fires", "第 1 种情况"),
        ({"cases": [ALWAYS, {"when": "有 痛风", "add": "少吃。"}]}, "never-fires", "第 2 种情况"),
        ({"say": "马上去急诊。", "cases": [ALWAYS]}, "urgency-too-low", "问答卡“c0”"),
        ({"cases": [{"when": "有 痛风", "add": "今天就去医院。"}]}, "urgency-too-low", "另写一条"),
        ({"cases": [{"when": "血糖.几小时前 > 偏低界值", **ALWAYS}]}, "unit-mismatch", "小时"),
        ({"cases": [{"add": "{{ 没有的名称 }}"}]}, "unknown-name", "没有的名称"),
        ({"wordings": "几点开门", "not": "几点开门？"}, "shared-wording", "又写在它的 not 里"),
    ],
    ids=str,
)
def test_a_faulty_card_gets_one_finding(with_cards, checked, card, code, words):
    (problem,) = checked(with_cards(card)).problems
    assert problem.code == code
    assert words in str(problem)


def test_a_wording_shared_with_a_built_in_card_is_reported_until_given_up(checked):
    card = "cards:\n  - {id: my.pump, question: 人工胰腺是个啥？, say: 本院没有。, source: kgbot}\n"
    files = {"pack.yaml": "format: 2\nname: clinic\n", "rules/a.yaml": card}
    (problem,) = checked(files).problems
    assert (problem.code, str(problem.where)) == ("shared-wording", "clinic/rules/a.yaml:2")
    assert "lore.closed_loop" in problem.message
    card += "  - {id: lore.closed_loop, amend: true, not: 人工胰腺是个啥, based_on: 0a1b2c3d}\n"
    assert [p.code for p in checked(files | {"rules/a.yaml": card}).problems] == ["override-stale"]


def test_the_graph_has_a_cards_wordings_and_what_its_cases_read(with_cards, checked):
    cases = [{"when": "有 痛风", **ALWAYS}]
    files = with_cards({"about": "西瓜", "wordings": "甜吗", "not": "贵吗", "cases": cases})
    layers = clinic_layers("clinic", {name: text.encode() for name, text in files.items()})
    graph = build_graph(checked(files).pack, layers)

    def said(key):
        return {str(value).rpartition(":")[2] for value in graph.objects(node("c0", RULE), key)}

    assert (said(KG.wording), said(KG.nearMiss)) == ({"问题0", "甜吗"}, {"贵吗"})
    assert (said(KG.about), said(KG.reads)) == ({"西瓜"}, {"西瓜", "痛风"})
