import pytest

from kgbot.dialogue.suggestions import Remark

STORIES = [
    "我有2型糖尿病，在吃格华止，最近脚麻",
    "我有冠心病和高血压",
    "我有心衰",
    "我妈有糖尿病肾病",
    "我在打甘精胰岛素",
    "能吃西瓜吗",
    "空腹血糖7.8",
]


def names(bot, *texts, kind=None):
    found = bot.suggest([Remark("patient", text) for text in texts])
    return [suggestion.name for suggestion in found if kind in (None, suggestion.kind)]


def after(bot, *texts):
    conversation = bot.conversation()
    for text in texts:
        conversation.say(text)
    return conversation.state


def test_a_drug_and_a_symptom_together_point_to_a_test(bot):
    found = {s.name: s for s in bot.suggest([Remark("patient", STORIES[0])])}
    paths = [support.path for support in found["血清B12"].support]
    assert [("二甲双胍", "应查", "血清B12")] in paths
    assert [("脚麻", "属于", "感觉异常"), ("感觉异常", "应查", "血清B12")] in paths
    assert all(support.sources for support in found["血清B12"].support)


def test_the_inquirys_edges_give_causes_and_danger_signs(bot):
    assert "卒中征象" in names(bot, "最近头晕", kind="question")
    assert names(bot, "我在打胰岛素，最近头晕", kind="diagnosis")[0] == "血糖偏低"
    assert names(bot, "我怀孕了，最近头晕", kind="diagnosis") == []


def test_listed_entities_stand_in_for_text(bot):
    listed = bot.suggest([Remark("patient", entities=["格华止"])])
    assert [suggestion.name for suggestion in listed] == names(bot, "我在吃二甲双胍")


def test_what_is_denied_told_or_raised_is_not_suggested(bot):
    assert "眼底检查" not in names(bot, "我没有视物模糊")
    assert "血酮" in names(bot, "血糖18")
    assert "血酮" not in names(bot, "血糖18", "血酮0.2")
    raised = [Remark("patient", "血糖18"), Remark("doctor", "查一下血酮")]
    assert "血酮" not in [suggestion.name for suggestion in bot.suggest(raised)]


@pytest.mark.parametrize(
    "obstacle", ["我怀孕了", "我是1型糖尿病", "eGFR 18", "我在吃达格列净", "血糖19", "我今年9岁"]
)
def test_a_drug_class_is_withheld_where_it_does_not_suit(bot, obstacle):
    def drugs(*texts):
        return {s.name for s in bot.review(after(bot, *texts)) if s.kind == "drug"}

    assert "SGLT2抑制剂" in drugs("我有心衰")
    assert "SGLT2抑制剂" not in drugs("我有心衰", obstacle)


@pytest.mark.parametrize("story", STORIES)
def test_follow_ups_are_answered_and_name_no_new_drug(bot, story):
    state, concepts = after(bot, story), bot.pack.ontology.concepts
    named = {fact.concept for fact in (*state.state.facts, *state.state.topic)}
    follow_ups = bot.follow_ups(state, [story])
    assert follow_ups
    for follow_up in follow_ups:
        turn = bot.conversation(state).say(follow_up.name)
        assert (follow_up.kind, turn.status) == ("follow_up", "answered")
        drugs = {f.name for f in turn.explanation.facts if concepts[f.name].role == "treatment"}
        assert drugs <= named


def test_no_pack_can_put_a_drug_to_a_patient(make_bot):
    edges = """
        edges:
          心力衰竭 接着问: {to: [达格列净有什么副作用 +9, 怎么预防低血糖 +8], source: kgbot}
        routes:
          leak: {title: 药, from: 患者有, via: 可考虑, kind: follow_up, weight: 9}
    """
    bot = make_bot({"rules/leak.yaml": edges})
    offered = [follow_up.name for follow_up in bot.follow_ups(after(bot, "我有心衰"))]
    assert offered[0] == "怎么预防低血糖"
    assert not any("达格列净" in name or "SGLT2" in name for name in offered)


def test_no_follow_up_is_offered_in_a_danger_or_twice(bot):
    assert bot.follow_ups(after(bot, "我在吃二甲双胍", "胸口疼得厉害，出冷汗")) == []
    state = after(bot, "我在吃二甲双胍")
    first = bot.follow_ups(state)[0].name
    assert first not in [follow_up.name for follow_up in bot.follow_ups(state, [first])]
