"""What every run starts from, whenever and wherever it runs: the time, the cache, the database."""

import os
import shutil
import tempfile
import time
from datetime import datetime
from importlib import import_module
from pathlib import Path

import pytest

from kgbot.pack.loader import builtin_pack

START = datetime.fromisoformat("2027-01-05T14:10:00+08:00")  # a Tuesday, between meals
STARTUP = Path(__file__).with_name("startup")
KEPT = Path(__file__).parents[2] / ".pytest_cache" / "builtin"
HOME = tempfile.TemporaryDirectory()

# The clock runs on from START, alike in workers, servers, commands and the browser.
os.environ.setdefault("KGBOT_TEST_CLOCK_SHIFT", str(START.timestamp() - time.time()))
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [str(STARTUP), os.environ.get("PYTHONPATH")])
)
SHIFT = import_module("tests.support.startup.sitecustomize").SHIFT

# Tests neither read nor fill the user's own cache or database.
os.environ["KGBOT_DB"] = f"{HOME.name}/kgbot.db"
os.environ.pop("KGBOT_PACK", None)
os.environ.pop("KGBOT_TIMEZONE", None)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart():
    """Compile before the workers start, or each would. Only this pack outlives the run."""
    os.environ["KGBOT_CACHE"] = str(KEPT)
    builtin_pack()
    os.environ["KGBOT_CACHE"] = shutil.copytree(KEPT, f"{HOME.name}/cache")


def pytest_unconfigure():
    HOME.cleanup()
