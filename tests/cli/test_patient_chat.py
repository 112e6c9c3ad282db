from typer.testing import CliRunner

from kgbot.cli import app
from kgbot.records.talk.local import patient_chat


def test_the_terminal_and_python_share_one_record(bot, database_url):
    command = ["chat", "--patient", "王阿姨", "--db", database_url]
    first = CliRunner().invoke(app, command, input="我在吃二甲双胍\n")
    assert (first.exit_code, "新建了“王阿姨”" in first.stderr) == (0, True)
    with patient_chat(bot, "王阿姨", database_url) as chat:
        assert "二甲双胍" in chat.say("我吃的什么药").reply
    with patient_chat(bot, "李叔叔", database_url) as chat:
        assert "二甲双胍" not in chat.say("我吃的什么药").reply
