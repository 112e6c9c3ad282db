import io
import json
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kgbot.cli import app
from kgbot.cli.lines import CHUNK_BYTES, MAX_LINE_BYTES, lines_of

LINE = '{"text": "上午没有头晕"}\n'  # 上 holds a line feed's byte in UTF-16


def parse(content):
    result = CliRunner().invoke(app, ["parse"], input=content)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_file_from_windows_gives_the_clean_result(encoding):
    saved = f"{LINE}\n{LINE}".replace("\n", "\r\n").encode(encoding)
    assert parse(saved) == parse(LINE.encode() * 2)


def test_an_overlong_line_costs_only_itself():
    status, (error, answer) = parse(b"x" * MAX_LINE_BYTES * 2 + b"\n" + LINE.encode())
    assert (status, error) == (1, {"error": f"line 1: longer than {MAX_LINE_BYTES} bytes"})
    assert answer["findings"][0]["status"] == "absent"


def test_an_overlong_line_is_refused_before_it_is_all_read():
    file = io.BytesIO(b"x" * MAX_LINE_BYTES * 3)
    next(lines_of(file))
    assert file.tell() <= MAX_LINE_BYTES + CHUNK_BYTES


@pytest.mark.parametrize("ending", ["closed pipe", "interrupt"])
def test_each_line_is_answered_at_once_and_the_end_is_quiet(ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "kgbot", "parse"], bufsize=0, **pipes) as process:
        process.stdin.write(LINE.encode())
        assert json.loads(process.stdout.readline())["findings"]
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(LINE.encode())
        assert process.stderr.read().strip() == b""
