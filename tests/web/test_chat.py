def test_a_guest_chats_at_once_and_can_read_it_back(guest):
    exchange = guest.say("我在打胰岛素", "刚测血糖3.2")
    assert (exchange["number"], exchange["saved"]) == (2, True)
    assert guest.get(f"/api/conversations/{exchange['conversation']}").json()[-1] == exchange


def test_a_patient_finds_their_conversations_from_another_browser(patient, visit):
    conversation = patient.say("能吃西瓜吗")["conversation"]
    (phone := visit()).enter("患者甲")
    (listed,) = phone.get("/api/conversations").json()
    assert (listed["id"], listed["opening"]) == (conversation, "能吃西瓜吗")


def test_a_clinician_reads_a_patients_conversation(patient, clinician):
    exchange = patient.say("能吃西瓜吗")
    path = f"/api/patients/{patient.patient_id}/conversations/{exchange['conversation']}"
    assert clinician.get(path).json() == [exchange]
