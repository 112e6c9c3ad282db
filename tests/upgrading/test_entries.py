"""What an upgrade makes of each kind of entry."""

import pytest
import yaml

from kgbot.authoring.changes.safeguard import require_dangers_heard
from kgbot.bot import Bot
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.pack.problems import PackError
from kgbot.pack.upgrading.stock import current, format_1, successors

OLD = format_1()["diabetes"]
MARK = "〖本院〗"


def opened(data, extends="diabetes", **manifest):
    manifest = {"format": 1, "name": "c", "extends": extends, **manifest}
    documents = {"pack.yaml": manifest, "rules/a.yaml": data}
    dumper = type("Dumper", (yaml.SafeDumper,), {"ignore_aliases": lambda *_: True})
    files = {
        n: yaml.dump(d, Dumper=dumper, allow_unicode=True).encode() for n, d in documents.items()
    }
    return compile_layers(clinic_layers("c", files))


def last_turn(pack, *messages):
    return last_turn_of(Bot(pack), messages)


def last_turn_of(bot, messages):
    conversation = bot.conversation()
    return [conversation.say(message) for message in messages][-1]


def test_every_rule_of_format_1_is_still_there_or_has_a_successor():
    now, heirs = current("diabetes").of("rules"), successors().rules
    assert OLD.of("rules").keys() - now.keys() - heirs.keys() == {"drug.chat.unanswered"}
    assert set(heirs.values()) - now.keys() - heirs.keys() == set()


def test_amended_wording_is_heard_on_the_old_rules_examples():
    """A fifth of all rules at once. A few examples are now another rule's to answer."""
    rules = dict(list(OLD.of("rules").items())[::5])
    amendments = [
        {"id": name, "amend": True, "then": {part: f"{MARK}{name}：{text}"}}
        for name, rule in rules.items()
        for part, text in list(rule["then"].items())[:1]
    ]
    amended = Bot(opened({"rules": amendments}))
    heard = [
        f"{MARK}{name}：" in last_turn_of(amended, example["turns"]).reply
        for name, rule in rules.items()
        for example in rule["examples"]["fires"]
        if "profile" not in example and "diary" not in example
    ]
    assert sum(heard) / len(heard) > 0.92


def test_all_that_has_gone_can_be_brought_back():
    gone = sorted(OLD.names() - current("diabetes").names() - OLD.columns().keys())
    facts = {f"读{name}": {"when": f"有 {name}"} for name in gone}
    book = (pack := opened({"facts": facts})).rulebook
    assert set(gone) <= pack.ontology.concepts.keys() | book.derived.keys()


def test_disabling_a_card_leaves_the_rules_that_it_absorbed():
    pack = opened({"disable": {"rules": ["basics.cure"]}})
    assert "basics.cure" not in pack.rulebook.rules
    assert "不能根治" in last_turn(pack, "一型还能治好不").reply


def test_a_replaced_entry_gains_what_the_built_in_one_has_gained(bot):
    order = [*OLD.of("precedence")["急救的先后"]["order"], "talk.thanks"]
    rules = opened(
        {"precedence": {"急救的先后": {"override": True, "order": order}}}
    ).rulebook.rules
    listed = {name for name, rule in bot.pack.rulebook.rules.items() if rule.precedence is not None}
    assert all(rules[name].precedence is not None for name in (*listed, "talk.thanks"))


def test_an_id_that_the_built_in_pack_has_taken_moves_aside():
    taken = min(current("diabetes").of("rules").keys() - OLD.of("rules").keys())
    rule = OLD.of("rules")["talk.thanks"] | {"id": taken}
    veto = {"when": "有 怀孕", "forbids": taken}
    book = opened({"rules": [rule], "vetoes": {"不客套": veto}}).rulebook
    assert book.rules[f"{taken}.local"].title == rule["title"]
    assert book.vetoes["不客套"].forbids == (f"{taken}.local",)


