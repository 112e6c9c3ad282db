"""Reviews that were recorded in format 1, whose fingerprints took in each rule's sources."""

from kgbot.authoring.signing import dependencies_of
from kgbot.pack.upgrading.stock import listed
from tests.upgrading.test_entries import OLD, opened

OWN = {
    "id": "my.gout",
    "title": "痛风门诊",
    "when": "有 痛风",
    "then": {"caution": "痛风门诊在三楼。"},
    "source": "cds-2024",
    "examples": {"fires": "我有痛风", "silent": "你好"},
}
AS_SIGNED = "9980f574a186"  # by commit 54ae5c3
RECITED, AMENDED, EDITED_SINCE = "danger.net.foot", "danger.foot.changed", "danger.foot.infected"


def amendment(name):
    return {"id": name, "amend": True, "then": {"caution": "足病门诊在三楼。"}}


def test_a_review_outlasts_a_change_of_sources_and_no_other():
    rules = [OWN, amendment(AMENDED)]
    read, signed = opened({"rules": rules}), {OWN["id"]: AS_SIGNED}
    for name in (RECITED, AMENDED, EDITED_SINCE):
        rule = read.rulebook.rules[name]
        cited = listed(OLD.of("rules")[name]["source"]) + ["local"] * (name == AMENDED)
        assert list(rule.sources) != cited
        signed[name] = dependencies_of(read).fingerprint(rule, cited)
    review = {"by": "王医生", "date": "2027-01-02", "rules": signed}
    pack = opened({"rules": [*rules, amendment(EDITED_SINCE)], "reviews": {"a": review}})
    lapsed = {name: review.lapsed for name, review in pack.assurance.reviews.items()}
    assert lapsed == {name: name == EDITED_SINCE for name in signed}
