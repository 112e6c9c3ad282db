"""Commands for programs: JSON Lines in, one line out for each."""

from typing import Annotated

import typer

from kgbot.cli.common import PackOption, load, load_for_patients

InputFile = Annotated[typer.FileBinaryRead, typer.Argument(help="JSON Lines; - is standard input.")]


def batch(file: InputFile = "-", pack: PackOption = None) -> None:  # type: ignore[assignment]
    """Answer conversations: {"id", "turns": [TEXT, ...], "now"} on each line."""
    from kgbot.cli.lines import BatchRequest, answer_lines

    bot = load_for_patients(pack)

    def converse(request: BatchRequest) -> object:
        conversation = bot.conversation()
        turns = [conversation.say(text, request.now) for text in request.turns]
        return {"id": request.id, "turns": turns}

    answer_lines(file, BatchRequest, converse)


def parse(file: InputFile = "-", pack: PackOption = None) -> None:  # type: ignore[assignment]
    """Give the acts, slots and findings of utterances: {"text", "role", "history"} on each line."""
    from kgbot.cli.lines import ParseRequest, answer_lines

    bot = load(pack)
    answer_lines(file, ParseRequest, lambda line: bot.parse(line.text, line.role, line.history))
