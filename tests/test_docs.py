"""The docs' links lead somewhere, their commands and code run, and their transcript is real."""

import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
from typer.main import get_command

from kgbot.cli import app

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMAND = re.compile(r"(?m)(?:^|\$ |&& |\| |bin/)kgbot ([a-z][^#&\n]*)")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, *languages):
    fenced = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text("utf-8"))
    return [code for language, code in fenced if language in languages]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / unquote(file) if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@each_page
def test_commands_and_their_options_exist(page):
    inline = re.findall(r"`(kgbot [^`]+)`", page.read_text("utf-8"))
    for written in COMMAND.findall("\n".join([*inline, *blocks(page, "sh", "console", "bat", "")])):
        command, words = get_command(app), shlex.split(written)
        while words and hasattr(command, "commands"):
            assert words[0] in command.commands, written
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= options, written


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in blocks(page, "python"):
        exec(code, names)
    assert capsys.readouterr().out


def test_the_readme_transcript_is_what_kgbot_says(bot):
    (transcript,) = blocks(ROOT / "README.md", "text")
    chat, exchanges = bot.conversation(), transcript.strip().split("\n\n")
    for exchange in exchanges:
        message, reply = exchange.removeprefix("您：").split("\nkgbot：")
        assert chat.say(message).reply == reply
