"""Find every fault of a pack at once. A pack that passes always loads."""

from kgbot.authoring.checks.checker import check
from kgbot.authoring.checks.report import NotRun, Report

__all__ = ["NotRun", "Report", "check"]
