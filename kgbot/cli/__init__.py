"""The `kgbot` command. Each command imports what it needs, so that help is instant."""

import io
import sys

import typer

from kgbot.cli import (
    authoring,
    backup,
    cards,
    checking,
    custody,
    data,
    graph,
    inquiry,
    programs,
    record,
    reviewing,
    serving,
    simulating,
    suggesting,
    talking,
    upgrading,
    users,
)
from kgbot.cli.chinese import ChineseCommand

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def main() -> None:
    """An offline, explainable Chinese-language assistant for people who live with diabetes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


for command in (talking.chat, talking.ask, programs.batch, programs.parse):
    app.command()(command)
for tool in (authoring.init, authoring.show, authoring.diff, reviewing.review):
    app.command(cls=ChineseCommand)(tool)
app.command(cls=ChineseCommand)(checking.check)
app.command(cls=ChineseCommand)(upgrading.upgrade)
app.command("test", cls=ChineseCommand)(authoring.run_tests)
app.add_typer(cards.cards, name="cards")
app.add_typer(graph.graph, name="graph")
app.command()(serving.serve)
app.command()(backup.backup)
app.command()(inquiry.inquire)
record.record.add_typer(custody.commands)
app.add_typer(record.record, name="record", no_args_is_help=True)
app.add_typer(users.user, name="user", no_args_is_help=True)
app.command()(suggesting.suggest)
app.command()(simulating.state)
app.command()(simulating.simulate)
app.add_typer(data.learn, name="learn", no_args_is_help=True)
app.add_typer(data.evaluate, name="eval", no_args_is_help=True)
