"""The danger examples sit at the limits, so that even a small slip in one is refused."""

import pytest
from msgspec.structs import replace

from kgbot.authoring.changes.safeguard import Safeguard
from kgbot.authoring.examples import all_examples
from kgbot.pack.compiling.fingerprints import Dependencies

SLIPS = {
    "低血糖界值": 3.8,
    "非糖尿病低血糖界值": 2.6,
    "读数有效时间": 0.4,
    "高血糖急诊界值": 16.8,
    "犯困急诊界值": 21,
    "极高血糖界值": 27.9,
    "血酮升高界值": 0.7,
    "血酮急诊界值": 3.1,
    "收缩压急症界值": 181,
    "舒张压急症界值": 111,
    "心率过快界值": 141,
    "心率过慢界值": 39,
    "血氧急诊界值": 91,
    "发热界值": 37.6,
    "大剂量界值": 101,
    "孕期收缩压偏高界值": 141,
}


@pytest.fixture(scope="module")
def reads(bot):
    """The thresholds and facts behind each example's rule, by the example's place."""
    book = bot.pack.rulebook
    dependencies = Dependencies(book, bot.pack.record)
    behind = {name: dependencies.of_rule(rule) for name, rule in book.rules.items()}
    return {example.where: behind[example.rule] for example in all_examples(bot.pack)}


@pytest.mark.parametrize(("name", "value"), SLIPS.items())
def test_a_loosened_danger_limit_is_refused(bot, reads, name, value):
    rulebook = bot.pack.rulebook
    loosened = {name: replace(rulebook.thresholds[name], value=float(value))}
    slipped = replace(
        bot.pack, rulebook=replace(rulebook, thresholds=rulebook.thresholds | loosened)
    )
    safeguard = Safeguard(bot.pack, slipped)
    likeliest_first = sorted(safeguard.examples(), key=lambda probe: name not in reads[probe[2]])
    safeguard.examples = lambda: likeliest_first
    assert any(safeguard.falls())
