import json
import re

import pytest
from typer.testing import CliRunner

import kgbot
from kgbot.cli import app

FOODS = ["咕噜果", "哔哔饼", "苹果", "米饭"]


def utterance(role, text, act, slot="", value=""):
    domain, _, name = slot.partition(".")
    values = [{"domain": domain, "slot": name, "value": value, "pos": "0-1"}]  # often wrong
    annotation = [{"act_label": act, "slot_values": values}]
    return {"agentRole": role, "utterance": text, "annotation": annotation}


def dialogue(food):
    return {
        "utterances": [
            utterance("User", f"{food}能吃吗", "AskForSure", "饮食.饮食名", food),
            utterance("Doctor", "您多大了", "AskFor", "基本信息.年龄", "?"),
            utterance("User", "我今年58岁", "Inform", "基本信息.年龄", "58岁"),
            utterance("Doctor", f"建议吃{food}", "Advice", "饮食.饮食名", food),
            utterance("User", "多谢了", "Chitchat"),
        ]
    }


def write(path, dialogues):
    path.write_text(json.dumps(dialogues, ensure_ascii=False), encoding="utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("diachat")
    corpus = write(folder / "train.json", [dialogue(food) for food in FOODS * 10])
    assert run("learn", "terms", corpus, "--out", folder / "learned").exit_code == 0
    return folder / "learned"


def test_terms_are_written_with_their_evidence(learned):
    lines = (learned / "lexicons/mined/slot-terms.yaml").read_text(encoding="utf-8")
    assert "- 咕噜果 ×20 → 饮食.饮食名 +20 (100%)\n" in lines
    assert "- <岁> ×40 → 基本信息.年龄 +40 (100%)\n" in lines


def test_a_learned_term_fills_a_slot_but_brings_no_advice(learned, talk):
    bot = kgbot.load(learned)
    turn = bot.conversation().say("咕噜果可以吃吗")
    ((slot,),) = [act.slots for act in bot.parse("咕噜果可以吃吗").acts]
    assert (slot.slot, slot.value, slot.concept) == ("饮食名", "咕噜果", "")
    assert turn.reply == talk("咕噜果可以吃吗").reply


def test_weights_are_written_with_their_evidence(learned):
    lines = (learned / "lexicons/mined/slot-cues.yaml").read_text(encoding="utf-8")
    assert re.search(r"- 本词=<岁> ×40 → .*基本信息\.年龄 \+0\.\d+ \(100%\)", lines)


def test_a_word_never_seen_fills_a_slot_by_its_place(learned):
    ((slot,),) = [act.slots for act in kgbot.load(learned).parse("建议吃嘟嘟糕", "doctor").acts]
    assert (slot.slot, slot.value) == ("饮食名", "嘟嘟糕")
    assert slot.entries[0].startswith("learned/lexicons/mined/slot-cues.yaml:")


def test_eval_scores_by_act_and_slot_and_lists_misses(learned, tmp_path):
    odd = {"utterances": [utterance("User", "哔哔饼能吃吗", "AskHow", "饮食.饮食名", "哔哔饼")]}
    corpus = write(tmp_path / "dev.json", [dialogue("咕噜果"), odd])
    result = run("eval", "nlu", corpus, "--pack", learned, "--misses")
    miss, report = map(json.loads, result.stdout.splitlines())
    assert miss["missed"] == [["AskHow", "饮食", "饮食名", "哔哔饼"]]
    assert miss["extra"] == [["AskForSure", "饮食", "饮食名", "哔哔饼"]]
    assert (report["patient_full"], report["patient_slot"], report["doctor_full"]) == (0.75, 1, 1)
    assert report["patient_by_act"]["AskForSure"]["precision"] == 0.5
    assert report["patient_by_slot"]["饮食.饮食名"]["support"] == 2


@pytest.mark.parametrize("turns", [[], [utterance("User", "", "Unheard", "无.无", "无")]])
def test_too_little_to_learn_from_writes_nothing(tmp_path, turns):
    corpus = write(tmp_path / "train.json", [{"utterances": turns}])
    result = run("learn", "terms", corpus, "--out", tmp_path / "out")
    assert (result.exit_code, "没有可学的内容" in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
