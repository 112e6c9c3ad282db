"""Lists and sections, on a small pack about a basket of shopping."""

import pytest

import kgbot
from kgbot.dialogue.consult.blocks import MAX_TEXT

FILES = {
    "ontology/a.ttl": """
@prefix : <urn:kgbot:> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:价 a owl:DatatypeProperty ; rdfs:range xsd:decimal .
""",
    "ontology/a.yaml": """
concepts:
  货: {role: thing, whole: true, lasts: 1天}
  文具: {is: 货}
  铅笔: {is: 文具, 价: 2, source: kgbot}
  钢笔: {is: 文具, 价: 30, source: kgbot}
  雨具: {is: 货}
  雨伞: {is: 雨具, 价: 30, source: kgbot}
  雨衣: {is: 雨具}
  咳嗽: {is: 症状}
  咯血: {is: 症状}
  发热: {is: 症状}
  结账: {role: signal, lasts: 本句}
  结账吧: {is: 结账}
""",
    "rules/a.yaml": """
facts:
  买的: {for: {件: 有的 货}, rank: 件.价}
  最贵的: {each: {件: 买的}, take: 1}
  轮到的: {each: {件: 买的}, skip: 5, take: 1}
  其中的: {of: 类, each: {件: 买的}, when: 件 属于 类}
  买了的类: {each: {类: 货.各种}, when: 已知 类.其中的, rank: 类.其中的.价.合计}
  同价的: {for: {甲: 有的 文具, 乙: 有的 雨具}, when: 甲.价 = 乙.价}
sections:
  要紧的: {heading: 要紧的, gathers: dear, recap: true}
  其余: {layout: prose}
  分类: {heading: 分类, layout: table, columns: [类, 件数]}
rules:
  - {id: bill, title: 结账, when: [提到 结账, 有 买的], shows: [要紧的, 其余, 分类], beside: fever,
     answers: [提问], choices: 再买,
     then: {verdict: "共 {{ 买的.个数 }} 件，{{ 买的.价.合计 }} 元。"}, ETC}
  - {id: more, title: 咳嗽时结账, in_place_of: cough, when: 有 买的, shows: 分类,
     then: {verdict: 先结账。}, ETC}
  - {id: dear, title: 贵, for: {件: 有的 货}, when: 件.价 > 10, urgency: see_doctor,
     then: {verdict: "{{ 件 }}贵。", next_step: 问医生。}, ETC}
  - {id: none, title: 都不贵, in: 要紧的, fallback: general,
     then: {verdict: 都不贵。}, ETC}
  - {id: coughing, title: 有咳嗽, in: 其余, when: 有 咳嗽,
     then: {verdict: 戴口罩。}, ETC}
  - {id: ask, title: 问咳嗽, in: 其余, when: 未知 咳嗽, asks: 咳嗽,
     then: {question: 咳嗽吗？}, ETC}
  - {id: cheap, title: 没说到的, in: 其余, each: {件: 买的}, unless: 件 属于 说过的,
     then: {verdict: "{{ 件 }}还行。"}, ETC}
  - {id: kind, title: 各类, in: 分类, each: {类: 买了的类},
     cells: ["{{ 类 }}", "{{ 类.其中的.个数 }}"],
     then: {verdict: "{{ 类 }}：{{ 类.其中的 }}。"}, ETC}
  - {id: cough, title: 咳嗽, when: 有 咳嗽,
     then: {verdict: 多喝水。}, ETC}
  - {id: fever, title: 发热, when: 有 发热, urgency: act_now,
     then: {first_aid: 马上降温。}, ETC}
  - {id: blood, title: 咯血, when: 有 咯血, urgency: act_now,
     then: {first_aid: 马上就医。}, ETC}
""".replace("ETC", "source: kgbot, examples: {fires: 好, silent: 好}"),
}
BILL = "铅笔、雨伞、钢笔、雨衣，结账吧"


