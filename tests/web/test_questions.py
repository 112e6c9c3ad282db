"""Questions that are left for a person, and the replies to them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.communication import Communication
from sqlalchemy import func, select

from kgbot.records.errors import ConflictError
from kgbot.records.tables import questions, replies
from kgbot.records.talk import questions as desk
from tests.support.databases import sqlite_bytes
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables

ASKED, ANSWER = "班车几点发车", "早上七点，东门。"


def path_of(exchange):
    return "/api/conversations/{conversation}/turns/{number}/question".format(**exchange)


def leave(patient, *texts):
    exchange = patient.say(*texts or [ASKED])
    patient.put(path_of(exchange)).raise_for_status()
    return exchange


def listed(clinician, shelf="waiting"):
    return clinician.get("/api/workbench/questions", params={"shelf": shelf}).json()["questions"]


def reply(clinician, question, text=ANSWER, **fields):
    path = f"/api/workbench/questions/{question['turn']}/replies"
    return clinician.post(path, json={"text": text, **fields})


def replies_to(patient, exchange):
    transcript = patient.get(f"/api/conversations/{exchange['conversation']}").json()
    return transcript[exchange["number"] - 1]["question"]["replies"]


def unread(patient):
    return [summary["unread"] for summary in patient.get("/api/conversations").json()]


def test_a_reply_is_unread_until_the_patient_has_been_shown_it(patient, clinician):
    exchange = leave(patient, "你好", ASKED)
    assert patient.put(path_of(exchange)).is_success  # a retry
    (question,) = listed(clinician)
    assert (question["name"], question["text"], unread(patient)) == ("患者甲", ASKED, [[]])

    assert reply(clinician, question).is_success
    assert (listed(clinician), listed(clinician, "answered")) == ([], [question])
    assert [(r["clinician"], r["text"]) for r in replies_to(patient, exchange)] == [
        ("医生", ANSWER)
    ]
    assert reply(clinician, question, "周日没有车。", after=1).is_success
    for up_to, left in ((1, [2]), (2, [])):
        patient.put(f"{path_of(exchange)}/read", json={"up_to": up_to}).raise_for_status()
        assert unread(patient) == [left]


def test_seeing_a_question_in_the_list_is_logged(patient, other_patient, clinician):
    leave(patient)
    other_patient.say(ASKED)
    listed(clinician)
    logs = [one.get("/api/patients/me/access-log").json() for one in (patient, other_patient)]
    assert [len(log) for log in logs] == [1, 0]


def test_nothing_is_left_where_nobody_could_read_it(patient, visit):
    exchange = patient.say(ASKED)
    assert not patient.get("/api/clinic").json()["takes_questions"]
    assert patient.put(path_of(exchange)).status_code == 409
    visit("医生", "clinician")
    assert patient.get("/api/clinic").json()["takes_questions"]


def test_a_guest_leaves_a_question_after_taking_the_conversation_into_a_login(guest, clinician):
    exchange = guest.say(ASKED)
    assert guest.put(path_of(exchange)).status_code == 401
    guest.enter("新患者", route="/api/register", keep_chats=True)
    assert guest.put(path_of(exchange)).is_success
    assert [question["name"] for question in listed(clinician)] == ["新患者"]


def test_a_danger_is_listed_first(patient, other_patient, clinician):
    leave(patient)
    leave(other_patient, "我爸叫不醒了")
    assert [question["urgency"] for question in listed(clinician)] == ["emergency", "routine"]


def test_waiting_questions_are_bounded(patient, other_patient, clinician, monkeypatch):
    long = patient.say("班" * (desk.LONGEST_QUESTION + 1))
    assert patient.put(path_of(long)).status_code == 400
    left = [leave(patient) for _ in range(desk.MOST_OF_PATIENT)]
    one_more = patient.say(ASKED)
    assert patient.put(path_of(one_more)).status_code == 409
    assert patient.delete(path_of(left[0])).is_success
    assert patient.put(path_of(one_more)).is_success

    monkeypatch.setattr(desk, "MOST_OF_CLINIC", desk.MOST_OF_PATIENT)
    anothers = other_patient.say(ASKED)
    assert other_patient.put(path_of(anothers)).status_code == 409
    reply(clinician, listed(clinician)[0])
    assert other_patient.put(path_of(anothers)).is_success


def test_a_reply_must_have_words_and_a_bounded_size(patient, clinician):
    leave(patient)
    (question,) = listed(clinician)
    for text in (" \n\0", "长" * (desk.LONGEST_REPLY + 1)):
        assert reply(clinician, question, text).status_code == 422


def test_a_second_clinician_must_see_the_first_reply(patient, clinician, visit):
    exchange, colleague = leave(patient), visit("护士", "clinician")
    (question,) = listed(clinician)
    assert all(reply(clinician, question).is_success for _ in range(2))  # a retry
    refusal = reply(colleague, question, "七点。")
    assert (refusal.status_code, refusal.json()["detail"][:2]) == (409, "医生")
    assert reply(colleague, question, "周日没有车。", after=1).is_success
    assert [one["clinician"] for one in replies_to(patient, exchange)] == ["医生", "护士"]
    assert patient.delete(path_of(exchange)).status_code == 409


def test_of_simultaneous_replies_one_is_sent(patient, clinician, engine):
    exchange, names = leave(patient), ["甲", "乙", "丙", "丁"]
    together = Barrier(len(names))

    def is_sent(name):
        with engine.connect() as connection:
            together.wait()
            try:
                return bool(desk.reply_to(connection, exchange["conversation"], 1, name, ANSWER))
            except ConflictError:
                return False

    with ThreadPoolExecutor(len(names)) as threads:
        assert sum(threads.map(is_sent, names)) == 1
    assert len(replies_to(patient, exchange)) == 1


@pytest.mark.parametrize("going", ["question", "conversation"])
def test_what_the_patient_took_back_cannot_be_answered(going, patient, clinician):
    exchange = leave(patient)
    (question,) = listed(clinician)
    whole = f"/api/conversations/{exchange['conversation']}"
    assert patient.delete(path_of(exchange) if going == "question" else whole).is_success
    assert reply(clinician, question).status_code == 404
    assert listed(clinician) == []


def test_a_carers_questions_are_exported_with_the_account_and_not_the_relative(patient, clinician):
    leave(patient, "我妈空腹8.2", "她能坐班车吗")
    reply(clinician, listed(clinician)[0])

    def exported(**whose):
        response = patient.get("/api/record/export", params={"format": "fhir", **whose})
        sent = (entry.resource for entry in Bundle.model_validate_json(response.text).entry)
        return [(r.subject, r.payload[0].contentString) for r in sent if type(r) is Communication]

    assert exported() == [(None, "她能坐班车吗"), (None, ANSWER)]
    assert exported(person="妈妈") == []


def test_erasing_takes_questions_and_replies(patient, clinician, engine, db):
    leave(patient)
    reply(clinician, listed(clinician)[0], "只对这个人说的话")
    assert patient.post("/api/patients/me/erase", json={"password": PASSWORD}).is_success
    assert [db.scalar(select(func.count()).select_from(t)) for t in (questions, replies)] == [0, 0]
    assert "只对这个人说的话".encode() not in sqlite_bytes(engine)
