"""A clinic's pack over the built-in one: each fault is reported where the clinic can mend it."""

import pytest

from kgbot.authoring.checks import check
from kgbot.authoring.checks.overrides import find_entry, fingerprint
from kgbot.authoring.checks.pins import read_pins, write_pins
from kgbot.bot import load_layers
from kgbot.cli.checking import check_folder
from kgbot.pack.layers import builtin_layers, clinic_layers

MANIFEST = {"pack.yaml": "format: 2\nname: clinic\n"}


def places(problems):
    return {(str(problem.where), problem.code) for problem in problems}


def test_the_built_in_pack_is_faultless():
    report = check(list(builtin_layers()))
    assert report.problems == []
    assert {skipped.check for skipped in report.not_run} <= {"inconsistent"}


def test_a_silenced_danger_is_reported_at_the_edit(checked):
    edit = "thresholds:\n  高热界值: {value: 38.9, amend: true}\n"
    edit += "  低血糖界值: {value: 0.39, amend: true}\n"
    report = checked(MANIFEST | {"rules/a.yaml": edit})
    assert ("clinic/rules/a.yaml:3", "danger-silenced") in places(report.errors)
    assert {error.where.file for error in report.errors} == {"clinic/rules/a.yaml"}
    assert report.pack is None


@pytest.mark.parametrize("edit", ["成人空腹目标上限: {value: 4", "成人空腹目标下限: {value: 8"])
def test_crossed_limits_are_reported_at_the_edit(checked, edit):
    report = checked(MANIFEST | {"rules/a.yaml": f"thresholds:\n  {edit}, amend: true}}\n"})
    assert ("clinic/rules/a.yaml:2", "crossed-limits") in places(report.errors)


def test_faults_that_show_in_built_in_files_come_home(checked):
    files = {
        "rules/a.yaml": "thresholds:\n  低血糖界值: {value: 70, unit: mg/dL, amend: true}\n",
        "ontology/a.yaml": "concepts:\n  食物: {is: 苹果, amend: true}\n  格华止: {is: 降糖药}\n",
    }
    report = checked(MANIFEST | files)
    assert all(problem.where.file.startswith("clinic/") for problem in report.problems)
    assert places(report.errors) >= {
        ("clinic/rules/a.yaml:2", "unit-mismatch"),
        ("clinic/ontology/a.yaml:2", "cycle"),
        ("clinic/ontology/a.yaml:3", "ambiguous-name"),
    }
    assert "danger-silenced" in [skipped.check for skipped in report.not_run]


@pytest.fixture(scope="module")
def risky():
    current = fingerprint(find_entry(builtin_layers(), "thresholds", "高热界值"))
    files = MANIFEST | {
        "rules/a.yaml": f"""thresholds:
  高热界值: {{value: 38.9, amend: true, based_on: {current}}}
  老年界线: {{value: 60, amend: true, based_on: 0a1b2c3d}}
  高龄界线: {{value: 79, amend: true}}
  护膝体质指数: {{value: 270, amend: true}}
conversations:
  睡不好:
    turns: [{{patient: 我困不醒豁}}]
""",
        "lexicons/a.yaml": """words:
  头晕: 脑壳[不]发旋
  乏力: 困不醒豁
except:
  头晕: 头晕药盒
ignore:
  本院: [头晕门诊门口, 收费处]
""",
    }
    layers = clinic_layers("clinic", {name: text.encode() for name, text in files.items()})
    return layers, check(layers, reasoner=False)


def test_risky_words_and_stale_overrides_are_warnings(risky):
    _, report = risky
    assert places(report.warnings) == {
        ("clinic/rules/a.yaml:3", "override-stale"),
        ("clinic/rules/a.yaml:5", "threshold-leap"),
        ("clinic/lexicons/a.yaml:2", "denial-in-word"),
        ("clinic/lexicons/a.yaml:5", "hides-danger"),
        ("clinic/lexicons/a.yaml:7", "hides-danger"),
    }
    assert "clinic/rules/a.yaml:4 加 based_on" in report.not_run[0].reason


def test_an_override_without_based_on_is_held_to_what_the_first_check_saw(make_pack, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no Java
    folder = make_pack({"rules/a.yaml": "thresholds:\n  高龄界线: {value: 79, amend: true}\n"})
    assert check_folder(folder).warnings == []
    (key,) = read_pins(folder)
    write_pins(folder, {key: "0a1b2c3d"})  # as if the built-in entry had been different
    assert places(check_folder(folder).warnings) == {("clinic/rules/a.yaml:2", "override-stale")}
    assert read_pins(folder) == {key: "0a1b2c3d"}


def test_a_pack_that_passes_loads(risky):
    layers, report = risky
    assert report.passed
    assert load_layers(layers).pack.hash == report.pack.hash


def test_a_timing_joined_to_a_measure_is_shown_the_right_form(checked):
    timings = ("睡前", "空腹", "餐后")
    facts = "".join(f"  {timing}偏低: {{when: {timing}血糖 < 6}}\n" for timing in timings)
    errors = checked(MANIFEST | {"rules/a.yaml": f"facts:\n{facts}"}).errors
    for timing, error in zip(timings, errors, strict=True):
        assert "for: {读数: 报告的 血糖}" in error.suggestion
        assert f"读数 是 {timing}" in error.suggestion
