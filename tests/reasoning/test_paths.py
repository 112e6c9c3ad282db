import math

import pytest

import kgbot
from kgbot.dialogue.suggestions import Remark

CONCEPTS = """
    concepts:
      反酸: {is: 症状}
      夜间反酸: {is: 反酸}
      黑便: {is: 症状}
      食管炎: {is: 疾病}
      胃镜: {is: 症状}
"""
EDGES = """
    edges:
      反酸 见于: {to: [食管炎 +0.5], source: kgbot}
      食管炎 应查: {to: [胃镜 +0.25], source: kgbot}
      黑便 应查: {to: [胃镜 +2], source: kgbot}
"""
ROUTES = """
    routes:
      cause: {title: 经病因, from: 患者说过, via: [见于, 应查], kind: test, weight: 0.25}
      direct: {title: 直接, from: 患者刚说, via: 应查, kind: test}
"""


@pytest.fixture
def suggest(make_pack):
    def after(*texts, routes="", edges=EDGES):
        files = {
            "ontology/c.yaml": CONCEPTS,
            "ontology/e.yaml": edges,
            "rules/r.yaml": ROUTES + routes,
        }
        bot = kgbot.load(make_pack(files, extends="language"))
        roles = ("patient", "doctor")
        return bot.suggest([Remark(roles[n % 2], text) for n, text in enumerate(texts)])

    return after


def test_a_path_climbs_to_the_class_that_holds_the_edge(suggest):
    (found,) = suggest("夜间反酸")
    assert (found.name, found.kind) == ("胃镜", "test")
    assert found.path == [
        ("夜间反酸", "属于", "反酸"),
        ("反酸", "见于", "食管炎"),
        ("食管炎", "应查", "胃镜"),
    ]


def test_paths_add_up_and_the_strongest_is_shown(suggest):
    (found,) = suggest("反酸，还有黑便")
    assert [support.weight for support in found.support] == [2, 1]
    assert found.score == round(1 / (1 + math.exp(-3)), 3)
    assert found.path == [("黑便", "应查", "胃镜")]


def test_a_class_and_its_member_count_an_edge_once(suggest):
    assert suggest("反酸，夜间反酸")[0].score == suggest("反酸")[0].score


def test_a_route_starts_only_from_its_part_of_the_state(suggest):
    assert suggest("黑便", "多久了", "三天") == []


def test_the_threshold_is_the_packs(suggest):
    assert suggest("反酸", routes="    audiences:\n      clinician: {threshold: 0.9}\n") == []


def test_a_blocking_route_removes_what_it_reaches(suggest):
    block = "      stop: {title: 不查, from: 患者说过, via: 应查, blocks: true}\n"
    assert suggest("反酸", routes=block)
    assert suggest("反酸，黑便", routes=block) == []


def test_a_route_can_run_backwards_or_only_add(suggest):
    back = "      back: {title: 反查, from: 患者说过, via: ^见于%s}\n"
    assert [s.path for s in suggest("食管炎", routes=back % "") if s.name == "反酸"] == [
        [("反酸", "见于", "食管炎")]
    ]
    assert [s.name for s in suggest("食管炎", routes=back % ", only_adds: true")] == ["胃镜"]


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("胃镜 +2", "胃镜子 +2", "e.yaml:4.*胃镜子.*胃镜"),
        ("黑便 应查", "黑便应查", "起点 关系"),
        ("黑便 应查", "黑边 应查", "黑边"),
        ("反酸 见于", "反酸 见", "r.yaml:2.*关系“见于”"),
        ("+2], source: kgbot", "+2], source: nobody", "nobody"),
    ],
)
def test_a_faulty_edge_is_reported_with_its_line(suggest, right, wrong, complaint):
    with pytest.raises(kgbot.PackError, match=complaint):
        suggest("反酸", edges=EDGES.replace(right, wrong))
