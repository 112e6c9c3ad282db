"""Commands in Diachat's terms: state, simulate, eval state and eval policy."""

from pathlib import Path
from typing import Annotated

import typer

from kgbot.cli import data
from kgbot.cli.common import PackOption, fail, load_for_patients, print_json
from kgbot.cli.programs import InputFile

DIALOGUES = 100


def state(file: InputFile = "-", pack: PackOption = None) -> None:  # type: ignore[assignment]
    """Give Diachat's states and goal for each {"turns": [...]}.

    A turn is a patient's TEXT, which kgbot answers, or {"role", "text"} from a transcript.
    """
    from kgbot.cli.lines import StateRequest, answer_lines

    bot = load_for_patients(pack)

    def view(request: StateRequest) -> object:
        say = bot.conversation().say
        return bot.diachat([say(t) if isinstance(t, str) else t for t in request.turns])

    answer_lines(file, StateRequest, view)


def simulate(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Diachat dialogues to draw the goals from."),
    ] = None,
    dialogues: Annotated[int, typer.Option("--dialogues", "-n", min=1)] = DIALOGUES,
    typos: Annotated[float, typer.Option(min=0, max=1, help="Share of messages with one.")] = 0,
    wrong_answers: Annotated[
        float, typer.Option(min=0, max=1, help="Share of answers that are untrue or off the point.")
    ] = 0,
    seed: int = 0,
    unmet: Annotated[
        bool, typer.Option("--unmet", help="Also print the dialogues whose goal was not met.")
    ] = False,
    pack: PackOption = None,
) -> None:
    """Play simulated patients. Prints each failing transcript as JSON, then the figures."""
    from kgbot.research.learning.corpus import DiachatDialogue, read_records
    from kgbot.research.scoring.patient import Noise
    from kgbot.research.scoring.simulation import run_dialogues, summarise

    bot = load_for_patients(pack)
    with data.explained_failures():
        corpus = read_records([file], DiachatDialogue) if file else None
    transcripts = []
    try:
        for transcript in run_dialogues(bot, corpus, dialogues, Noise(typos, wrong_answers), seed):
            transcripts.append(transcript)
            if transcript.faults or (unmet and transcript.unmet):
                print_json(transcript)
            if len(transcripts) % DIALOGUES == 0:
                data.progress(f"{len(transcripts)}/{dialogues}")
    except ValueError as error:
        fail(str(error))
    print_json(summarise(transcripts))
    raise typer.Exit(any(transcript.faults for transcript in transcripts))


@data.evaluate.command("state")
def evaluate_state(
    file: data.CorpusFile, pack: PackOption = None, misses: data.MissesOption = False
) -> None:
    """Score state tracking against the `sys_state_init` of Diachat dialogues."""
    from kgbot.research.scoring.state import StatedDialogue, score_state

    data.print_scores(file, StatedDialogue, score_state, pack, misses)


@data.evaluate.command("policy")
def evaluate_policy(
    file: data.CorpusFile, pack: PackOption = None, misses: data.MissesOption = False
) -> None:
    """Score kgbot's acts against the doctor's next turn in Diachat dialogues."""
    from kgbot.research.learning.corpus import DiachatDialogue
    from kgbot.research.scoring.policy import score_policy

    data.print_scores(file, DiachatDialogue, score_policy, pack, misses)
