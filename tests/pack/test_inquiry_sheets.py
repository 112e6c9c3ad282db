"""A complaint's inquiry is found, signed and explained like a rule."""

from datetime import date

from kgbot.authoring.plain.search import search
from kgbot.authoring.signing import review_file, rules_like


def test_an_edge_leads_to_the_inquiries_that_use_it(bot):
    (found,) = search(bot.pack, "inquiry.脚麻").rules
    assert "常见：二甲双胍、两边对称" in "".join(saying.plain for saying in found.says)
    assert "inquiry.头晕" in [rule.id for rule in search(bot.pack, "耳石症").rules]


def test_a_review_lapses_with_an_edge_or_a_threshold_that_the_inquiry_reads(bot, make_bot):
    signed = review_file(bot.pack, rules_like(bot.pack, ["inquiry.*"]), "王医生", date(2027, 1, 2))
    edit = """
        diagnoses:
          腕管综合征: {amend: true, findings: {有时: [甩手能缓解]}}
        thresholds:
          成人餐后目标上限: {amend: true, value: 9.5}
    """
    files = {name: content.decode("utf-8-sig") for name, content in signed.items()}
    edited = make_bot(files | {"rules/edit.yaml": edit})
    reviews = edited.pack.assurance.reviews
    assert reviews["inquiry.手麻"].lapsed
    assert reviews["inquiry.头晕"].lapsed
    assert edited.conversation().say("脚肿了").explanation.rules[-1].review.status == "reviewed"


def test_why_not_tells_what_kept_an_inquiry_from_opening(bot):
    def why_not(*messages):
        conversation = bot.conversation()
        for message in messages:
            conversation.say(message)
        return conversation.why_not("inquiry.头晕")

    assert "这一次用上了" in why_not("头晕")
    assert "不宜追问" in why_not("怀孕了，头晕")
    assert "已经追问过" in why_not("头晕", "别问了", "头晕")
