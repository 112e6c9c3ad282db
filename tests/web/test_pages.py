"""Who is shown which page, and what a page holds before its script runs."""

import re
from types import SimpleNamespace

import pytest

import kgbot
from kgbot.web.pages import listed

pytestmark = pytest.mark.shared_tables

RECORD_PAGES = ["/profile", "/diary", "/summary"]


def destination(client, path):
    return client.get(path, follow_redirects=False).headers.get("location")


def test_a_guest_is_asked_to_log_in_and_then_sent_back(guest, patient):
    for path in [*RECORD_PAGES, "/account", "/patients"]:
        assert destination(guest, path) == f"/login?next={path}"
        assert destination(patient, f"/login?next={path}") == path


def test_login_never_leads_to_another_site(patient, guest):
    assert destination(patient, "/login?next=//example.org") == "/"
    assert "example.org" not in guest.get("/login?next=//example.org").text


def test_only_a_clinician_chooses_a_patient(patient, other_patient, clinician):
    assert destination(patient, "/patients") == "/"
    for path in RECORD_PAGES:
        chosen = f"{path}?patient={other_patient.patient_id}"
        assert destination(clinician, path) == "/patients"
        assert 'data-patient="me"' in patient.get(chosen).text
        assert clinician.get(chosen).text.count("<form") == (path == "/profile")  # for own targets


def test_no_page_holds_health_text(patient):
    patient.say("我有痛风，在吃阿卡波糖")
    for path in ["/", "/account", *RECORD_PAGES]:
        assert not re.search("痛风|阿卡波糖", patient.get(path).raise_for_status().text)


def test_a_pack_may_have_no_example_questions(app, guest, make_pack):
    bare = kgbot.load(make_pack({}, extends="language"))
    assert listed(bare.pack, "example_questions") == []
    app.state.services.bots = SimpleNamespace(current=lambda: bare)
    assert 'id="examples"' not in guest.get("/").raise_for_status().text


def test_each_example_is_answered_and_says_nothing_of_the_patient(bot, patient):
    questions = listed(bot.pack, "example_questions")
    assert questions
    for question in questions:
        turn = patient.say(question)["turn"]
        assert (turn["status"], turn["urgency"]) == ("answered", "routine"), question
    assert patient.get("/api/profile").json()["items"] == []
    assert patient.get("/api/diary").json()["total"] == 0


def test_follow_ups_are_offered_only_while_all_is_calm(guest):
    conversation = guest.say("二甲双胍有什么副作用")["conversation"]
    route = f"/api/conversations/{conversation}/follow-ups"
    assert guest.get(route).json()
    guest.say("我现在胸口疼，喘不上气", conversation=conversation)
    assert guest.get(route).json() == []


def test_a_clinicians_suggestions_draw_on_the_conversation_and_the_profile(patient, clinician):
    patient.say("我在吃二甲双胍")
    conversation = patient.say("最近脚麻")["conversation"]
    (listed,) = clinician.get("/api/patients").json()
    route = f"/api/patients/{listed['id']}/conversations/{conversation}/suggestions"
    paths = {one["name"]: one["path"] for one in clinician.get(route).json()["suggestions"]}
    assert "足部筛查" in paths
    assert paths["eGFR"][0][0] == "二甲双胍"
