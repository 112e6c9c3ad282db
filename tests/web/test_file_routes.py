from datetime import datetime

import pytest
from fhir.resources.R4B.bundle import Bundle

from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry

pytestmark = pytest.mark.shared_tables

FILE = "日期,时间,血糖\n2024-03-14,07:05,5.6\n2024-03-14,20:30,HI\n2024-03-15,07:00,坏了\n".encode()


def send(client, content=FILE, **options):
    return client.post("/api/record/import", content=content, params=options)


def test_importing_twice_or_importing_the_export_adds_nothing(patient):
    patient.say("刚测的血糖8点多", "我妈空腹血糖9.1")
    report = send(patient).json()
    assert (report["added"], report["first"]) == (2, "2024-03-14T07:05:00+08:00")
    assert report["unread"] == [{"sheet": "", "row": 4, "cause": "看不懂数值“坏了”"}]
    assert [send(patient).json()[count] for count in ("added", "duplicates")] == [0, 2]

    export = patient.get("/api/record/export")
    assert export.headers["content-disposition"].startswith("attachment")
    again = send(patient, export.content).json()
    assert (again["added"], again["unread"]) == (0, [])
    assert again["duplicates"] == len(export.text.splitlines()) - 1


def test_70_mg_per_dl_as_the_first_release_stored_it_is_not_added_again(patient, db):
    time = datetime.fromisoformat("2024-03-14T07:05+08:00")
    add_entries(db, patient.patient_id, [DiaryEntry(time, 3.89, 3.89)])
    db.commit()
    content = b"Time,Glucose (mg/dL)\n2024-03-14 07:05,70\n2024-03-15 07:05,70\n"
    for route in ("/api/record/import/preview", "/api/record/import"):
        outcome = patient.post(route, content=content).json()
        assert (outcome["added"], outcome["duplicates"]) == (1, 1)


def test_an_ambiguous_file_is_asked_about_and_nothing_is_stored(patient):
    content = b"Date,Glucose\n01/02/2024,5.6\n"
    response = send(patient, content)
    assert response.status_code == 422
    assert response.json()["ask"] == {
        "option": "date_order",
        "sheet": "",
        "row": 2,
        "value": "01/02/2024",
        "choices": [{"value": "dmy", "label": "日/月/年"}, {"value": "mdy", "label": "月/日/年"}],
    }
    report = send(patient, content, date_order="dmy").json()
    assert (report["added"], report["first"][:10]) == (1, "2024-02-01")


def test_a_file_may_be_larger_than_other_requests(patient):
    padded = FILE + b"," * 100 + b"\n" * 290_000
    assert send(patient, padded).json()["added"] == 2


def test_each_patient_exports_only_their_own(patient, other_patient, clinician):
    send(patient)

    def resources(client, **query):
        response = client.get("/api/record/export", params={"format": "fhir", **query})
        return len(Bundle.model_validate_json(response.content).entry)

    assert (resources(patient), resources(other_patient)) == (3, 1)
    assert resources(clinician, patient=patient.patient_id) == 3
    assert send(clinician, patient=patient.patient_id).status_code == 403


def test_a_preview_says_what_the_import_will_do_and_stores_nothing(patient):
    send(patient, "日期,时间,血糖\n2024-03-14,07:05,5.6\n".encode())
    preview = patient.post("/api/record/import/preview", content=FILE).json()
    assert [(c["number"], c["use"]) for c in preview["tables"][0]["columns"]] == [
        (1, "time"),
        (2, "time"),
        (3, "glucose"),
    ]
    assert (preview["units"], [e["text"] for e in preview["examples"]]) == (
        ["mmol/L"],
        ["5.6", "HI"],
    )
    assert patient.get("/api/diary").json()["total"] == 1
    report = send(patient).json()
    assert (report["added"], report["duplicates"]) == (1, 1)
    assert all(preview[key] == report[key] for key in report.keys() - {"id", "message"})


def test_withdrawing_an_import_removes_what_it_added_and_nothing_else(patient):
    patient.say("刚测血糖8.2")
    kept = send(patient, "日期,时间,血糖\n2024-03-14,07:05,5.6\n".encode()).json()["id"]
    wrong = send(patient, name="错的\0.csv").json()["id"]
    assert send(patient).json()["id"] is None
    listed = patient.get("/api/record/imports").json()
    assert [(i["id"], i["name"], i["count"]) for i in listed] == [
        (wrong, "错的.csv", 1),
        (kept, "", 1),
    ]
    assert patient.delete(f"/api/record/imports/{wrong}").json() == {"removed": 1}
    assert [entry["text"] for entry in patient.get("/api/diary").json()["entries"]] == [
        "8.2",
        "5.6",
    ]
    for gone in (wrong, 10**30):
        assert patient.delete(f"/api/record/imports/{gone}").status_code == 404


@pytest.mark.parametrize(
    ("content", "below"),
    [
        ("Time,Sensor Reading(mg/dL)\n2024-03-14 12:33,70\n2024-03-14 12:38,69\n", 0.5),
        ("Date,CGM (mg / dl),CBG (mg / dl)\n2024-03-14 08:00,138,\n2024-03-14 08:15,140,60\n", 0),
    ],
    ids=["70 mg/dL is in range", "the series alone"],
)
def test_a_sensors_time_below_range(patient, content, below):
    send(patient, content.encode())
    summary = patient.get("/api/diary/summary", params={"end": "2024-03-14"}).json()
    assert summary["overall"]["below"] == below


def test_an_export_follows_the_person(patient):
    def export(**query):
        return patient.get("/api/record/export", params=query)

    patient.say("我有痛风，刚测血糖6.13", "我妈在吃阿卡波糖，她刚测血糖8.27")
    for form in ("csv", "fhir"):
        own, hers = (export(format=form, person=person).text for person in ("我", "妈妈"))
        assert ("6.13" in own, "8.27" in own, "阿卡波糖" in own) == (True, False, False)
        assert ("8.27" in hers, "6.13" in hers, "痛风" in hers) == (True, False, False)
    assert all(words in hers for words in ("患者甲的妈妈", "阿卡波糖"))
    assert all(value in export().text for value in ("6.13", "8.27"))
    assert export(person="路人").status_code == 400
