"""The field's arithmetic, against a count of every labelling; and what a chat is spared."""

import subprocess
import sys
from itertools import chain

import numpy as np
import pytest

from kgbot.nlu.labelling.crf import Field, sharing
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.span_cues import span_cues
from kgbot.nlu.parsed import Expectation
from kgbot.research.learning.ftrl import Cues
from kgbot.research.learning.lessons import SpanLesson

SLOTS = ["问题.时间", "饮食.时间", "饮食.饮食名"]


@pytest.fixture(scope="module")
def lattice(bot):
    return Lattice(bot.reader.read("饭后2小时，吃梨", Expectation()), "patient")


@pytest.fixture(scope="module")
def rows(lattice):
    return span_cues(lattice, {}, SLOTS)


@pytest.fixture(scope="module")
def cues(rows):
    return Cues([*chain.from_iterable(chain(*rows))] * 3)


def labellings(lattice, free=0):
    yield []
    for n, candidate in enumerate(lattice.candidates):
        if candidate.first >= free:
            for rest in labellings(lattice, candidate.last + 1):
                yield from ([(n, slot), *rest] for slot in range(len(SLOTS)))


def score(lattice, rows, weight_of, labelling):
    total, before = 0, -1
    for n, slot in labelling:
        first, last, *_ = lattice.candidates[n]
        edges = rows.opening[first], rows.closing[last], rows.following[before]
        seen = chain(rows.own[n], *edges, *rows.inner[first : last + 1])
        total, before = total + sum(weight_of[cue][slot] for cue in seen), slot
    return total


def test_a_span_keeps_to_its_clause_and_a_number_is_one_cell(lattice):
    assert {c.text for c in lattice.candidates} == {
        *("饭", "后", "<小时>", "饭后", "后<小时>", "饭后<小时>"),
        *("吃", "梨", "吃梨"),
    }


def test_chances_and_slopes_are_those_of_all_labellings(lattice, rows, cues):
    parts, shares = sharing(SLOTS)
    weights = np.random.default_rng(1).normal(0, 0.05, (len(cues.names), len(parts)))
    weights[0] = 0
    every = list(labellings(lattice))
    texts = [candidate.text for candidate in lattice.candidates]
    right = every.index([(texts.index("饭后<小时>"), 1), (texts.index("梨"), 2)])

    def chances_of_each(weights):
        weight_of = dict(zip(cues.names, (weights @ shares).tolist(), strict=True))
        odds = np.exp([score(lattice, rows, weight_of, labelling) for labelling in every])
        return odds / odds.sum()

    chances, wanted = chances_of_each(weights), np.zeros((len(texts), len(SLOTS)))
    for labelling, chance in zip(every, chances, strict=True):
        for item in labelling:
            wanted[item] += chance
    field = Field(lattice, rows, cues.numbers)
    assert np.allclose(field.chances(field.scores((weights @ shares)[field.cues])).spans, wanted)

    filled = {(0, 5): "饮食.时间", (7, 8): "饮食.饮食名"}
    lesson = SpanLesson((lattice, rows, filled), cues, SLOTS, shares)
    nudge = np.random.default_rng(2).normal(0, 1e-7, weights.shape)
    loss = np.log(chances[right] / chances_of_each(weights + nudge)[right])
    slopes = lesson.slopes(weights[lesson.cues])
    assert (slopes * nudge[lesson.cues]).sum() == pytest.approx(loss, rel=1e-3)


@pytest.mark.parametrize("weight", [-9999, 9999])
def test_no_weight_overflows_in_a_long_utterance(bot, weight):
    lattice = Lattice(bot.reader.read("吃梨" * 100, Expectation()), "patient")
    field = Field(lattice, span_cues(lattice, {}, SLOTS), {})
    chances = field.chances(field.scores(np.full((len(field.cues), len(SLOTS)), weight))).spans
    assert ((chances >= 0) & (chances <= 1)).all()


@pytest.mark.parametrize("role", ["patient", "doctor"])
@pytest.mark.parametrize(
    ("text", "figure"),
    [("谢谢，再见，血糖6.1", "6.1"), ("一般来说，血糖超过13.9就可能有酮体，这是常识", "13.9")],
)
def test_a_measured_value_keeps_its_slot(bot, text, figure, role):
    slots = [slot for act in bot.parse(text, role).acts for slot in act.slots]
    assert [slot.slot for slot in slots if figure in slot.value] == ["血糖值"]


@pytest.mark.parametrize("text", ["好的谢谢，对吧？", "我在吃二甲双胍，知道吗", "为什么"])
def test_a_closing_question_is_shown_as_one(bot, text):
    assert any(act.act.startswith("Ask") for act in bot.parse(text).acts)


def test_a_chat_loads_no_labeller(bot):
    turn = "kgbot.load().conversation().say('空腹血糖8.2，能吃西瓜吗')"
    program = f"import sys, kgbot; {turn}; sys.exit('kgbot.nlu.labelling' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
    assert set(bot.pack.tallies) == {"问法", "承前", "作答", "本院作答"}
