import json

import pytest
from typer.testing import CliRunner

from kgbot.cli import app


def run(*arguments, text=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=text)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def utterance(role, text, acts, **more):
    annotation = [
        {
            "act_label": act,
            "slot_values": [dict(zip(("domain", "slot", "value"), s, strict=True)) for s in slots],
        }
        for act, slots in acts.items()
    ]
    return {"agentRole": role, "utterance": text, "annotation": annotation, **more}


@pytest.fixture
def diachat(tmp_path):
    melon = [("饮食", "饮食名", "西瓜")]
    told = {"Inform": [("治疗", "药品", "二甲双胍")], "AskForSure": melon}
    state = {"治疗": {"现状": [{"药品": "二甲双胍"}]}}
    utterances = [
        utterance("User", "我在吃二甲双胍，能吃西瓜吗", told),
        utterance("Doctor", "西瓜少吃点可以", {"Advice": melon}, sys_state_init=state),
    ]
    path = tmp_path / "diachat.json"
    path.write_text(json.dumps([{"utterances": utterances}]), encoding="utf-8")
    return path


def test_state_takes_messages_or_a_transcript():
    lines = [{"turns": ["空腹血糖8.2"]}, {"turns": [{"role": "patient", "text": "空腹血糖8.2"}]}]
    _, (talked, told) = run("state", text="\n".join(map(json.dumps, lines)))
    assert talked["utterances"][1]["sys_state_init"] == told["sys_state"] != {}


def test_eval_state_and_policy(diachat):
    _, (state,) = run("eval", "state", diachat)
    assert state["labelled_acts"]["whole_states"] == state["from_text"]["values"]["recall"] == 1
    _, (policy,) = run("eval", "policy", diachat)
    assert (policy["turns"], policy["acts"]["Advice"]["recall"]) == (1, 1)


def test_goals_come_from_a_diachat_file(diachat):
    result, (report,) = run("simulate", diachat, "-n", 3)
    assert (result.exit_code, report["dialogues"], report["goals_met"]) == (0, 3, 1)


def test_a_rate_above_one_is_a_wrong_call():
    assert run("simulate", "--typos", 2)[0].exit_code == 2
