from functools import partial

import pytest
from sqlalchemy import select

from kgbot.authoring.testing import run_tests
from kgbot.records.packs import rehearsing
from kgbot.records.review import preview as previewing
from kgbot.records.tables import access_log
from tests.support.web import PASSWORD

BUS = {"question": "班车几点发车", "wordings": ["班车什么时候开"], "answer": "早上七点。"}
BUS |= {"near_misses": ["班车在哪里上车"]}
SAME, NEAR, FAR = "请问班车几点发车呀", "请问班车在哪里上车", "能吃苹果吗"


def rehearse(bench, **form):
    return bench.call("POST", "/cards/preview", form).raise_for_status().json()


def texts(rows):
    return [row["text"] for row in rows]


def test_the_preview_shows_what_patients_get_once_it_is_published(bench, guest):
    for text in (SAME, SAME, NEAR, FAR, "我现在胸口疼，喘不上气，班车几点发车"):
        guest.say(text)
    found = rehearse(bench, **BUS)["preview"]
    (reached,) = found["reached"]
    assert (reached["text"], reached["times"], reached["now"]) == (SAME, 2, None)
    assert NEAR in texts(found["near"])
    assert FAR not in texts(found["near"])
    assert bench.get("/draft")["changed"] == {}

    bench.call("POST", "/cards", BUS).raise_for_status()
    bench.publish()
    for row in found["reached"] + found["near"]:
        turn = guest.say(row["text"])["turn"]
        assert (BUS["answer"] in turn["reply"]) == (row in found["reached"])
        assert row["then"] is None or row["then"]["reply"] == turn["reply"]


def test_a_half_typed_form_is_previewed_and_its_faults_are_told(bench, guest):
    guest.say(SAME)
    assert texts(rehearse(bench, wordings=[SAME])["preview"]["reached"]) == [SAME]
    taken = rehearse(bench, question="人工胰腺是什么")
    assert (taken["preview"], "已经是问答卡" in taken["faults"][0]) == (None, True)
    for fault in ({"wordings": ["？"]}, {"attach_to": ["没有这条"]}, {"answer": "{{ 没写完"}):
        assert rehearse(bench, **BUS | fault)["faults"]
        assert bench.call("POST", "/cards", BUS | fault).status_code == 400
    assert bench.get("/draft")["changed"] == {}


def test_narrowing_keeps_a_question_that_spells_a_name_otherwise(bench, guest, monkeypatch):
    monkeypatch.setattr(previewing, "MOST_TRIED", 1)
    for text in (FAR, "格华止多少钱一盒", "西瓜多少钱一盒"):
        guest.say(text)
    found = rehearse(bench, question="二甲双胍多少钱一盒", answer="请问药房。")["preview"]
    assert (found["logged"], texts(found["reached"])) == (3, ["格华止多少钱一盒"])


def test_only_a_quoted_patient_is_told_and_only_once_and_nobody_is_named(bench, patient, visit, db):
    patient.say(SAME)
    visit("患者乙").say(FAR)
    for _ in range(2):
        assert "患者" not in bench.call("POST", "/cards/preview", BUS).text
    readings = db.execute(select(*access_log.c["clinician", "patient_id"])).all()
    assert readings == [("医生", patient.patient_id)]
    db.rollback()
    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert rehearse(bench, **BUS)["preview"]["reached"] == []


def test_two_clinicians_add_wordings_to_one_card_and_both_stay(bench, colleague):
    card = {"card": "lore.closed_loop"}
    colleague.call("POST", "/cards", card | {"wordings": ["闭环盒子是啥"]}).raise_for_status()
    bench.call("POST", "/cards", card | {"wordings": ["假胰子是啥"]}).raise_for_status()
    colleague.publish()
    assert sorted(bench.get("/cards", **card)["wordings"]) == ["假胰子是啥", "闭环盒子是啥"]
    assert bench.call("POST", "/cards", card | {"wordings": ["闭环盒子是啥"]}).status_code == 400


def test_a_form_asks_before_it_replaces_an_answer_that_was_changed_meanwhile(bench):
    card = {"card": "lore.closed_loop"}
    opened = {"answer": bench.get("/cards", **card)["answer"]}
    bench.call("POST", "/cards", card | {"answer": "先写的。", "opened": opened}).raise_for_status()
    form = card | {"answer": "后写的。", "wordings": ["闭环盒子是啥"], "opened": opened}
    (conflict,) = bench.call("POST", "/cards", form).json()["conflicts"]
    assert (conflict["mine"], conflict["theirs"]) == ("后写的。", "先写的。")
    bench.call("POST", "/cards", form | {"choices": {conflict["id"]: "theirs"}}).raise_for_status()
    stored = bench.get("/cards", **card)
    assert (stored["answer"], stored["wordings"]) == ("先写的。", ["闭环盒子是啥"])


@pytest.mark.parametrize("text", ["", "？", "\x00", "%_'<b>"])
def test_a_search_for_nothing_finds_no_fault(bench, text):
    assert bench.call("POST", "/cards/search", {"text": text}).status_code == 200


def test_an_import_replaces_a_built_in_answer_only_once_confirmed(bench, guest, monkeypatch):
    monkeypatch.setattr(rehearsing, "run_tests", partial(run_tests, only="habit.monitor.frequency"))
    sheet = "问题,答案\n在家多久测一次血糖,至少测空腹。\n".encode()
    bench.call("POST", "/cards/sheet", sheet).raise_for_status()
    bench.changes(rehearsal := bench.rehearse())
    assert bench.submit(rehearsal).status_code == 409
    bench.call("POST", f"/rehearsals/{rehearsal['id']}/acceptance", {"reason": "有意的"})
    bench.publish()
    assert "至少测空腹" in guest.say("在家多久测一次血糖")["turn"]["reply"]
