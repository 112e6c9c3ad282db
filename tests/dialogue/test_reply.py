"""The order and economy of a reply."""

import kgbot
from kgbot.dialogue.say.reply import unsaid


def say(text: str) -> str:
    return kgbot.load().conversation().say(text).reply


def test_a_reminder_follows_the_answer() -> None:
    answer, reminder = say("最近老耳鸣，苹果能吃吗").split("\n")
    assert answer.startswith("苹果")
    assert "耳鸣" in reminder


def test_a_question_that_runs_over_two_clauses_is_not_called_unanswered() -> None:
    assert say("血糖高是不是就是糖尿病").startswith("血糖高不一定是糖尿病")


def test_a_sentence_heard_after_a_heading_is_not_repeated() -> None:
    assert unsaid(["痛风：少喝酒。", "少喝酒。", "多喝水。"], {"多喝水。"}) == ["痛风：少喝酒。"]
