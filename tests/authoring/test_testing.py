from datetime import date

from kgbot.authoring.testing import acceptance, run_tests

TARGET = "thresholds:\n  成人空腹目标上限: {{amend: true, value: {}}}\n"
BOOKING = """\
concepts: {挂号的事: {is: 话题}}
words: {挂号的事: 专家号}
rules:
  - id: my.booking
    title: 挂号
    when: 提到 挂号的事
    then: {verdict: 请到大厅挂号。}
    source: kgbot
    examples: {fires: 怎么预约专家号, silent: 你好}
"""


def test_the_built_in_conversations_hold(bot):
    reports = [run_tests(bot.pack, only=name) for name in bot.pack.assurance.conversations]
    assert len(reports) >= 10
    assert [failure for report in reports for failure in report.failures] == []


def test_an_accepted_reply_passes_only_while_it_stays_the_same(bot, clinic):
    def tested(value, **files):
        return run_tests(clinic(TARGET.format(value), **files), bot.pack, "reading.timed")

    report = tested(6.5)
    (failure,) = report.failures
    assert "7.0" in failure.before.reply
    assert [edit.name for edit in failure.causes] == ["成人空腹目标上限"]
    files = acceptance(report, "本院: 收紧", date(2027, 1, 2))
    assert tested(6.5, **files) == report.once_accepted()
    assert report.once_accepted().failures == []
    assert tested(6.6, **files).failures


def test_a_lowered_danger_can_only_be_waived(bot, clinic):
    edit, only = "thresholds:\n  低血糖界值: {amend: true, value: 3.75}\n", "danger.hypo.treat"
    report = run_tests(clinic(edit), bot.pack, only)
    assert report.failures
    assert all(failure.endangers for failure in report.failures)
    assert "读数 < 低血糖界值 → 不成立" in report.failures[0].faults[0]
    assert acceptance(report, "有意的", date(2027, 1, 2)) == {}
    waivers = ", ".join(f"{failure.turns[0]}: 有意的" for failure in report.failures)
    assert not run_tests(clinic(edit, f"waive: {{{waivers}}}"), bot.pack, only).failures


def test_an_added_rule_learns_which_built_in_answer_to_override(bot, clinic):
    report = run_tests(clinic(BOOKING), bot.pack, "my.*")
    assert report.rivals == {"my.booking": ["care.outside.hospital"]}
    winning = clinic(BOOKING + "    overrides: care.outside.hospital\n")
    assert run_tests(winning, bot.pack, "my.*").rivals == {}


def test_own_failures_cannot_be_accepted_and_unreached_rules_are_named(bot, clinic):
    report = run_tests(clinic(BOOKING.replace("怎么预约专家号", "天真好")), bot.pack, "my.*")
    assert [(f.line, f.acceptable) for f in report.failures] == [(9, False)]
    assert report.unreached == ["my.booking"]


def test_a_conversation_is_checked_at_each_turn_and_its_clock_runs(clinic):
    pack = clinic(
        "conversations:\n  c:\n    turns:\n"
        "      - {patient: 血糖3.2, never: 葡萄糖}\n"
        "      - {patient: 好的, urgency: act_now}\n"
        "      - {patient: 好的, minutes_later: 3000, urgency: act_now}\n"
    )
    assert [(f.line, len(f.turns)) for f in run_tests(pack, only="c").failures] == [(6, 3), (4, 1)]
