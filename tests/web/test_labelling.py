import json

import pytest
import spacy
from spacy.cli.init_config import init_config
from spacy.cli.train import train
from spacy.tokens import DocBin
from typer.testing import CliRunner

from kgbot.cli import app as cli
from kgbot.records.review.labels import PAGE
from kgbot.research.learning.corpus import DiachatDialogue, read_records
from kgbot.research.learning.diachat_labels import read_examples
from tests.support.web import PASSWORD

API = "/api/workbench"
FRUIT = "😀能吃嘉宝果吗"
NAMED = {"domain": "饮食", "slot": "饮食名", "value": "嘉宝果", "start": 3, "end": 6}
ASKS = [{"act": "AskForSure", "slots": [NAMED]}]


def dialogues(clinician, **query):
    return clinician.get(f"{API}/labels", params=query).raise_for_status().json()


def utterances(clinician, **query):
    path = f"{API}/turns/{dialogues(clinician)[0]['turn']}/labels"
    return clinician.get(path, params=query).raise_for_status().json()["utterances"]


def save(clinician, utterance, acts=None):
    body = {"acts": utterance["acts"] if acts is None else acts, "revision": utterance["revision"]}
    return clinician.put(
        f"{API}/turns/{utterance['turn']}/labels/{utterance['speaker']}", json=body
    )


def export(clinician):
    return clinician.get(f"{API}/labels/export").raise_for_status()


def test_both_sides_start_from_kgbots_reading_and_can_be_confirmed(guest, clinician):
    reply = guest.say("我在吃二甲双胍", "空腹血糖７.２，吃什么好")["turn"]["reply"]
    drafts = utterances(clinician)
    assert [one["speaker"] for one in drafts] == ["patient", "doctor"] * 2
    assert (drafts[0]["acts"][0]["slots"][0]["value"], drafts[3]["text"]) == ("二甲双胍", reply)
    assert {one["status"] for one in drafts} == {"untouched"}
    assert dialogues(clinician, labelled=True) == []
    assert [save(clinician, one).json()["status"] for one in drafts] == ["confirmed"] * 4
    assert [one["labelled"] for one in dialogues(clinician, labelled=True)] == [4]


def test_a_long_dialogue_comes_in_pages(guest, clinician):
    guest.say(*["你好"] * PAGE, FRUIT)
    assert len(utterances(clinician)) == 2 * PAGE
    last, _ = utterances(clinician, page=2)
    assert clinician.get(f"{API}/turns/{last['turn']}/labels").json()["utterances"][0] == last
    assert (last["text"], utterances(clinician, page=3)) == (FRUIT, [])


def test_two_clinicians_never_overwrite_each_other_unseen(guest, clinician, visit):
    guest.say(FRUIT)
    colleague = visit("另一位医生", "clinician")
    for _ in ("the first label", "a later change"):
        seen = utterances(clinician)[0]
        assert save(colleague, seen, ASKS).is_success
        assert save(clinician, seen, []).status_code == 409
    kept = utterances(clinician)[0]
    assert (kept["acts"], kept["clinician"], kept["revision"]) == (ASKS, "另一位医生", 2)


def test_labels_outside_the_schema_or_the_text_are_refused(guest, clinician):
    guest.say(FRUIT)
    draft = utterances(clinician)[0]
    assert save(clinician, draft, [{"act": "Shout", "slots": []}]).status_code == 400
    for wrong in ({"slot": "药品"}, {"value": "苹果"}, {"start": None}, {"start": -4}):
        acts = [{"act": "Inform", "slots": [NAMED | wrong]}]
        assert save(clinician, draft, acts).status_code == 400
    assert utterances(clinician)[0] == draft


def test_the_export_names_nobody_and_tells_what_was_done(patient, guest, clinician):
    guest.say("这段没有人标注")
    conversation = patient.say(FRUIT, "我是患者甲")["conversation"]
    asked, answer, *_ = utterances(clinician)
    save(clinician, asked, ASKS)
    save(clinician, answer)
    response = export(clinician)
    (dialogue,) = response.json()
    first, *_, last = dialogue["utterances"]
    statuses = [one["label_status"] for one in dialogue["utterances"]]
    assert statuses == ["corrected", "confirmed", "untouched", "untouched"]
    values = [{"domain": "饮食", "slot": "饮食名", "value": "嘉宝果", "pos": "3-6"}]
    assert first["annotation"] == [{"act_label": "AskForSure", "slot_values": values}]
    assert (last["agentRole"], last["annotation"]) == ("Doctor", [])
    assert "患者甲" not in response.text
    assert conversation not in response.text
    actions = [row["action"] for row in patient.get("/api/patients/me/access-log").json()]
    assert actions[0].endswith("/export")
    assert actions[-2].endswith("/labels")  # after the list of dialogues

    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert export(clinician).json() == []


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_spacy_trains_on_the_export(patient, clinician, database_url, tmp_path):
    patient.say(FRUIT, "我是患者甲")
    asked, _, told, _ = utterances(clinician)
    save(clinician, asked, ASKS)
    save(clinician, told, [{"act": "Inform", "slots": []}])
    file = tmp_path / "labels.spacy"
    CliRunner().invoke(cli, ["record", "labels", "--out", str(file), "--db", database_url])
    for content in (file.read_bytes(), clinician.get(f"{API}/labels/export?format=spacy").content):
        first, second = DocBin().from_bytes(content).get_docs(spacy.blank("zh").vocab)
        assert [(ent.text, ent.label_) for ent in first.ents] == [("嘉宝果", "饮食.饮食名")]
        assert list(first.spans["sc"]) == list(first.ents)
        assert (first.cats, second.text) == ({"AskForSure": 1, "Inform": 0}, "我是＊＊＊")
    config = init_config(lang="zh", pipeline=["ner", "spancat", "textcat_multilabel"])
    config.to_disk(tmp_path / "config.cfg")
    overrides = {"paths.train": str(file), "paths.dev": str(file), "training.max_steps": 1}
    train(tmp_path / "config.cfg", tmp_path, overrides=overrides)
    assert spacy.load(tmp_path / "model-last").get_pipe("ner").labels == ("饮食.饮食名",)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_learn_and_eval_take_the_labels_and_nothing_else(guest, clinician, bot, tmp_path):
    for _ in range(12):
        guest.say(FRUIT, "我每天打太极", "我在吃二甲双胍")
        asked, _, told, *_ = utterances(clinician)
        save(clinician, asked, ASKS)
        save(clinician, told)
    file = tmp_path / "export.json"
    file.write_bytes(export(clinician).content)

    def run(*arguments):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    assert len(list(read_examples(bot.reader, read_records([file], DiachatDialogue)))) == 24
    run("learn", "terms", file, "--out", tmp_path / "pack")
    terms = (tmp_path / "pack/lexicons/mined/slot-terms.yaml").read_text("utf-8-sig")
    assert "嘉宝果" in terms
    assert "二甲双胍" not in terms
    scores = json.loads(run("eval", "nlu", file))
    supports = {slot: score["support"] for slot, score in scores["patient_by_slot"].items()}
    assert (supports["饮食.饮食名"], supports.get("治疗.药品", 0)) == (12, 0)
    assert scores["doctor_by_act"] == {}
