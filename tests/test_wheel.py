"""The built wheel works outside the checkout, with no Java, no UTF-8 locale and no network."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.repeating import assert_batch_agrees
from tests.support.surroundings import STARTUP

ROOT = Path(__file__).parents[1]
PLAIN_C = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PATH": ""}
WATCHED = """
import sys
sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
import kgbot
chat = kgbot.load().conversation()
print(chat.say("\\u8840\\u7cd63.2").urgency, bool(chat.why()), sockets, kgbot.__file__)
"""


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with the wheel, and with the wheel installed in `site`."""
    home = tmp_path_factory.mktemp("installed")
    python("-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=ROOT)
    target = ("--no-deps", "--no-index", "--target", home / "site")
    python("-m", "pip", "install", *target, *home.glob("*.whl"))
    return home


@pytest.fixture(scope="module")
def installed(home):
    path = os.pathsep.join(map(str, [home / "site", STARTUP]))
    env = (
        os.environ | PLAIN_C | {"PYTHONPATH": path, "KGBOT_CACHE": str(home), "PYTHONHASHSEED": "2"}
    )
    return lambda *arguments, **options: python(*arguments, cwd=home, env=env, **options)


def test_the_wheel_is_typed_and_takes_one_name(home):
    (wheel,) = home.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"kgbot"}
    assert "kgbot/py.typed" in names


def test_compiling_and_answering_open_no_socket(installed, home):
    done = installed("-c", WATCHED)
    assert done.stdout.split() == ["act_now", "True", "[]", str(home / "site/kgbot/__init__.py")]
    assert done.stderr == ""


def test_a_pack_compiled_under_another_hash_seed_answers_alike(installed, bot):
    assert_batch_agrees(bot, lambda lines: installed("-m", "kgbot", "batch", input=lines).stdout)


def test_spacy_finds_the_component_by_its_entry_point(installed):
    program = (
        "import spacy; nlp = spacy.blank('zh'); nlp.add_pipe('kgbot');"
        r"print(nlp('\u5934\u6655').ents[0].kb_id_ == '\u5934\u6655')"
    )
    assert installed("-c", program).stdout == "True\n"


def test_chinese_survives_a_c_locale(installed):
    asked = installed("-m", "kgbot", "ask", "我妈叫不醒")
    assert "打 120" in asked.stdout
    assert asked.stderr == ""
    assert "西瓜" in installed("-m", "kgbot", "chat", input="能吃西瓜吗\n").stdout


def test_a_new_pack_passes_its_check_without_java(installed):
    installed("-m", "kgbot", "init", "诊所")
    checked = installed("-m", "kgbot", "check", "诊所")
    assert "没有装 Java" in checked.stdout
    assert "检查通过" in checked.stdout
