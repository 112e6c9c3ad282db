"""A list of medicines: how it is read, and that its order changes no finding."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbot.nlu.parsed import Expectation
from kgbot.nlu.understanding import Reader

DRUGS = [
    "二甲双胍1g tid", "捷诺达 早晚各一片", "格列美脲2mg qd", "消渴丸10丸 tid", "诺和龙1mg tid",
    "欧唐宁5mg bid", "艾可拓15mg qd", "达格列净10mg qd", "诺和锐30 早12晚10", "度易达 每天一针",
    "安博诺1片 qd", "洛汀新10mg qd", "螺内酯20mg qd", "倍他乐克25mg bid", "辛伐他汀20mg qn",
    "克拉霉素0.5g bid", "波立维75mg qd", "华法林3mg qd", "布洛芬 疼的时候吃",
]  # fmt: skip
PEOPLE = ["我45岁 肾功能正常", "我78岁 eGFR 26", "我60岁 有心衰 血钾5.8"]


@pytest.fixture(scope="module")
def read(bot):
    reader = Reader(bot.pack)
    return lambda text: reader.read(text, Expectation())


@pytest.mark.parametrize(
    ("text", "milligrams"),
    [
        ("盐酸二甲双胍片 0.5g 每次2片 每日3次", [3000]),
        ("二甲双胍0.85 tid 达格列净10mg qd 司美格鲁肽1mg qw", [2550, 10, None]),
        ("二甲双胍0.5g早1晚2 阿卡波糖50mg三餐各两片", [1500, 300]),
        ("二甲双胍早0.5晚1", [1500]),
        ("二甲双胍一天3克分三次", [3000]),
        ("二甲双胍一天三顿一顿两片0.5的", [3000]),
        ("二甲双胍片 0.5g*20片\n用法：每次1g（2片） 每日3次", [3000]),
        ("阿卡波糖 100mg/次 3次/天；利格列汀5mg 2/日", [300, 10]),
        ("格华止(盐酸二甲双胍片) 850mg bid，捷诺达50mg/850mg 一天两次", [1700, 1700]),
        ("琥珀酸美托洛尔缓释片47.5mg qd", [47.5]),
        ("早上：二甲双胍1g 缬沙坦80mg\n晚上：二甲双胍0.5g", [1500, 80, 1500]),
        ("1、二甲双胍 每日3次每次1g 2、格列美脲2mg早一片 3、缬沙坦", [3000, 2]),
        ("西格列汀100mg隔天一次", [None]),
        ("门冬早8中6晚6", [None]),
        ("二甲双胍原来0.5g tid，现在二甲双胍1g bid", [1500, 2000]),
    ],
)
def test_a_dose_is_added_up_for_the_day(read, text, milligrams):
    assert [m.dose.daily_mg for m in read(text).mentions if m.dose] == milligrams


def test_two_drugs_with_a_space_between_are_not_the_tablet_that_holds_both(read):
    drugs = [m for m in read("缬沙坦 氨氯地平").mentions if m.concept.role == "treatment"]
    assert [drug.concept.name for drug in drugs] == ["缬沙坦", "氨氯地平"]


def test_unknown_names_are_kept_whole(read):
    parsed = read("1、二甲双胍 2、布瑞哌唑 3、替普罗宁片 0.1g tid 还有通脉养心丸，帮我看看")
    names = [parsed.text.quote(*span) for span in parsed.unknown_drugs]
    assert names == ["布瑞哌唑", "替普罗宁片", "通脉养心丸"]


def test_a_direction_is_no_symptom_but_a_pain_is(talk):
    assert talk("阿司匹林 立普妥 硝酸甘油胸痛时含").urgency == "routine"
    assert talk("阿司匹林 立普妥 硝酸甘油胸痛时含 现在胸口疼").urgency == "emergency"


def test_a_relatives_list_stays_theirs(talk):
    turn = talk("我爸78 eGFR 26", "我把药发你看看 二甲双胍 缬沙坦 立普妥 有问题没")
    assert "不宜再用二甲双胍" in turn.reply


def test_the_explanation_shows_the_path_through_an_ingredient(talk):
    rules = talk("安博诺 螺内酯 二甲双胍 能一起吃吗").explanation.rules
    paths = next(rule.paths for rule in rules if rule.id == "danger.avoid.potassium_pair")
    assert ("厄贝沙坦氢氯噻嗪", "成分", "厄贝沙坦") in paths
    assert ("保钾药", "合用升血钾", "普利沙坦类") in paths


def findings(turn):
    """Each line as its rule and its characters, whichever drug it names first."""
    rows = (row for block in turn.blocks for row in block.rows)
    rules = turn.explanation.rules
    return [(rules[row.rule].id, sorted(row.text)) for row in rows]


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    st.sampled_from(PEOPLE), st.lists(st.sampled_from(DRUGS), min_size=3, unique=True), st.data()
)
def test_the_order_of_drugs_changes_no_finding(bot, person, drugs, data):
    def review(listed):
        conversation = bot.conversation()
        conversation.say(person)
        return conversation.say("\n".join(["看看这些药有没有问题", *listed]))

    first, second = review(drugs), review(data.draw(st.permutations(drugs)))
    assert first.blocks
    assert (first.urgency, findings(first)) == (second.urgency, findings(second))
