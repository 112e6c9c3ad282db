import textwrap
from datetime import datetime

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

import kgbot
from kgbot.pack.layers import find_layers
from kgbot.pack.loader import compile_layers

pytest_plugins = [
    "tests.support.surroundings",
    "tests.support.databases",
    "tests.support.record",
    "tests.support.web",
    "tests.support.workbench",
    "tests.support.desks",
]

SATURDAY = datetime.fromisoformat("2027-01-02T10:00:00+08:00")
LONGEST = (
    "tests/authoring/test_examples.py",
    "tests/test_urgency.py",
    "tests/test_wheel.py",
    "tests/web/browser/test_workbench_loop.py",
    "tests/web/workbench/test_publishing.py",
)

# Every run tries the same examples. Hypothesis would otherwise inherit other settings in CI, and
# draw constants from whichever of the project's modules happen to be loaded.
PLAIN = settings.get_profile("default")
settings.register_profile(
    "seeded", PLAIN, derandomize=True, max_examples=150, deadline=None, database=None
)
settings.load_profile("seeded")
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", providers.Constants)


def pytest_xdist_auto_num_workers(config):
    """The whole suite gets every core. Tests that are named run in this process."""
    return 0 if config.getoption("file_or_dir") else None


def pytest_collection_modifyitems(items):
    """Start the longest files first, so that the workers finish together."""
    items.sort(key=lambda item: item.nodeid.partition("::")[0] not in LONGEST)


@pytest.fixture(scope="session")
def bot():
    return kgbot.load()


@pytest.fixture
def talk(bot):
    """Say the messages in one conversation, and return the last turn."""

    def say(*messages, now=SATURDAY):
        conversation = bot.conversation()
        return [conversation.say(message, now) for message in messages][-1]

    return say


@pytest.fixture
def fact(talk):
    """The fact of this name that the last message left in the explanation, if any."""

    def find(name, *messages):
        return next((f for f in talk(*messages).explanation.facts[::-1] if f.name == name), None)

    return find


@pytest.fixture
def make_pack(tmp_path):
    """Write a clinic's pack from {path: text or bytes}, and return its folder."""

    def make(files, extends="diabetes"):
        folder = tmp_path / "clinic"
        manifest = f"format: 2\nname: clinic\nextends: {extends}\n"
        for name, content in {"pack.yaml": manifest, **files}.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                content = textwrap.dedent(content).lstrip("\n").encode()
            path.write_bytes(content)
        return folder

    return make


@pytest.fixture
def make_bot(make_pack):
    """As `kgbot.load`, for a test that is not about vetting, which replays every danger."""
    return lambda files: kgbot.Bot(compile_layers(find_layers(make_pack(files))))
