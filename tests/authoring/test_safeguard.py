"""Ways to silence a danger by accident. Each is refused once, at the edit."""

import pytest
from msgspec.structs import replace

from kgbot.authoring.changes.safeguard import Safeguard, require_dangers_heard
from kgbot.pack.problems import PackError

ACCIDENTS = """\
thresholds:
  低血糖界值: {amend: true, value: 0.39}
concepts:
  抽搐面: {is: 汤粉面}
except:
  抽搐: 抽搐舞
vetoes:
  痛风不讲过敏: {when: 患有 痛风, forbids: danger.allergy}
facts:
  无糖尿病者的偏低读数: {amend: true, when: 患有 痛风}
rules:
  - {id: danger.belly.bleeding, amend: true, unless: 患有 痛风}
  - {id: danger.heart.attack, amend: true, then: {first_aid: 请联系门诊。}}
  - id: my.rival
    title: 痛风
    when: 患有 痛风
    urgency: emergency
    overrides: danger.belly.pancreatitis
    then: {verdict: 请联系门诊。}
    source: local
    examples: {fires: 我有痛风, silent: 你好}
disable:
  rules: [danger.hypo.acarbose]
"""


@pytest.fixture(scope="module")
def refusals(bot, clinic):
    with pytest.raises(PackError) as error:
        require_dangers_heard(bot.pack, clinic(ACCIDENTS))
    return error.value.problems


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (2, "修改界值“低血糖界值”"),
        (6, "抽搐舞"),
        (8, "这条禁令"),
        (10, "这条推导"),
        (12, "多了条件"),
        (13, "少了 120"),
        (14, "会取代"),
        (23, "danger.hypo.acarbose"),
    ],
)
def test_an_accident_is_refused_once_at_its_line(refusals, line, words):
    (problem,) = [p for p in refusals if str(p.where) == f"clinic/rules/a.yaml:{line}"]
    assert words in problem.message


def test_a_name_that_holds_a_sign_silences_nothing(refusals):
    assert "clinic/rules/a.yaml:4" not in [str(problem.where) for problem in refusals]


def test_careful_and_waived_edits_go_live(bot, clinic):
    edits = """\
thresholds:
  低血糖界值: {amend: true, value: 4.0}
concepts:
  抽搐面: {is: 汤粉面}
rules:
  - {id: danger.belly.bleeding, amend: true, unless: 患有 痛风}
  - {id: danger.heart.attack, amend: true, then: {first_aid: 可能是心梗，快打 120！}}
"""
    pack = clinic(edits, "waive: {抽搐面: 菜名, danger.belly.bleeding: 另有流程}")
    require_dangers_heard(bot.pack, pack)
    assert "快打" in pack.rulebook.rules["danger.heart.attack"].written["first_aid"]


def test_a_pack_like_a_sound_one_is_replayed_only_if_it_waives_less(bot, clinic, monkeypatch):
    def loosened(*waived):
        book = bot.pack.rulebook
        fever = {"发热界值": replace(book.thresholds["发热界值"], value=37.6)}
        rulebook = replace(book, thresholds=book.thresholds | fever)
        return replace(bot.pack, rulebook=rulebook, waived=frozenset(waived))

    builtin, replayed = replace(bot.pack), []
    monkeypatch.setattr(Safeguard, "lowered", lambda self: replayed.append(self.pack.waived) or [])
    require_dangers_heard(builtin, clinic(""))
    for waived in (["甲"], ["甲"], ["甲", "乙"], []):
        require_dangers_heard(builtin, loosened(*waived))
    assert replayed == [{"甲"}, set()]
