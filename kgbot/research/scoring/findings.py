"""Score the findings heard in labelled texts, within the corpus's own label set."""

from collections.abc import Sequence

from msgspec import Struct

from kgbot.bot import Bot
from kgbot.research.learning.corpus import Labelled
from kgbot.research.scoring.scores import Score, micro_score, share


class Miss(Struct, frozen=True):
    text: str
    extra: list[str]
    missed: list[str]


class FindingsReport(Struct, frozen=True):
    micro_f1: float
    macro_f1: float
    turn_accuracy: float
    labels: dict[str, Score]


def score_findings(bot: Bot, lines: Sequence[Labelled]) -> tuple[FindingsReport, list[Miss]]:
    labels = {label for line in lines for label in line.labels}
    pairs = [(heard(bot, line.text) & labels, line.labels) for line in lines]
    misses = [
        Miss(line.text, sorted(found - wanted), sorted(wanted - found))
        for line, (found, wanted) in zip(lines, pairs, strict=True)
        if found != wanted
    ]
    by_label = {
        label: micro_score((found & {label}, wanted & {label}) for found, wanted in pairs)
        for label in sorted(labels)
    }
    report = FindingsReport(
        micro_f1=micro_score(pairs).f1,
        macro_f1=share(sum(score.f1 for score in by_label.values()), len(labels)),
        turn_accuracy=share(len(lines) - len(misses), len(lines)),
        labels=by_label,
    )
    return report, misses


def heard(bot: Bot, text: str) -> set[str]:
    return {finding.name for finding in bot.parse(text).findings if finding.status != "absent"}
