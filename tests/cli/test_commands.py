import json

from typer.testing import CliRunner

from kgbot.cli import app


def run(*arguments, stdin=None, env=None):
    return CliRunner().invoke(app, arguments, input=stdin, env=env, catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_ask_prints_the_reply_and_its_reasons():
    result = run("ask", "血糖3.2", "--why", "--why-not", "danger.high.reading")
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("15 克", "出处", "不成立"))


def test_ask_json_has_the_promised_fields():
    (turn,) = lines(run("ask", "血糖3.2", "--json"))
    assert set(turn) >= {"text", "reply", "urgency", "status", "understood", "acts", "explanation"}
    assert set(turn["explanation"]["rules"][0]) >= {
        "id",
        "file",
        "line",
        "source",
        "conditions",
        "paths",
    }
    assert turn["acts"][0]["act"] == "Advice"


def test_wrong_calls_exit_with_2():
    assert run("ask").exit_code == 2
    assert run("ask", "你好", "--why-not", "nothing").exit_code == 2


def test_chat_remembers_and_explains(bot):
    result = run("chat", stdin="我在吃拜唐苹\n血糖3.4\n为什么\n")
    assert bot.pack.rulebook.rules["danger.hypo.acarbose"].title in result.stdout
    assert "不是医生" in result.stderr


def test_batch_answers_around_bad_lines():
    good = json.dumps({"id": "a", "turns": ["血糖3.4"], "now": "2027-01-02T08:00:00+08:00"})
    stdin = b"\xef\xbb\xbf" + f'{good}\r\n\r\nnot json\n{{"turns": "x"}}\n{good}\n'.encode()
    result = run("batch", stdin=stdin)
    first, broken, mistyped, last = lines(result)
    assert (first["id"], first["turns"][0]["urgency"]) == ("a", "act_now")
    assert "line 3" in broken["error"]
    assert "turns" in mistyped["error"]
    assert last == first
    assert result.exit_code == 1


def test_parse_reads_a_file(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "没有头晕"}\n', "utf-8")
    (row,) = lines(run("parse", str(tmp_path / "in.jsonl")))
    assert row["findings"] == [{"name": "头晕", "status": "absent", "spans": [[2, 4]]}]


def test_a_missing_pack_is_named(tmp_path):
    result = run("ask", "你好", env={"KGBOT_PACK": str(tmp_path)})
    assert (result.exit_code, result.stdout) == (1, "")
    assert "pack.yaml" in result.stderr


def test_a_pack_without_danger_rules_answers_no_patient(make_pack):
    folder = str(make_pack({}, "language"))
    assert run("ask", "你好", "--pack", folder).exit_code == 1
    assert run("parse", "--pack", folder, stdin='{"text": "你好"}').exit_code == 0
