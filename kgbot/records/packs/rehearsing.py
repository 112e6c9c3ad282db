"""Check a pack, test it and replay the log under it, in a process that gives way to patients."""

import gc
import logging
import threading
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import wait

import psutil
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from kgbot.authoring.changes.comparison import KINDS, Change
from kgbot.authoring.changes.diff import diff_packs, example_transcripts
from kgbot.authoring.changes.risks import risks
from kgbot.authoring.checks import check
from kgbot.authoring.editing.files import Files, layers_of
from kgbot.authoring.testing import run_tests
from kgbot.pack.loader import builtin_pack, prepare_compiler
from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem
from kgbot.records.database import open_database
from kgbot.records.packs import rehearsals
from kgbot.records.packs.findings import Findings, Replayed
from kgbot.records.packs.in_force import bot_of
from kgbot.records.packs.logged import logged_transcripts

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # on Windows, and elsewhere
REPORT_EVERY = 0.5  # seconds

log = logging.getLogger("kgbot")


class SupersededError(Exception):
    """Its clinician has started another rehearsal."""


def launch(engine: Engine, key: str, old: Files, new: Files) -> None:
    def supervise() -> None:
        url = engine.url.render_as_string(hide_password=False)
        try:
            process = get_context("spawn").Process(target=main, args=(url, key, old, new))
            process.start()
            while not wait([process.sentinel], rehearsals.SILENCE.total_seconds() / 6):
                with suppress(SQLAlchemyError), engine.begin() as connection:
                    rehearsals.note(connection, key)
            process.join()
        finally:
            with suppress(SQLAlchemyError), engine.begin() as connection:
                rehearsals.note(connection, key, stage="failed")  # unless it has finished

    threading.Thread(target=supervise, daemon=True).start()


def main(url: str, key: str, old: Files, new: Files) -> None:
    with suppress(psutil.AccessDenied):  # the server runs at a lower priority already
        psutil.Process().nice(LOW_PRIORITY)
    try:
        prepare_compiler()
        gc.freeze()
        Rehearser(open_database(url), key).run(old, new)
    except (SupersededError, KeyboardInterrupt):
        pass
    except Exception as error:  # its message might quote a patient
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("a rehearsal failed:\n%s%s", place, type(error).__name__)


@dataclass
class Rehearser:
    engine: Engine
    key: str
    reported: float = 0.0

    def run(self, old: Files, new: Files) -> None:
        findings, changes = self.findings(old, new)
        with self.engine.begin() as connection:
            rehearsals.finish(connection, self.key, findings, changes)

    def progress(self, stage: rehearsals.Stage, done: int = 0, total: int = 0) -> None:
        if done and time.monotonic() - self.reported < REPORT_EVERY:
            return
        self.reported = time.monotonic()
        with self.engine.begin() as connection:
            if not rehearsals.note(connection, self.key, stage=stage, done=done, total=total):
                raise SupersededError

    def findings(self, old: Files, new: Files) -> tuple[Findings, list[Change]]:
        report = check(layers_of(new))
        if report.passed:
            bot, refusal = bot_of(new)  # as each worker will, and into their cache
            report.add(refusal.problems if refusal else ())
        if not report.passed:
            return Findings(report.as_json()), []
        self.progress("test")
        tests = run_tests(bot.pack, builtin_pack(), progress=partial(self.progress, "test"))
        if tests.failures:
            return Findings(report.as_json(), tests), []
        self.progress("diff")
        replayed, changes = self.replay(bot_of(old)[0].pack, bot.pack, report.warnings)
        return Findings(report.as_json(), tests, replayed), changes

    def replay(
        self, old: Pack, new: Pack, warnings: list[Problem]
    ) -> tuple[Replayed, list[Change]]:
        with self.engine.connect() as connection:
            logged = logged_transcripts(connection, old, new)
        examples = example_transcripts(old, new)
        diff = diff_packs(old, new, logged + examples, partial(self.progress, "diff"))
        replayed = Replayed(
            conversations=len(logged),
            turns=sum(len(conversation.turns) for conversation in logged),
            examples=len(examples),
            counts=dict(Counter(change.kind for change in diff.changes)),
            edits=diff.edits,
            left_behind={
                name: {rule: new.reviewable[rule].title for rule in rules}
                for name, rules in diff.left_behind.items()
            },
            risks=risks(old, new, diff, warnings),
            lapses=diff.lapses,
        )
        return replayed, sorted(diff.changes, key=prominence)


def prominence(change: Change) -> tuple[int, bool]:
    """Within each kind, what patients have really said comes before the pack's examples."""
    return list(KINDS).index(change.kind), not change.label.startswith(rehearsals.LOGGED)