def test_a_waiver_covers_the_examples_that_its_rule_has_gained():
    name = "danger.hypo.treat"
    was, now = (
        {" / ".join(e["turns"]) for e in stock.of("rules")[name]["examples"]["fires"]}
        for stock in (OLD, current("diabetes"))
    )
    assert opened({}, waive=dict.fromkeys(was, "科里商定")).waived == was | now


def test_a_rule_that_has_become_a_danger_is_no_longer_disabled_or_forbidden(bot):
    name = "care.needle.broken"
    veto = {"when": "有 痛风", "forbids": "care.needle.*"}
    amendment = {"id": name, "amend": True, "unless": "有 痛风", "then": {"verdict": MARK}}
    pack = opened({"rules": [amendment], "disable": {"rules": name}, "vetoes": {"针头": veto}})
    require_dangers_heard(bot.pack, pack)
    assert MARK in last_turn(pack, *pack.rulebook.rules[name].examples[0].turns).reply


def test_a_pack_over_the_language_layer_keeps_its_own_aspects():
    concepts = {"问产地": {"is": "提问"}, "茶": {"role": "thing"}, "龙井": {"is": "茶"}}
    rule = OLD.of("rules")["talk.thanks"] | {"when": ["问 问产地", "问到 茶"], "source": "书"}
    rule = {key: rule[key] for key in ("id", "title", "when", "source", "examples")}
    data = {
        "concepts": concepts,
        "words": {"问产地": ["产自哪"]},
        "sources": {"书": {"citation": "茶书", "status": "unverified"}},
        "rules": [rule | {"id": "tea.origin", "then": {"verdict": "杭州。"}}],
    }
    assert last_turn(opened(data, "language"), "龙井产自哪").reply == "杭州。"


@pytest.mark.parametrize(
    "changes",
    [{"then": "文字"}, {"then": {"verdict": ["甲"]}}, {"for": "药"}, {"when": [{"甲": "乙"}]}],
)
def test_a_faulty_amendment_is_a_problem_and_no_crash(changes):
    names = ("habit.daily.socks", "habit.chat.nap", "danger.hypo.treat", "drug.timing")
    with pytest.raises(PackError):
        opened({"rules": [{"id": name, "amend": True, **changes} for name in names]})


def test_a_source_that_has_gone_can_still_be_cited():
    limit = {"amend": True, "value": 6.5, "source": "cds-2024-unchecked"}
    pack = opened({"thresholds": {"成人空腹目标上限": limit}})
    (cited,) = pack.rulebook.thresholds["成人空腹目标上限"].sources
    assert "2024版" in pack.ontology.sources[cited].citation


def made_own(rows):
    """The same rows to the engine, and the clinic's own to the upgrade."""
    return [row | {"source": "kgbot-triage"} for row in rows]


@pytest.mark.parametrize("way", ["amend", "override"])
def test_every_table_and_threshold_of_format_1_can_have_been_changed(way):
    changes = {
        "tables": {n: {"rows": made_own(t["rows"])} for n, t in OLD.of("tables").items()},
        "thresholds": {n: {"value": t["value"]} for n, t in OLD.of("thresholds").items()},
    }
    for section, entries in changes.items():
        for name, entry in entries.items():
            entries[name] = (
                (OLD.of(section)[name] if way == "override" else {}) | entry | {way: True}
            )
    pack = opened(changes)
    assert "5.0～7.2" in last_turn(pack, "我68岁，二型，空腹7.6").reply


def test_a_clinics_rows_keep_the_columns_that_they_were_written_for():
    rows = [{"then": [2.0, '"本院要求低于 2.0"']}]
    pack = opened({"tables": {"血脂目标": {"amend": True, "rows": rows}}})
    assert "偏高，糖尿病人至少要低于 2，" in last_turn(pack, "低密度2.3高吗").reply


def test_a_clinics_own_range_for_a_test_is_still_used():
    own = {"amend": True, "参考上限": 5.19, "参考说明": "本院按 5.2 算"}
    pack = opened({"concepts": {"总胆固醇": own}})
    assert "在范围内（本院按 5.2 算）" in last_turn(pack, "总胆固醇4.9").reply
    assert "本院按 5.2 算" in last_turn(pack, "总胆固醇的正常值").reply
