import pytest
from sqlalchemy import select

import kgbot
from kgbot.records.review.likeness import try_alone
from kgbot.records.tables import access_log
from kgbot.web.workbench import inbox as routes
from tests.support.web import PASSWORD

API = "/api/workbench"
FRUIT = "能吃嘉宝果吗"


def groups(clinician, **query):
    return clinician.get(f"{API}/inbox", params=query).raise_for_status().json()["groups"]


def headings(clinician, **query):
    return [(group["likeness"], group["times"]) for group in groups(clinician, **query)]


def give_feedback(client, exchange, helped):
    path = f"/api/conversations/{exchange['conversation']}/turns/{exchange['number']}/feedback"
    client.put(path, json={"helped": helped}).raise_for_status()


@pytest.fixture(scope="module")
def wiser(tmp_path_factory):
    """A pack that knows the fruit."""
    folder = tmp_path_factory.mktemp("wiser")
    (folder / "lexicons").mkdir()
    (folder / "pack.yaml").write_text("format: 2\nname: clinic\nextends: diabetes\n")
    (folder / "lexicons/fruit.yaml").write_text("words:\n  苹果: [嘉宝果]\n", encoding="utf-8")
    return kgbot.load(folder)


@pytest.fixture
def switch_to(app, monkeypatch):
    def switch(bot):
        monkeypatch.setattr(app.state.services.bots, "current", lambda: bot)

    return switch


def test_alike_messages_are_grouped_ranked_and_marked(guest, patient, clinician):
    for text in (FRUIT, "能吃苹果吗", FRUIT, "😀 请问嘉宝果可以吃吗？"):
        guest.say(text)
    patient.say("班车几点发车")
    fruit, bus = groups(clinician)
    assert (fruit["likeness"], fruit["times"], bus["times"]) == ("嘉宝果", 3, 1)
    assert [wording["times"] for wording in fruit["wordings"]] == [2, 1]
    for wording in fruit["wordings"]:
        assert [wording["text"][start:end] for start, end in wording["unknown"]] == ["嘉宝果"]
    assert "患者甲" not in clinician.get(f"{API}/inbox").text


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("血糖仪怎么连蓝牙", "请问血糖仪如何连蓝牙？", True),
        ("血糖仪怎么连蓝牙", "血糖仪怎么换电池", False),
        ("Hello!", "hello", True),
        (FRUIT, "能吃诺丽果吗", False),
    ],
)
def test_likeness(bot, one, other, alike):
    assert (try_alone(bot.reader, one).likeness == try_alone(bot.reader, other).likeness) == alike


def test_an_offer_of_nearest_questions_is_a_miss_but_other_questions_are_not(
    guest, clinician, vague
):
    offered = guest.say(vague)["turn"]
    assert offered["status"] == "asked"
    guest.say("我头晕")
    assert [group["wordings"][0]["text"] for group in groups(clinician)] == [offered["text"]]


def test_feedback_adds_a_message_and_taking_it_back_removes_only_that(guest, clinician):
    answered, unknown = guest.say("能吃苹果吗"), guest.say(FRUIT)
    for exchange in (answered, answered, unknown):
        give_feedback(guest, exchange, False)
    assert [(g["unanswered"], g["unhelpful"]) for g in groups(clinician)] == [(1, 1), (0, 1)]
    for exchange in (answered, unknown):
        give_feedback(guest, exchange, None)
    assert [(g["unanswered"], g["unhelpful"]) for g in groups(clinician)] == [(1, 0)]


def test_a_group_leaves_when_answered_and_returns_with_the_old_pack(
    guest, clinician, bot, wiser, switch_to
):
    guest.say(FRUIT)
    give_feedback(guest, guest.say("能吃西瓜吗"), False)
    before = headings(clinician)
    switch_to(wiser)
    clinician.post(f"{API}/inbox/retry")
    assert [group["unhelpful"] for group in groups(clinician)] == [1]  # its answer is the same
    assert groups(clinician, shelf="mended")[0]["wordings"][0]["text"] == FRUIT
    switch_to(bot)
    clinician.post(f"{API}/inbox/retry")
    assert headings(clinician) == before


def test_retrying_goes_by_batches_with_the_largest_group_first(
    guest, clinician, wiser, switch_to, monkeypatch
):
    for text in (FRUIT, FRUIT, "能吃诺丽果吗"):
        guest.say(text)
    switch_to(wiser)
    monkeypatch.setattr(routes, "FIRST_RETRY", -1)
    page = clinician.get(f"{API}/inbox").json()
    assert (page["untried"], page["counts"]) == (1, {"open": 1, "mended": 1, "dismissed": 0})
    assert clinician.post(f"{API}/inbox/retry").json() == {"untried": 0}


def test_dismissing_spares_a_message_that_came_since_and_can_be_undone(guest, clinician):
    guest.say(FRUIT, FRUIT)
    path = f"{API}/inbox/groups/{groups(clinician)[0]['latest']}"
    guest.say(FRUIT)
    clinician.put(path, json={"dismissed": True}).raise_for_status()
    assert headings(clinician) == [("嘉宝果", 1)]
    assert headings(clinician, shelf="dismissed") == [("嘉宝果", 2)]
    clinician.put(path, json={"dismissed": False}).raise_for_status()
    assert headings(clinician) == [("嘉宝果", 3)]
    assert headings(clinician, page=2) == []
    assert clinician.put(f"{API}/inbox/groups/99", json={"dismissed": True}).status_code == 404


