"""The policy, on a small graph of graded edges."""

import pytest

import kgbot
from kgbot.reasoning.inquiry import Inquirer, Patient

GRAPH = """
    concepts:
      {甲: {is: 症状}, 乙: {is: 症状}, 丙: {is: 症状}}
    diagnoses:
      一: {findings: {常见: [甲, 乙]}, source: kgbot}
      二: {findings: {常见: [甲], 有时: [丙]}, source: kgbot}
"""


@pytest.fixture
def inquirer(make_pack):
    return Inquirer(kgbot.load(make_pack({"ontology/g.yaml": GRAPH}, "language")).pack.inquiry)


def test_it_asks_what_tells_most_and_stops_when_nothing_would(inquirer):
    result = inquirer.play(Patient({}, {"乙": "absent", "丙": "present"}), 10)
    assert (result.disease, result.asked) == ("二", ["乙", "丙"])
    assert sum(share for _, share in result.ranking) == pytest.approx(1)


def test_it_sees_only_what_it_asks_for(inquirer):
    hidden = Patient({}, {"乙": "present", "丙": "present"})
    assert inquirer.play(hidden, 1) == inquirer.play(Patient({}, {"乙": "present"}), 1)


def test_it_does_not_ask_what_was_reported(inquirer):
    result = inquirer.play(Patient({"乙": "present", "没见过": "present"}), 10)
    assert (result.disease, result.asked) == ("一", ["丙"])


def test_a_reported_complaint_brings_its_danger_signs_first(bot):
    result = Inquirer(bot.pack.inquiry).play(Patient({"视物模糊": "present"}), 4)
    assert result.asked[:2] == ["视野遮挡", "眼痛"]


def test_a_complaint_is_not_counted_twice(bot):
    result = Inquirer(bot.pack.inquiry).play(Patient({"头晕": "present"}), 0)
    assert bot.pack.inquiry.complaints["头晕"].causes[result.disease] == "常见"


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("findings: {长见: [甲]}", "找不到等级“长见”；是否想写“常见”"),
        ("findings: {常见: [丁]}", "找不到概念“丁”"),
        ("findings: {常见: [甲], 少见: [甲]}", "已经写在“常见”下面"),
        ("edges: {甲: {reported: 1, present: 0.7, absent: 0.4}}", "要小于 1"),
    ],
)
def test_a_faulty_edge_is_reported_with_its_line(make_pack, entry, complaint):
    graph = f"{GRAPH}      三: {{{entry}, source: kgbot}}\n"
    with pytest.raises(kgbot.PackError, match=f"g.yaml:6 .*{complaint}"):
        kgbot.load(make_pack({"ontology/g.yaml": graph}, "language"))
