import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options)


def test_the_installed_wheel_answers_from_another_folder(tmp_path):
    site = tmp_path / "site"
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    env = os.environ | {"PYTHONPATH": str(site), "KGBOT_CACHE": str(tmp_path), "PYTHONUTF8": "1"}

    located = python(
        "-c", "from kgbot.pack.layers import BUILTIN; print(BUILTIN)", cwd=tmp_path, env=env
    )
    assert Path(located.stdout.strip()) == site / "kgbot" / "builtin"
    answer = python("-m", "kgbot", "ask", "血糖3.2", cwd=tmp_path, env=env)
    assert "葡萄糖" in answer.stdout
    assert answer.stderr == ""
    assert (site / "kgbot/authoring/checks/queries/ingredient-cycle.rq").is_file()
    assert (site / "kgbot/authoring/knowledge/vocabulary.ttl").is_file()
