"""A saved edit is in force from the next message, and a broken one never is."""

import pytest

from kgbot.live import LivePack
from kgbot.pack.problems import PackError

DISH = "concepts:\n  黄粑: {is: 糯米}\n"
SLIP = "thresholds:\n  低血糖界值: {amend: true, value: 0.39}\n"


def knows(live, name):
    return name in live.current().pack.ontology.concepts


def test_edits_are_followed_and_a_broken_one_leaves_the_last_good_pack(make_pack):
    folder = make_pack({"ontology/empty.yaml": ""})
    live, file = LivePack(folder), folder / "ontology" / "local.yaml"
    first = live.current()
    assert live.current() is first

    file.write_text(DISH, "utf-8")
    assert knows(live, "黄粑")

    file.write_text(DISH + "  豆花：[", "utf-8")
    assert knows(live, "黄粑")
    assert {problem.where.file for problem in live.error.problems} == {"clinic/ontology/local.yaml"}

    file.write_text(SLIP, "utf-8")
    assert live.current().conversation().say("刚测血糖3.2").urgency == "act_now"
    assert "危险例句" in str(live.error)

    file.unlink()
    assert not knows(live, "黄粑")
    assert live.error is None


def test_a_pack_for_study_never_answers_patients(make_pack):
    with pytest.raises(PackError, match="只能用于研究"):
        LivePack(make_pack({}, extends="language"))
