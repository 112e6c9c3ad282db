"""kgbot as a component of a spaCy pipeline. test_wheel.py has its entry point."""

import pickle
import shutil

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc, DocBin, Span

import kgbot
import kgbot.spacy_component

STORY = "我妈昨天空腹血糖８.２，没有头晕，在吃 格華止一天两片，能吃西瓜吗"
LINKED = [("血糖８.２", "血糖"), ("头晕", "头晕"), ("格華止", "二甲双胍"), ("西瓜", "西瓜")]


def pipeline(language="zh", **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("kgbot", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def links(doc):
    return [(ent.text, ent.kb_id_) for ent in doc.ents]


def assert_is_the_story(doc):
    assert (doc.text, links(doc)) == (STORY, LINKED)
    reading, dizziness, drug, _ = (ent._ for ent in doc.ents)
    assert (reading.person, reading.time, *reading.tags) == ("妈妈", "昨天", "空腹")
    assert (reading.value, reading.unit, reading.is_negated) == (8.2, "mmol/L", False)
    assert (dizziness.is_negated, dizziness.value, drug.dose) == (True, None, "一天两片")


def test_entities_are_linked_and_carry_their_context(nlp, bot):
    doc = nlp(STORY)
    assert_is_the_story(doc)
    assert [ent.label_ for ent in doc.ents] == ["检查", "症状", "药物", "食物"]
    assert {span.kb_id_ for span in doc.spans["mentions"]} <= bot.pack.ontology.concepts.keys()
    assert "二甲双胍" in displacy.render(doc, "ent")
    assert "二甲双胍" in displacy.render(doc, "span", options={"spans_key": "mentions"})


@pytest.mark.parametrize(
    ("text", "extension", "value"),
    [
        ("如果低血糖怎么办", "is_hypothetical", True),
        ("不知道有没有发烧", "is_uncertain", True),
        ("以前脚麻", "is_historical", True),
        ("以前脚麻", "hours_ago", None),
        ("脚麻", "is_historical", False),
        ("脚麻", "hours_ago", None),
        ("三天前发烧", "hours_ago", 72),
        ("血糖7到8", "value", (7, 8)),
        ("血糖25下不来", "value", 25),
        ("花生过敏", "value", "花生"),
    ],
)
def test_extensions(nlp, text, extension, value):
    (ent,) = nlp(text).ents
    assert ent._.get(extension) == value


def test_a_date_is_counted_from_when_the_text_was_written(nlp):
    doc = nlp.make_doc("3月5日发烧")
    doc._.written_at = "2024-03-15T10:00:00+08:00"
    assert nlp(doc).ents[0]._.hours_ago == 240


def test_an_entity_does_not_hide_the_one_in_its_gap(nlp):
    assert links(nlp("肚子吃西瓜就疼")) == [("西瓜", "西瓜"), ("疼", "腹痛")]


@pytest.mark.parametrize("text", ["", " ", "\n", "😀", " 头晕\n\n  恶心 ", "tou晕"])
def test_the_text_is_never_changed(nlp, bot, text):
    assert nlp(text).text == bot.doc(text).text == text
    assert links(nlp(text)) == links(bot.doc(text))


def test_a_long_text_is_read_in_passages_that_end_with_a_sentence(nlp, monkeypatch):
    monkeypatch.setattr("kgbot.bot.MAX_MESSAGE", 8)
    doc = nlp("在吃格华止。没有头晕。" * 2)
    assert [(ent.text, ent._.is_negated) for ent in doc.ents] == [("格华止", 0), ("头晕", 1)] * 2


def test_the_bot_gives_the_same_doc(bot):
    assert_is_the_story(bot.doc(STORY))


def test_tokens_are_cut_at_the_edges_of_entities():
    assert_is_the_story(pipeline("xx")(STORY))  # it cuts only at spaces and punctuation


def test_other_components_keep_their_work(nlp):
    words = ["头晕恶心", "就", "去", "糖尿病医院"]
    heads, deps = [2, 2, 2, 2], ["dep", "dep", "ROOT", "dobj"]
    doc = Doc(nlp.vocab, words, [False] * 4, heads=heads, deps=deps)
    doc.ents = doc.spans["places"] = [Span(doc, 3, 4, "ORG", kb_id="Q1")]
    doc = nlp(doc)
    assert links(doc) == [("头晕", "头晕"), ("恶心", "恶心"), ("糖尿病医院", "Q1")]
    assert [list(map(str, span)) for span in doc.spans["places"]] == [["糖尿病医院"]]
    assert [token.head.text for token in doc] == ["去", "头晕", "去", "去", "去"]
    assert "糖尿病" in [span.kb_id_ for span in doc.spans["mentions"]]


def test_docs_survive_other_processes_and_serialisation(nlp):
    first, second = nlp.pipe([STORY] * 2, n_process=2, batch_size=1)
    assert_is_the_story(first)
    saved = DocBin(store_user_data=True, docs=[second]).to_bytes()
    assert_is_the_story(*DocBin().from_bytes(saved).get_docs(spacy.blank("zh").vocab))
    assert_is_the_story(pickle.loads(pickle.dumps(nlp))(STORY))


def test_a_clinics_pack_travels_with_the_saved_pipeline(make_pack, tmp_path):
    folder = make_pack({"lexicons/own.yaml": "words:\n  二甲双胍: [大白片片]\n"})
    nlp = pipeline(pack=str(folder))
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(folder)
    for loaded in (spacy.load(tmp_path / "saved"), pipeline().from_bytes(nlp.to_bytes())):
        assert links(loaded("在吃大白片片")) == [("大白片片", "二甲双胍")]
    with pytest.raises(kgbot.PackError, match="不是知识包"):
        pipeline(pack=str(folder))("头晕")
