"""Commands that walk the graph: suggest, learn actions and eval actions."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kgbot.cli import data
from kgbot.cli.common import PackOption, fail, load, load_for_patients
from kgbot.cli.programs import InputFile


class Audience(StrEnum):
    clinician = "clinician"
    patient = "patient"


def suggest(
    file: InputFile = "-",  # type: ignore[assignment]
    audience: Annotated[
        Audience,
        typer.Option("--for", help="patient: the questions that they might ask next, and no drug."),
    ] = Audience.clinician,
    pack: PackOption = None,
) -> None:
    """Rank what a doctor would raise next after each {"turns": [{"role", "text", "entities"}]}."""
    from kgbot.cli.lines import answer_lines
    from kgbot.dialogue.suggestions import Consultation

    bot = load_for_patients(pack) if audience == Audience.patient else load(pack)
    if not any(route.audience == audience for route in bot.pack.network.routes):
        fail("这个知识包里没有可走的 routes；可以用 kgbot learn actions 学一个。")

    def answer(line: Consultation) -> object:
        if audience == Audience.clinician:
            return {"suggestions": bot.suggest(line.turns)}
        conversation = bot.conversation()
        said = [t.text or "，".join(t.entities or ()) for t in line.turns if t.role == "patient"]
        for text in said:
            conversation.say(text)
        return {"suggestions": bot.follow_ups(conversation.state, said)}

    answer_lines(file, Consultation, answer)


@data.learn.command("actions")
def learn_actions(
    dialogues: Annotated[
        Path, typer.Argument(metavar="DIALOGUES", help='{"turns": [{"role", "text", "entities"}]}')
    ],
    out: data.OutOption,
    graph: Annotated[
        Path | None, typer.Argument(metavar="[GRAPH]", help="HEAD,RELATION,TAIL as .csv or .csv.gz")
    ] = None,
) -> None:
    """Weigh the edges that lead to what the doctor raises next, for `kgbot suggest`."""
    from kgbot.dialogue.suggestions import Consultation
    from kgbot.research.learning import actions_pack
    from kgbot.research.learning.corpus import read_records
    from kgbot.research.learning.writer import write_pack

    with data.learning_into(out):
        records = read_records([dialogues], Consultation)
        edges = actions_pack.read_graph(graph) if graph else []
        files = actions_pack.learn_actions(records, edges, data.progress)
        write_pack(out, actions_pack.EXTENDS, files)


@data.evaluate.command("actions")
def evaluate_actions(
    file: data.CorpusFile, pack: PackOption = None, misses: data.MissesOption = False
) -> None:
    """Score `kgbot suggest` against the entities of the doctor's next turns."""
    from kgbot.dialogue.suggestions import Consultation
    from kgbot.research.scoring.actions import score_actions

    data.print_scores(file, Consultation, score_actions, pack, misses)
