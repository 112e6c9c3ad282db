"""Commands for people: chat and ask."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.common import PackOption, fail, load_for_patients, load_live, print_json
from kgbot.cli.storage import DbOption, connected

if TYPE_CHECKING:
    from kgbot.bot import Conversation
    from kgbot.live import LivePack
    from kgbot.records.talk.local import PatientChat


def chat(
    patient: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Use this patient's record, starting one if need be."),
    ] = None,
    db: DbOption = None,
    pack: PackOption = None,
) -> None:
    """Hold a conversation. 为什么 explains the last reply; Ctrl-D or Ctrl-C ends it."""
    live = load_live(pack)
    live.expect_edits()
    if patient is None:
        converse(live, live.current().conversation())
        return
    from kgbot.records.talk.local import PatientChat

    with connected(db) as connection:
        conversation = PatientChat(live.current(), connection, patient)
        if conversation.news:
            typer.echo(f"（{conversation.news}）", err=True)
        converse(live, conversation)


def converse(live: "LivePack", conversation: "Conversation | PatientChat") -> None:
    from kgbot.dialogue.say.wording import message

    typer.echo(message(conversation.bot.pack, "welcome"), err=True)
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # lets backspace erase a whole Chinese character
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            text = input("\n您：" if sys.stdin.isatty() else "")
            follow_edits(live, conversation)
            typer.echo(f"kgbot：{conversation.say(text).reply}")


def follow_edits(live: "LivePack", conversation: "Conversation | PatientChat") -> None:
    if (bot := live.current()) is not conversation.bot:
        conversation.bot = bot
        typer.echo("（知识包的改动已生效）", err=True)
    if live.error:
        typer.echo(f"{live.error}\n（这次改动没有启用，仍按上一个能用的版本回答）", err=True)


def ask(
    text: Annotated[str, typer.Argument(help="The patient's message.")],
    why: Annotated[bool, typer.Option("--why", help="Explain the reply.")] = False,
    why_not: Annotated[
        str | None, typer.Option(metavar="RULE", help="Say why this rule did not speak.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the whole turn as JSON.")] = False,
    pack: PackOption = None,
) -> None:
    """Answer one message."""
    from msgspec.structs import asdict

    conversation = load_for_patients(pack).conversation()
    turn = conversation.say(text)
    notes = {"why": conversation.why()} if why else {}
    if why_not:
        try:
            notes["why_not"] = conversation.why_not(why_not)
        except KeyError as error:
            fail(error.args[0], status=2)
    if json:
        print_json(asdict(turn) | notes if notes else turn)
    else:
        typer.echo("\n\n".join([turn.reply, *notes.values()]))
    if turn.failure:
        raise typer.Exit(1)
