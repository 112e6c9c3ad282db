import json

import jsonschema_rs
import pytest
import yaml

from kgbot.authoring.starter import editor_files, starter_files
from kgbot.pack.layers import builtin_layers, clinic_layers
from kgbot.pack.loader import compile_layers

FILES = starter_files('我: "院"')


def validator(name):
    return jsonschema_rs.validator_for(json.loads(editor_files()[f"schemas/{name}.json"]))


def test_excel_is_told_that_the_table_is_unicode():
    assert FILES["ontology/dishes.csv"].startswith(b"\xef\xbb\xbfname,")


def test_a_new_pack_adds_no_answer_and_moves_no_limit(bot):
    new, old = compile_layers(clinic_layers("clinic", FILES)).rulebook, bot.pack.rulebook
    assert (new.rules.keys(), new.thresholds) == (old.rules.keys(), old.thresholds)


def test_any_folder_name_makes_a_valid_manifest():
    manifest = yaml.safe_load(FILES["pack.yaml"])
    assert manifest["name"] == '我: "院"'
    validator("pack").validate(manifest)


def test_the_schema_accepts_the_starter_and_the_built_in_rules_and_cards():
    files = builtin_layers()[1].files.items()
    built_in = {n: c for n, c in files if "/danger/" in n or b"\ncards:" in c}
    schema = validator("knowledge")
    for name, content in (FILES | built_in).items():
        if name.endswith(".yaml") and name != "pack.yaml":
            data = yaml.load(content, yaml.CSafeLoader)
            assert [str(e) for e in schema.iter_errors(data)] == [], name


@pytest.mark.parametrize(
    "text",
    [
        "rule: []",
        "rules: [{id: a}]",
        "cards: [{id: a, question: b, source: c}]",
        "thresholds: {a: {amend: true, valeu: 1}}",
    ],
)
def test_the_schema_refuses_slips(text):
    assert not validator("knowledge").is_valid(yaml.safe_load(text))
