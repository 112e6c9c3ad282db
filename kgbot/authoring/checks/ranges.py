"""Thresholds that are named as the two ends of one range, and have crossed."""

from collections.abc import Iterator

from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.plain.sentences import amount
from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem

LOWER, UPPER = "下限", "上限"


def crossed_limits(pack: Pack, clinic: Clinic) -> Iterator[Problem]:
    thresholds = pack.rulebook.thresholds
    for name, low in thresholds.items():
        high = thresholds.get(name.replace(LOWER, UPPER))
        if high and high.unit == low.unit and high.value < low.value:
            where = high.where if clinic.owns(high.where) else low.where
            message = f"“{high.name}”（{amount(high)}）比“{name}”（{amount(low)}）还低"
            yield Problem(where, message, "crossed-limits", "请核对这两个数")
