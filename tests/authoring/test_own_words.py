"""A clinic's word never takes a danger sign away, alone or in combination."""

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.authoring.examples import all_examples, play
from kgbot.nlu.understanding import Reader
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.pack.model import DANGERS, URGENCIES

HARMLESS = ("盗汗", "怕冷", "苹果", "散步", "血糖仪")


def clinic(sections, **manifest):
    files = {"pack.yaml": {"format": 2, "name": "c", **manifest}, "lexicons/own.yaml": sections}
    dumped = {name: yaml.dump(data, allow_unicode=True).encode() for name, data in files.items()}
    return compile_layers(clinic_layers("c", dumped))


def gravity(outcome):
    return URGENCIES.index(outcome.turn.urgency)


@pytest.fixture(scope="module")
def dangers(bot):
    """Each danger example, with its urgency and the words that were read in it."""
    reader, found = Reader(bot.pack), []
    for example in all_examples(bot.pack):
        if example.fires and bot.pack.rulebook.rules[example.rule].urgency in DANGERS:
            outcome = play(reader, example.turns, example.record)
            words = {
                parsed.text.folded[start:end]
                for parsed in map(reader.scan, example.turns)
                for mention in parsed.mentions
                for start, end in mention.pieces
            }
            free = {word for word in words if word.isalpha() and word not in bot.pack.lexicon.names}
            found.append((example, gravity(outcome), free))
    return found


@settings(max_examples=2, phases=[Phase.generate])
@given(st.permutations(HARMLESS))
def test_no_example_is_less_urgent_when_every_danger_word_is_given_away(dangers, concepts):
    words = sorted({word for *_, words in dangers for word in words})
    owners = {concept: words[n :: len(concepts)] for n, concept in enumerate(concepts)}
    reader = Reader(clinic({"words": owners}))
    assert len(words) > 500
    fallen = [e.turns for e, was, _ in dangers if gravity(play(reader, e.turns, e.record)) < was]
    assert fallen == []


@pytest.fixture(scope="module")
def say():
    sections = {
        "words": {"盗汗": ["出虚汗"], "怕冷": ["直哆嗦", "捂被子~还~凉"]},
        "respell": {"犯困": ["喘不上气"]},
        "concepts": {"啤酒雪绒鸭": {"is": "鸭肉"}, "胸痛中心楼": {"is": "苹果"}},
    }
    bot = kgbot.Bot(clinic(sections, waive={"胸痛中心楼": "是地名"}))

    def last_turn(*messages):
        conversation = bot.conversation()
        return [conversation.say(message) for message in messages][-1]

    return last_turn


@pytest.mark.parametrize(
    "messages",
    [["胸口闷，出虚汗"], ["打完胰岛素直哆嗦"], ["出虚汗", "胸口闷"], ["我爸突然喘不上气"]],
)
def test_a_sign_is_still_heard_in_a_word_that_was_given_away(say, talk, messages):
    assert say(*messages).urgency == talk(*messages).urgency in DANGERS


def test_the_clinics_meaning_is_heard_too(say):
    assert "盗汗" in [finding.name for finding in say("晚上出虚汗").understood.findings]
    assert list(say("啤酒雪绒鸭能吃吗").asks[0].subjects) == ["啤酒雪绒鸭"]


def test_a_pattern_that_only_shares_a_piece_with_a_cue_is_heard(say):
    assert "怕冷" in [finding.name for finding in say("捂被子还能觉得凉").understood.findings]


def test_a_waived_name_covers_the_sign_in_it(say, talk):
    assert talk("我在胸痛中心楼").urgency != "routine"
    assert say("我在胸痛中心楼").urgency == "routine"
