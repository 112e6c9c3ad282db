"""The net under the danger rules, on the built-in pack."""

import pytest

from kgbot.bot import Bot

NET = "danger.net.when_to_call"


def test_an_answer_to_someone_unwell_says_when_to_call(bot: Bot) -> None:
    turn = bot.conversation().say("今天腰特别疼，能吃苹果吗")
    assert turn.reply.startswith("苹果")
    assert turn.reply.count("打 120") == 1
    assert NET in [rule.id for rule in turn.explanation.rules]


def test_the_line_comes_before_the_closing_question(bot: Bot) -> None:
    turn = bot.conversation().say("今天特别口渴")
    *advice, question = turn.reply.split("\n")
    assert "打 120" in "".join(advice)
    assert question.endswith("？")


@pytest.mark.parametrize("text", ["能吃苹果吗", "胸口突然特别疼", "今天胳膊上噗嗤噗嗤的"])
def test_no_line_is_added_where_it_is_not_needed(bot: Bot, text: str) -> None:
    turn = bot.conversation().say(text)
    assert NET not in [rule.id for rule in turn.explanation.rules]


def test_a_guess_at_danger_gives_way_to_a_known_one_but_not_to_a_warning(bot: Bot) -> None:
    known = bot.conversation().say("我爸突然手抖得像筛子，血糖3.1")
    assert not any(rule.id.startswith("danger.net") for rule in known.explanation.rules)
    warned = bot.conversation().say("我爸不想打胰岛素了。救命，他突然半张脸像化了一样")
    assert warned.urgency == "emergency"
