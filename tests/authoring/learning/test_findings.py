"""The corpora here are model-written."""

import pytest
import yaml

import kgbot
from kgbot.research.learning.corpus import Corpus, Labelled, WeaklyLabelled
from kgbot.research.learning.findings import learn_findings
from kgbot.research.learning.writer import write_pack
from kgbot.research.scoring.findings import heard

OPENINGS = ("", "最近", "昨天", "今天", "早上", "夜里", "我妈", "孩子", "请问", "医生")
WORDINGS = {
    "腹痛": ["肚子疼", "肚子有点痛", "肚子一直疼", "腹痛"],
    "咳嗽": ["咳嗽"],
    "眩晕": ["眩晕"],
    "": ["肚子很饿", "肚子很大", "膝盖疼", "膝盖有点痛", "膝盖一直疼", "买了咳嗽糖浆"],
}
LABELLED = [
    Labelled(opening + wording, frozenset([label] if label else []))
    for label, wordings in WORDINGS.items()
    for wording in wordings
    for opening in OPENINGS[: 3 if "糖浆" in wording else None]
]
WEAK = [
    WeaklyLabelled(f"{opening}{wording}{days}天", frozenset(terms))
    for wording, terms in {"眩晕": ["眩晕"], "天旋地转": ["眩晕"], "膝盖疼": []}.items()
    for opening in OPENINGS
    for days in range(1, 9)
]


def learn(folder, corpus, extends="language", progress=lambda message: None):
    write_pack(folder, extends, learn_findings(corpus, extends, progress))
    return kgbot.load(folder)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("learned")


@pytest.fixture(scope="module")
def learned(folder):
    return learn(folder, Corpus(labelled=LABELLED, weak=WEAK))


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("肚子这两天隐隐地痛", {"腹痛"}),
        ("肚子不疼", set()),
        ("膝盖很疼", set()),
        ("总是咳嗽", {"咳嗽"}),
        ("刚才买了咳嗽糖浆", set()),
        ("一起床就天旋地转", {"眩晕"}),
    ],
)
def test_the_learned_pack_reads_new_texts(learned, text, findings):
    assert heard(learned, text) == findings


def test_each_line_carries_its_evidence(learned, folder):
    lexicon = yaml.safe_load((folder / "lexicons/findings.yaml").read_bytes())
    assert lexicon["words"]["咳嗽"] == [{"text": "咳嗽", "count": 10, "precision": 1}]
    assert [(line["count"], line["precision"]) for line in lexicon["except"]["咳嗽"]] == [(3, 1)]
    weak = yaml.safe_load((folder / "lexicons/findings-weak.yaml").read_bytes())
    assert [line["count"] for line in weak["words"]["眩晕"]] == [80]


def test_replies_alone_are_enough(tmp_path):
    assert heard(learn(tmp_path, Corpus(weak=WEAK)), "觉得天旋地转") == {"眩晕"}


def test_labels_that_cannot_be_findings_are_skipped_aloud(tmp_path):
    said = []
    corpus = Corpus(labelled=[Labelled("ＨＩＶ", frozenset(["HIV", "", "痛(左", "突然", "否认"]))])
    assert heard(learn(tmp_path, corpus, progress=said.append), "hiv") == {"HIV"}
    assert sum("跳过" in message for message in said) == 4


def test_a_pack_learned_over_diabetes_changes_no_reply(tmp_path, talk):
    lines = [Labelled(f"{opening}咕噜", frozenset(["胸痛", "肠鸣音"])) for opening in OPENINGS]
    bot = learn(tmp_path, Corpus(labelled=lines), "diabetes")
    assert heard(bot, "咕噜") == {"胸痛", "肠鸣音"}
    assert bot.conversation().say("咕噜").reply == talk("咕噜").reply
