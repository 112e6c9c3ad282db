"""A pack from elsewhere is data: it is refused at its limits, and never runs or reads anything."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.pack import layers
from kgbot.pack.compiling import vocabulary
from kgbot.pack.files.documents import read_csv, read_yaml
from kgbot.pack.problems import MAX_PROBLEMS, Problems

RULES = "rules/a.yaml"
RULE = (
    "  - {{id: r{n}, title: 多, when: 有 痛风, then: {{verdict: 好}}, source: kgbot,"
    " examples: {{fires: 痛风, silent: 你好}}}}\n"
)
BOMB = "lists:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)
)


def chain(section, entry, length):
    return f"{section}:\n" + "".join(
        f"  层{n}: {entry.format(n=n, inner=f'层{n - 1}' if n else '痛风')}\n"
        for n in range(length)
    )


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("lexicons/b.yaml", BOMB),
        ("rules/b.yaml", "rules: !!python/object/apply:print [hello]"),
        ("rules/b.yaml", "rules: " + "[" * 20 + "]" * 20),
        ("rules/b.yaml", "rules:\n" + "- " * 200_000),
        ("rules/b.yaml", "messages:\n  话: " + "长" * 5000),
        ("rules/b.yaml", chain("facts", "{{when: 有 {inner}}}", 25)),
        ("rules/b.yaml", chain("facts", "{{when: 有 {inner}}}", 2000)),
        ("rules/b.yaml", chain("facts", "{{when: [" + "有 {inner}, " * 40 + "]}}", 6)),
        ("ontology/b.yaml", chain("concepts", "{{is: {inner}}}", 3000)),
        ("ontology/b.csv", "name,is\n甲," + "乙" * 5000),
        ("ontology/b.ttl", "@prefix : <urn:" + "x" * 100_000 + "> ."),
        ("ontology/b.ttl", '<urn:a> <urn:b> "1e999999999"^^<urn:c> .'),
        ("ontology/b.ttl", "@base <a/> ." * 1000),
        ("ontology/b.ttl", "#" * 300_000),
        (
            "lexicons/b.yaml",
            "words:\n  痛风:\n" + "".join(f"    - (的|甲{n})~的\n" for n in range(400)),
        ),
        ("rules/b.yaml", "rules:\n" + "".join(RULE.format(n=n) for n in range(400))),
    ],
    ids=range(16),
)
def test_a_file_past_a_limit_is_refused(clinic, checked, file, text):
    assert "limit" in [error.code for error in checked(clinic | {file: text}).errors]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("{{ 读数 }}", "{{ 读数 | round(999999999) }}", "bad-wording"),
        ("{{ 读数 }}", "{{ 9 ** 999999999 }}", "bad-wording"),
        ("{{ 读数 }}", "{{ " + "9" * 400 + " }}", "bad-wording"),
        ("{{ 读数 }}", "{% include 'pack.yaml' %}", "bad-wording"),
        ("{{ 读数 }}", "{{ 读数.__class__ }}", "unknown-name"),
        ("{{ 读数 }}", "{% for a in 生词 %}" * 3 + "{% endfor %}" * 3, "bad-wording"),
        (
            "{{ 读数 }}",
            "{% for a in 生词 %}" * 2 + "{{ a }}" * 9 + "{% endfor %}" * 2,
            "bad-wording",
        ),
        ("{{ 读数 }}", "{{ " + "(" * 1500 + ")" * 1500 + " }}", "bad-wording"),
        ("有 痛风", "并非 " * 150 + "有 痛风", "bad-condition"),
    ],
    ids=range(9),
)
def test_wording_and_conditions_cannot_run_away(clinic, checked, right, wrong, code):
    (error,) = checked(clinic | {RULES: clinic[RULES].replace(right, wrong)}).errors
    assert error.code == code


@pytest.mark.parametrize("file", ["ontology/b.ttl", "ontology/b.yaml"])
def test_endless_brackets_are_refused(clinic, checked, file):
    (error,) = checked(clinic | {file: "[" * 100_000}).errors
    assert error.code in ("syntax", "limit")


def test_a_huge_power_is_just_not_known(clinic, make_pack):
    rules = clinic[RULES].replace("读数 < 偏低界值", "读数 < 偏低界值 ^ (9 ^ 99999)")
    turn = kgbot.load(make_pack(clinic | {RULES: rules})).conversation().say("血糖3.2")
    assert (turn.status, turn.failure) == ("unknown", "")


def test_properties_that_fan_out_fail_the_turn_and_do_not_hang(clinic, make_pack):
    names = "、".join(f"果{n}" for n in range(40))
    rows = "".join(f"{name},水果,{names},kgbot\n" for name in ["果盘", *names.split("、")])
    files = {
        "ontology/a.ttl": clinic["ontology/a.ttl"] + ":配 a owl:ObjectProperty .",
        "ontology/b.csv": "name,is,配,source\n" + rows,
        RULES: clinic[RULES].replace("{{ 读数 }}", "{{ 果盘" + ".配" * 9 + " }}"),
    }
    assert kgbot.load(make_pack(clinic | files)).conversation().say("血糖3.2").failure


def test_patterns_cannot_swell(clinic, checked, monkeypatch):
    (error,) = checked(clinic | {"lexicons/b.yaml": "words:\n  痛风: " + "(甲|乙)" * 40}).errors
    assert error.code == "bad-pattern"
    monkeypatch.setattr(vocabulary, "MAX_SPELT", 200_000)
    many = "words:\n  痛风:\n" + "".join(f"    - {n}{'(甲|乙)' * 11}\n" for n in range(20))
    assert [error.code for error in checked(clinic | {"lexicons/b.yaml": many}).errors] == ["limit"]


def test_endless_faults_are_cut_short(clinic, checked):
    words = "words:\n" + "".join(f"  无{n}: 词\n" for n in range(5000))
    assert len(checked(clinic | {"lexicons/b.yaml": words}).errors) == MAX_PROBLEMS + 1


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_FILE_BYTES", "MAX_PACK_BYTES"])
def test_too_many_or_too_large_files(clinic, make_pack, monkeypatch, limit):
    layers.builtin_layers()
    monkeypatch.setattr(layers, limit, 3)
    with pytest.raises(kgbot.PackError) as error:
        kgbot.load(make_pack(clinic))
    assert [problem.code for problem in error.value.problems] == ["limit"]


@pytest.mark.parametrize("link", ["rules", "ontology/b.yaml"])
def test_a_link_out_of_the_pack_is_not_followed(make_pack, tmp_path, link):
    folder, outside = make_pack({"ontology/a.yaml": ""}), tmp_path / "outside"
    outside.mkdir()
    (outside / "b.yaml").write_text("private: text")
    (folder / link).symlink_to(outside if link == "rules" else outside / "b.yaml")
    with pytest.raises(kgbot.PackError, match="链接"):
        kgbot.load(folder)


PIECES = st.lists(st.sampled_from([*" \n\t-:：,，[]{}\"'“”#&*!|>?%\u3000\0甲a1", "name", "---"]))


@given(PIECES)
def test_no_text_breaks_the_readers(pieces):
    text = "".join(pieces)
    for read, start in ((read_yaml, ""), (read_yaml, "words:\n  "), (read_csv, "name,is\n")):
        problems = Problems()
        read("a", start + text, problems)
        assert all(1 <= p.where.line <= (start + text).count("\n") + 1 for p in problems)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_no_edit_breaks_the_check(clinic, checked, data):
    file = data.draw(st.sampled_from(sorted(clinic)))
    start = data.draw(st.integers(0, len(clinic[file])))
    end = start + data.draw(st.integers(0, 12))
    text = clinic[file][:start] + "".join(data.draw(PIECES)[:3]) + clinic[file][end:]
    report = checked(clinic | {file: text})
    assert report.pack or report.errors
