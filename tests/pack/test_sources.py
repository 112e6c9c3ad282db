"""A statement is confirmed by the section that it cites, never by its document."""

import pytest

import kgbot
from benchmarks.sources import measure
from kgbot.pack.problems import PackError

FILES = {
    "ontology/own.yaml": """
        sources:
          手册: {citation: 《本院手册》, status: unverified}
    """,
    "ontology/dishes.csv": """
        名称,属于,份量,份量出处,出处
        蓝莓雪绒糕,糕点,一小块,手册#第五页,手册
    """,
    "rules/own.yaml": """
        cards:
          - {id: bus, question: 班车几点发车, say: 七点。, source: [手册#第一章, 手册#附录]}
          - {id: car, question: 停车场怎么收费, say: 免费。, source: [手册#第二章, 手册]}
    """,
}


@pytest.fixture
def source_of(make_bot):
    def find(text, files=FILES):
        turn = make_bot(files).conversation().say(text)
        return turn.explanation.rules[0].source

    return find


def test_checked_sections_are_named_and_the_rest_stays_unverified(source_of):
    assert source_of("班车几点发车") == "《本院手册》 第一章、附录（已核对原文）"
    assert source_of("停车场怎么收费") == (
        "《本院手册》 第二章（已核对原文）；《本院手册》（未核对原文）"
    )


def test_a_property_cites_its_own_source_in_place_of_its_concepts(source_of):
    cited = source_of("蓝莓雪绒糕能吃吗")
    assert "《本院手册》 第五页（已核对原文）" in cited
    assert "《本院手册》（未核对原文）" not in cited


def test_one_unchecked_source_keeps_a_reply_out_of_the_checked_share(make_bot):
    reader = make_bot(FILES).reader
    report = measure(reader, ["班车几点发车", "停车场怎么收费", "你好"], listed=5)
    assert [name.split()[0] for name in report.pop("blockers")] == ["car"]
    assert report == {"checked": 1, "unchecked": 1, "not_clinical": 1, "checked_share": 0.5}


def test_no_builtin_document_confirms_what_cites_no_section(bot):
    sources = bot.pack.ontology.sources.values()
    assert all(source.section for source in sources if source.status == "confirmed")


def test_an_amended_figure_loses_the_section_that_vouched_for_the_old_one(bot, make_bot):
    concepts = bot.pack.ontology.concepts.values()
    name, key = next(
        (concept.name, key)
        for concept in concepts
        for key in concept.property_sources
        if isinstance(concept.properties[key], float)
    )
    amendment = {"ontology/own.yaml": f"concepts:\n  {name}: {{amend: true, {key}: 7}}"}
    amended = make_bot(amendment).pack.ontology.concepts[name]
    assert key not in amended.property_sources
    assert "local" in amended.sources_of(key)


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("份量: 一块, source: 手抄#第一章", "手抄"),
        ("份量: 一块, source: local#", "缺少章节"),
        ("份量: 一块, 份量出处: 手抄", "手抄"),
        ("份量: 一块, 吃法出处: local, source: local", "吃法"),
    ],
)
def test_a_faulty_citation_is_reported(make_pack, entry, named):
    folder = make_pack({"ontology/own.yaml": f"concepts:\n  雪绒糕: {{is: 糕点, {entry}}}"})
    with pytest.raises(PackError, match=named):
        kgbot.load(folder)
