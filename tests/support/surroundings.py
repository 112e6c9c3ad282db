"""What every run starts from, whenever and wherever it runs: the time, the cache, the database."""

import gc
import os
import shutil
import tempfile
import time
from collections import deque
from datetime import datetime
from importlib import import_module
from pathlib import Path

import pytest

from kgbot.__main__ import COLLECT_AFTER
from kgbot.pack import loader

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
def pytest_sessionstart(session):
    """Compile before the workers start, or each would. Only this pack outlives the run."""
    gc.set_threshold(COLLECT_AFTER)
    loader.lately_compiled = deque(maxlen=12)  # many tests, and both databases, use the same packs
    if not hasattr(session.config, "workerinput"):  # a worker inherits the cache
        os.environ["KGBOT_CACHE"] = str(KEPT)
        loader.builtin_pack()
        os.environ["KGBOT_CACHE"] = shutil.copytree(KEPT, f"{HOME.name}/cache")
    loader.builtin_pack()
    gc.freeze()


def pytest_collection_finish():
    gc.freeze()  # the modules, and the tests themselves


def pytest_unconfigure():
    HOME.cleanup()
    gc.freeze()  # or it would search every pack for garbage on the way out