@pytest.fixture
def shop(make_pack):
    def converse(old="", new=""):
        files = {name: text.replace(old, new) for name, text in FILES.items()}
        return kgbot.load(make_pack(files, "language")).conversation()

    return converse


def test_sections_follow_the_introduction_worst_first(shop):
    turn = shop().say(BILL)
    assert turn.reply.split("\n") == [
        "共 4 件，62 元。",
        "要紧的：", "1. 钢笔贵。", "2. 雨伞贵。", "问医生。",
        "铅笔还行。雨衣还行。",
        "分类：", "文具：钢笔、铅笔。", "雨具：雨伞、雨衣。",
        "咳嗽吗？",
    ]  # fmt: skip
    assert turn.urgency == "see_doctor"
    assert turn.choices[-1] == "再买"


def test_each_row_of_a_table_has_its_cells_and_its_rule(shop):
    turn = shop().say(BILL)
    (table,) = (block for block in turn.blocks if block.layout == "table")
    assert [row.cells for row in table.rows] == [("文具", "2"), ("雨具", "2")]
    assert {turn.explanation.rules[row.rule].id for row in table.rows} == {"kind"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("最贵的", "钢笔"),
        ("轮到的", "雨伞"),
        ("买的.其余.第一个", "雨伞"),
        ("买的.价.最低", "2"),
        ("买的.价.最高", "30"),
        ("买的.价.平均", "20.67"),
        ("同价的.乙", "雨伞"),
    ],
)
def test_a_list_is_ranked_cut_and_summed(shop, name, value):
    assert shop("买的.个数", name).say(BILL).reply.startswith(f"共 {value} 件")


def test_a_fallback_line_speaks_only_in_an_empty_section(shop):
    assert "都不贵" in shop().say("铅笔，结账吧").reply
    assert "都不贵" not in shop().say("钢笔，结账吧").reply


def test_a_danger_comes_first_and_only_a_listed_one_lets_the_sections_follow(shop):
    assert shop().say(f"发热。{BILL}").reply.startswith("马上降温。\n共 4 件")
    assert shop().say(f"咯血。{BILL}").reply == "马上就医。"


def test_an_opener_stands_in_for_another_rule_only_when_it_holds(shop):
    chat = shop()
    assert chat.say("咳嗽").reply == "多喝水。"
    chat.say("铅笔")
    assert chat.say("咳嗽").reply == "先结账。\n分类：文具：铅笔。"


def test_the_answer_to_its_question_shows_what_has_changed_and_keeps_its_urgency(shop):
    chat = shop()
    chat.say(BILL)
    assert chat.say("有").reply == "知道了，加上这一点再看：\n要紧的：钢笔贵。问医生。\n戴口罩。"


def test_a_question_that_names_nothing_gets_the_recap(shop):
    chat = shop()
    chat.say(BILL)
    turn = chat.say("哪个最要紧？")
    assert "钢笔贵" in turn.reply
    assert "分类" not in turn.reply
    assert turn.status == "answered"


def test_long_text_keeps_the_urgent_rows_and_gives_the_rest_on_request(shop):
    chat = shop("{{ 类.其中的 }}。", "长" * 500 + "。")
    first, second = chat.say(BILL), chat.say("继续")
    assert len(first.reply) <= MAX_TEXT
    assert all(word in first.reply for word in ("雨伞贵", "文具：", "继续"))
    assert first.reply.endswith("咳嗽吗？")
    assert "雨具：" not in first.reply
    assert second.reply == f"分类：\n雨具：{'长' * 500}。"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("in: 分类", "in: 分内", "找不到栏目"),
        ("[类, 件数]", "[类]", "项数不同"),
        ("in: 分类, ", "", "只能和 in 一起写"),
        ("title: 都不贵,", "title: 都不贵, urgency: act_now,", "危险规则不能写"),
        ("rank: 件.价}", "rank: 最贵的.价}", "绕成了圈"),
    ],
)
def test_a_faulty_pack_is_refused(shop, old, new, message):
    with pytest.raises(kgbot.PackError, match=message):
        shop(old, new)