def send_back(clinician, exchange):
    path = f"{API}/conversations/{exchange['conversation']}/turns/{exchange['number']}/wrong"
    return clinician.post(path).raise_for_status().json()


def test_a_wrong_answer_stays_open_until_something_else_answers_it(
    guest, clinician, wiser, switch_to, make_bot
):
    def publish(card, say):
        entry = f"cards: [{{id: {card}, question: {FRUIT}, say: {say}, source: local}}]"
        switch_to(make_bot({"rules/card.yaml": entry}))
        clinician.post(f"{API}/inbox/retry")
        return clinician.get(f"{API}/inbox").json()["counts"]

    guest.say(FRUIT, FRUIT)
    assert publish("my.wrong", "七点发车。")["mended"] == 1
    (mended,) = groups(clinician, shelf="mended")
    assert mended["wordings"][0]["answer"]["reply"] == "七点发车。"
    takers = clinician.post(f"{API}/turns/{mended['latest']}/wrong").json()
    assert takers == [{"id": "my.wrong", "title": FRUIT, "is_card": True}]
    (group,) = groups(clinician)
    assert (group["wrong"], group["wordings"][0]["answer"]["by"]) == (2, takers)
    assert publish("my.wrong", "八点发车。") == {"open": 1, "mended": 0, "dismissed": 0}
    switch_to(wiser)
    clinician.post(f"{API}/inbox/retry")
    assert groups(clinician) == []
    assert publish("my.wrong", "七点发车。")["open"] == 1


def test_sending_back_from_a_conversation_is_logged_and_outlasts_feedback(patient, clinician):
    exchange = patient.say("能吃苹果吗")
    for _ in range(2):
        assert [taker["is_card"] for taker in send_back(clinician, exchange)] == [False]
    assert len(patient.get("/api/patients/me/access-log").json()) == 1
    for helped in (False, True):
        give_feedback(patient, exchange, helped)
        assert [(g["wrong"], g["unhelpful"]) for g in groups(clinician)] == [(1, not helped)]
    clinician.put(f"{API}/inbox/groups/{groups(clinician)[0]['latest']}", json={"dismissed": True})
    assert groups(clinician) == []
    send_back(clinician, exchange)
    turn = groups(clinician)[0]["latest"]
    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert groups(clinician) == []
    assert clinician.post(f"{API}/turns/{turn}/wrong").status_code == 404


def test_an_emergency_is_listed_once_and_reading_it_is_logged(patient, guest, clinician, db):
    patient.say("你好", "我爸叫不醒了", "怎么办")
    guest.say("我妈在抽搐")
    by_guest, by_patient = clinician.get(f"{API}/inbox/dangers").json()
    assert (by_guest["is_guest"], by_patient["text"]) == (True, "我爸叫不醒了")
    assert by_patient["rules"]
    assert clinician.get(f"{API}/turns/{by_guest['turn']}/transcript").json()["patient"] is None
    assert len(db.execute(select(access_log)).all()) == 1  # for the list

    read = clinician.get(f"{API}/turns/{by_patient['turn']}/transcript").json()
    assert (read["patient"]["name"], read["number"], len(read["exchanges"])) == ("患者甲", 2, 3)
    assert read["exchanges"][1]["turn"]["explanation"]["rules"]
    log = patient.get("/api/patients/me/access-log").json()
    assert [row["clinician"] for row in log] == ["医生", "医生"]


@pytest.mark.parametrize("listing", ["inbox", "inbox/dangers", "labels"])
def test_a_list_is_logged_for_those_it_quotes(listing, patient, other_patient, clinician):
    def logged_after_looking():
        assert clinician.get(f"{API}/{listing}").is_success
        return [len(p.get("/api/patients/me/access-log").json()) for p in (patient, other_patient)]

    for times in (1, 2):
        patient.say(FRUIT, "我爸叫不醒了")
        assert logged_after_looking() == logged_after_looking() == [times, 0]


def test_the_list_of_patients_does_not_time_their_messages(patient, other_patient, clinician):
    other_patient.say(FRUIT)
    patient.say(FRUIT)
    listed = clinician.get("/api/patients").json()
    assert all("T00:00:00" in one["last_chat"] for one in listed)
    other_patient.say(FRUIT)
    assert [one["id"] for one in clinician.get("/api/patients").json()] == [p["id"] for p in listed]


def test_erasing_a_patient_empties_their_part_of_the_inbox(patient, guest, clinician):
    guest.say(FRUIT)
    patient.say(FRUIT, "能吃诺丽果吗", "我爸叫不醒了")
    turn = groups(clinician)[0]["latest"]
    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert headings(clinician) == [("嘉宝果", 1)]
    assert clinician.get(f"{API}/inbox/dangers").json() == []
    assert clinician.get(f"{API}/turns/{turn}/transcript").status_code == 404
