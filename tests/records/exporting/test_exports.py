import csv
import io
import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from fhir.resources.R4B.bundle import Bundle

from kgbot.records.exporting.fhir import CODES, write_bundle
from kgbot.records.exporting.spreadsheet import write_csv
from kgbot.records.health.entries import DiaryEntry, ProfileItem, local_zone
from kgbot.records.importing.outcome import Options
from kgbot.records.importing.reader import read_diary
from kgbot.records.patients import Patient

THEN = datetime(2026, 3, 14, 7, 5, 9, tzinfo=local_zone())
NOW = THEN + timedelta(days=1)
ENTRIES = [
    DiaryEntry(THEN, 5.6, 5.6, meal="空腹"),
    DiaryEntry(THEN, 33.3, 60, "HI", "餐后2小时"),
    DiaryEntry(THEN, 0.1, 2.2, "LO", origin="sensor"),
    DiaryEntry(THEN, 20, 20, ">", "睡前", timed=False),
    DiaryEntry(THEN, 8, 8.9, meal="刚吃完"),
    DiaryEntry(THEN.replace(hour=0, minute=0, second=0), 17.77, 17.77, meal="夜间", person="妈妈"),
]
ITEMS = [
    ProfileItem("2型糖尿病", THEN),
    ProfileItem("女性", THEN),
    ProfileItem("海鲜过敏", THEN),
    ProfileItem("二甲双胍", THEN),
    ProfileItem("格列美脲", THEN, stopped=True),
    ProfileItem("糖化血红蛋白", THEN, 7.2, "%"),
    ProfileItem("肌酐", THEN, 88, "μmol/L"),
    ProfileItem("收缩压", THEN, 135, "mmHg"),
    ProfileItem("舒张压", THEN, 85, "mmHg"),
    ProfileItem("尿蛋白", THEN, 1, "加号", "阳性"),
    ProfileItem("已从知识包删除", THEN),
    ProfileItem("痛风", THEN, person="妈妈"),
]


def test_csv_imports_to_the_same_diary(bot):
    tags = [name for name, c in bot.pack.ontology.concepts.items() if "时点" in c.lineage[1:]]
    entries = ENTRIES + [replace(ENTRIES[0], meal=tag) for tag in tags]
    content = write_csv(bot.pack, entries)
    assert content.startswith("\ufeff日期,时间,血糖(mmol/L),".encode())
    assert read_diary(bot.pack, content, Options(), NOW).entries == entries


def test_csv_keeps_its_times_in_another_zone(bot, monkeypatch):
    content = write_csv(bot.pack, ENTRIES)
    monkeypatch.setenv("KGBOT_TIMEZONE", "Europe/London")
    assert read_diary(bot.pack, content, Options(), NOW).entries == ENTRIES


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "＝1", '",=1'])
def test_no_cell_is_a_formula(bot, text):
    content = write_csv(bot.pack, [replace(ENTRIES[0], meal=text, person=text)])
    _, row = csv.reader(io.StringIO(content.decode()))
    assert not any(cell.strip()[0] in "=+-@＝" for cell in row)
    assert row[3].endswith(text)


@pytest.fixture(scope="module")
def bundle(bot):
    return write_bundle(bot.pack, Patient(1, "王芳"), ITEMS, ENTRIES, NOW)


@pytest.fixture(scope="module")
def resources(bundle):
    """By the name of what each is about."""
    found = [entry["resource"] for entry in json.loads(bundle)["entry"][1:]]
    return {(r.get("code") or r["medicationCodeableConcept"])["text"]: r for r in found}


def test_the_bundle_is_valid_and_its_references_resolve(bundle):
    patient, *others = Bundle.model_validate_json(bundle).entry
    assert (patient.resource.name[0].text, patient.resource.gender) == ("王芳", "female")
    subjects = [getattr(e.resource, "subject", None) or e.resource.patient for e in others]
    assert {subject.reference for subject in subjects} == {patient.fullUrl}
    assert len({entry.fullUrl for entry in others}) == len(others) == 14


@pytest.mark.parametrize(
    ("name", "loinc", "value"),
    [
        ("空腹血糖", "15074-8", {"value": 5.6, "code": "mmol/L"}),
        ("餐后2小时血糖", "15074-8", {"value": 33.3, "comparator": ">"}),
        ("血糖", "105272-9", {"value": 2.2, "comparator": "<"}),
        ("糖化血红蛋白", "4548-4", {"value": 7.2, "code": "%"}),
        ("肌酐", "14682-9", {"code": "umol/L", "system": "http://unitsofmeasure.org"}),
    ],
)
def test_codes_and_comparators(resources, name, loinc, value):
    assert resources[name]["code"]["coding"] == [{"system": "http://loinc.org", "code": loinc}]
    assert value.items() <= resources[name]["valueQuantity"].items()


def test_a_time_is_only_as_exact_as_it_is_known(resources):
    times = [resources[name]["effectiveDateTime"] for name in ("空腹血糖", "睡前血糖", "肌酐")]
    assert times == ["2026-03-14T07:05:09+08:00", "2026-03-14", "2026-03-14"]
    assert {"value": 20, "comparator": ">"}.items() <= resources["睡前血糖"][
        "valueQuantity"
    ].items()


def test_the_profile_takes_the_right_resources(resources):
    assert resources["2型糖尿病"]["clinicalStatus"]["coding"][0]["code"] == "active"
    assert resources["海鲜过敏"]["resourceType"] == "AllergyIntolerance"
    assert [resources[drug]["status"] for drug in ("二甲双胍", "格列美脲")] == ["active", "stopped"]
    assert [part["valueQuantity"]["value"] for part in resources["血压"]["component"]] == [135, 85]
    assert resources["尿蛋白"]["valueString"] == "阳性"


@pytest.mark.parametrize(("told", "place"), [("收缩压", 0), ("舒张压", 1)])
def test_a_blood_pressure_with_one_figure_says_that_the_other_is_unknown(bot, told, place):
    items = [ProfileItem(told, THEN, 100, "mmHg")]
    bundle = write_bundle(bot.pack, Patient(1, "王芳"), items, [], NOW)
    parts = Bundle.model_validate_json(bundle).entry[1].resource.component
    assert [part.code.coding[0].code for part in parts] == ["8480-6", "8462-4"]
    given, absent = parts[place], parts[1 - place]
    assert (given.valueQuantity.value, given.dataAbsentReason) == (100, None)
    assert (absent.valueQuantity, absent.dataAbsentReason.coding[0].code) == (None, "unknown")


def test_a_relatives_facts_are_left_out(bundle):
    assert not any(word in bundle.decode() for word in ("痛风", "夜间", "妈妈"))


def test_the_codes_fit_the_pack(bot):
    concepts = bot.pack.ontology.concepts
    assert {*CODES.resources, *CODES.genders} <= set(concepts)
    for name, code in CODES.measures.items():
        assert not code.unit or code.unit == concepts[name].scales[0].unit
        assert not code.unit or code.ucum or code.unit in CODES.ucum


def test_every_loinc_code_has_its_check_digit():
    for code in (CODES.blood, CODES.sensor, *CODES.measures.values()):
        digits = enumerate(map(int, reversed(code.loinc.replace("-", ""))))
        assert sum(sum(divmod(digit * (1 + n % 2), 10)) for n, digit in digits) % 10 == 0
