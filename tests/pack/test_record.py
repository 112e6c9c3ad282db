import pytest

import kgbot
from kgbot.authoring.examples import play
from kgbot.pack.record_model import GivenRecord

PEAK_FLOW = """
    concepts:
      峰流速: {role: measure, whole: true, lasts: 1天, units: {unit: 次, from: 50, to: 900}}
    diary:
      峰流速: {group: '"成人"', low: 200, band: [300, 700], target: [300, 700]}
    trends:
      夜里偏低的回数: {gives: episodes, days: 3, hours: [22, 6], below: 300}
    rules:
      - id: nights
        title: 夜里偏低
        when: [提到 问候, 夜里偏低的回数 > 0]
        then: {verdict: "{{ 夜里偏低的回数 }} 回"}
        source: kgbot
        examples: {fires: {turns: 你好, diary: [1天前 23:00 250]}, silent: 你好}
"""


def test_trends_serve_any_measure(make_pack):
    bot = kgbot.load(make_pack({"rules/a.yaml": PEAK_FLOW}, extends="language"))
    across_midnight = [(2, 23 * 60 + 50, 250, ""), (1, 10, 240, "")]
    uncounted = [(3, 60, 250, ""), (1, 12 * 60, 250, ""), (0, 120, 300, "")]
    diary = (*across_midnight, *uncounted, (0, 60, 299, ""))
    assert play(bot.reader, ["你好"], GivenRecord((), diary)).turn.reply == "2 回"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("below: 300", "below: 下限", "找不到名称“下限”"),
        ("hours: [22, 6]", "tags: 夜里", "找不到概念“夜里”"),
        ("1天前 23:00 250", "昨天 250", "2天前 7:00 空腹 8.2"),
        ("diary: [1天前 23:00 250]", "profile: 哮喘", "找不到能记入档案的概念“哮喘”"),
    ],
)
def test_a_fault_is_reported(make_pack, right, wrong, cause):
    folder = make_pack({"rules/a.yaml": PEAK_FLOW.replace(right, wrong)}, extends="language")
    with pytest.raises(kgbot.PackError, match=cause):
        kgbot.load(folder)
