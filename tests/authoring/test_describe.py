from datetime import date

import pytest

from kgbot.authoring.plain.describe import Describer
from kgbot.authoring.plain.report import rulebook_html
from kgbot.authoring.plain.search import search
from kgbot.authoring.plain.sentences import Sentences
from kgbot.cli.found import found_lines
from kgbot.pack.compiling.conditions import parse_test


@pytest.mark.parametrize(
    ("condition", "sentence"),
    [
        ("读数 >= 低血糖界值 + 1", "读数不低于（低血糖界值（3.9 mmol/L） + 1）"),
        ("有 胰岛素 且 没有 发热", "在用胰岛素，并且没有发热"),
        ("有 心慌、出汗、发抖 至少 2 项", "有心慌、出汗、发抖中的至少 2 项"),
        (
            "有 是老人 或 未知 年龄 且 有 突然的 头晕",
            "符合「是老人」，或者（不知道年龄，并且有突然的头晕）",
        ),
        ("食物 不属于 水果、蔬菜", "食物不是水果或蔬菜"),
        ("并非 可能 年龄 < 18", "并非（不能排除（年龄低于 18））"),
    ],
)
def test_conditions_read_as_sentences(bot, condition, sentence):
    assert Sentences(bot.pack).test(parse_test(condition)) == sentence


def test_a_description_has_the_values_behind_the_rule(bot):
    described = Describer(bot.pack).rule(bot.pack.rulebook.rules["danger.hypo.treat"])
    assert "仍低于 3.9 就再吃一次" in described.says[0].plain
    assert "非糖尿病低血糖界值" in [limit.name for limit in described.thresholds]


def test_the_report_has_every_rule_with_dangers_first_and_text_as_text(bot, clinic):
    pack = clinic("rules: [{id: talk.thanks, amend: true, then: {verdict: <script>好</script>}}]")
    page = rulebook_html(pack, date(2027, 1, 2), bot.pack)
    assert page.count("<article") == len(pack.reviewable)
    assert (
        page.index('class="emergency"')
        < page.index('class="act_now"')
        < page.index('class="routine"')
    )
    assert "<script>" not in page
    assert all(words in page for words in ("⚠ 未核对原文", "修改规则“talk.thanks”", "未审核"))
    card = page[page.index('<article id="basics.cure"') :].partition("</article>")[0]
    assert all(words in card for words in ("能不能根治", "情况 1", "不回答"))


CARD = """\
cards:
  - id: my.bus
    question: 班车上能带胰岛素吗
    about: [胰岛素、二甲双胍]
    wordings: [坐通勤车带胰岛素行不]
    not: [班车几点开]
    say: 可以带。
    cases:
      - {when: 有 痛风, add: 请坐前排。, urgency: see_doctor}
      - {when: 血糖 < 低血糖界值, say: 先别上车。}
    source: kgbot
"""


def test_a_card_is_found_by_a_wording_or_a_case_and_shown_whole(clinic):
    pack = clinic(CARD)
    assert search(pack, "通勤车") == search(pack, "先别上车") == search(pack, "my.bus")
    assert list(found_lines(search(pack, "通勤车"), everything=False))[:12] == [
        "问答卡 my.bus：班车上能带胰岛素吗（clinic/rules/a.yaml 第 2 行）",
        "紧急程度：一般",
        "必须说到：胰岛素或二甲双胍",
        "问法：“坐通勤车带胰岛素行不”",
        "不回答：“班车几点开”",
        "回答：可以带。",
        "情况 1：有痛风",
        "  补充：请坐前排。",
        "  紧急程度：几天内就医",
        "情况 2：血糖低于低血糖界值（3.9 mmol/L）",
        "  改说：先别上车。",
        "用到的界值：低血糖界值 3.9 mmol/L",
    ]


def test_a_card_is_described_with_its_urgency_and_the_replies_that_it_follows(clinic):
    pack = clinic("""
cards:
  - {id: basics.cure, amend: true, attach_to: [basics.signs, danger.foot.*]}
  - {id: basics.signs, amend: true, urgency: see_doctor}
""")
    rules, describer = pack.rulebook.rules, Describer(pack)
    (note,) = (n for n in describer.rule(rules["basics.cure"]).standing if "附在" in n)
    assert rules["basics.signs"].title in note
    assert rules["danger.foot.changed"].title in note
    assert describer.rule(rules["basics.signs"]).urgency == "see_doctor"
