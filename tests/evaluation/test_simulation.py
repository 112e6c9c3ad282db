from random import Random

import pytest
from msgspec.structs import replace

import kgbot
from kgbot.dialogue import responding, turn
from kgbot.research.scoring.goals import Phrasebook, Wish
from kgbot.research.scoring.patient import Message, Noise, Patient
from kgbot.research.scoring.simulation import Visit, run_dialogues, summarise

NOISE = Noise(typos=0.2, wrong_answers=0.2)
PHRASINGS = "phrasings: {肯定: [有], 否定: [没有], 不确定: [不清楚]}"
ASKING_RULE = """
  - id: ask.{word}
    title: 追问
    when: [提到 {word}]
    asks: 发烧
    then: {{verdict: 知道了。, question: 发烧吗？}}
    source: kgbot
    examples: {{fires: [{word}], silent: [你好]}}
"""


@pytest.fixture
def careless(make_pack):
    """A pack in which two rules put the same question, whatever has been said."""
    files = {
        "ontology/c.yaml": "concepts: {咳嗽: {is: 症状}, 鼻塞: {is: 症状}, 发烧: {is: 症状}}",
        "lexicons/p.yaml": PHRASINGS,
        "rules/r.yaml": "rules:" + "".join(ASKING_RULE.format(word=w) for w in ("咳嗽", "鼻塞")),
    }
    return kgbot.load(make_pack(files, extends="language"))


def faults(bot, *wishes):
    patient = Patient(bot.pack, Phrasebook(bot.pack), Noise(), Random(0))
    return {fault.kind for fault in Visit(bot, patient, 1).run(wishes).faults}


def test_the_built_in_pack_conducts_itself_without_fault(bot):
    transcripts = list(run_dialogues(bot, None, 150, NOISE, seed=1))
    assert [transcript for transcript in transcripts if transcript.faults] == []
    report = summarise(transcripts)
    assert report.questions > 20
    assert report.goals_met > 0.8


def test_a_seed_fixes_the_dialogues(bot):
    first, again, other = (list(run_dialogues(bot, None, 5, NOISE, seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_typos_come_at_the_chosen_rate(bot):
    patient = Patient(bot.pack, Phrasebook(bot.pack), Noise(typos=0.3), Random(0))
    typed = [patient.typed(Message("能吃西瓜吗")) for _ in range(500)]
    assert 120 < sum(message.text != "能吃西瓜吗" for message in typed) < 180


def test_a_question_that_was_answered_beforehand_is_caught(careless):
    told = Wish("体温三十九度", concept="发烧")
    assert "already_answered" in faults(careless, told, Wish("咳嗽"))


def test_an_engine_that_forgets_its_questions_is_caught_looping(careless, monkeypatch):
    after = responding.after
    monkeypatch.setattr(responding, "after", lambda *given: replace(after(*given), asked=()))
    assert {"repeated_question", "loop"} <= faults(careless, Wish("咳嗽"))


def test_a_crash_is_caught(careless, monkeypatch):
    monkeypatch.setattr(turn, "answer", lambda *_: 1 / 0)
    assert faults(careless, Wish("咳嗽")) == {"crash"}


def test_an_answer_that_is_not_understood_is_a_dead_end(careless):
    careless.pack.phrasings.update(dict.fromkeys(careless.pack.phrasings, ("咕噜咕噜",)))
    assert "dead_end" in faults(careless, Wish("咳嗽"))


def test_a_question_that_was_passed_over_is_not_put_again(bot):
    conversation = bot.conversation()
    first = conversation.say("总口渴").acts[-1]
    conversation.say("能吃西瓜吗")
    second = conversation.say("肚子胀").acts[-1]
    assert first.act == second.act == "AskFor"
    assert first != second
