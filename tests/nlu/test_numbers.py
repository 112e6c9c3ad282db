import pytest

SPELLINGS = {
    (6.4, 6.4, ""): ["6.4", "６．４", "六点四", "6点4", "6，4"],
    (150, 150, ""): ["150", "一百五", "一百五十"],
    (210, 210, ""): ["两百一", "二百一十"],
    (105, 105, ""): ["一百零五"],
    (17, 18, ""): ["十七八", "17-18", "17一18", "17到18", "17～18"],
    (11, 19, ""): ["十几"],
    (200, 300, ""): ["两三百"],
    (20.01, 29.99, ""): ["二十多", "20多"],
    (8.01, 8.99, ""): ["8点多", "八点几"],
    (120, 144, "小时"): ["五六天", "5到6天"],
    (1095, 1095, "小时"): ["一个半月", "1.5个月"],
    (0.5, 0.5, "小时"): ["半小时", "半个钟头", "30分钟"],
    (80, 80, "kg"): ["160斤", "80公斤", "80 kg", "一百六十斤"],
    (165, 165, "cm"): ["一米六五", "1米65", "1.65米", "165厘米"],
    (39.2, 39.2, "度"): ["39度2", "39.2℃"],
    (3, 3, "加号"): ["+++", "三个加号", "3+"],
}
NOT_NUMBERS = [
    "万一",
    "一直",
    "千万别",
    "十分感谢",
    "三七粉",
    "二甲双胍",
    "诺和锐30",
    "2型",
    "一般",
]


def numbers(bot, text):
    clauses = bot.reader.scanner.scan(text).clauses
    return [(n.low, n.high, n.unit) for c in clauses for n in c.numbers if n.kind != "hour"]


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, ts in SPELLINGS.items() for t in ts])
def test_spelling(bot, text, value):
    assert numbers(bot, text) == [value]


@pytest.mark.parametrize("text", NOT_NUMBERS)
def test_numeral_characters_in_words(bot, text):
    assert numbers(bot, text) == []


@pytest.mark.parametrize(
    ("text", "owners"),
    [
        ("糖化六点五", {"糖化血红蛋白": "6.5 %"}),
        ("六点半起床测的空腹7.2", {"血糖": "7.2 mmol/L"}),
        ("餐后9-11", {"血糖": "9～11 mmol/L"}),
        ("血糖162", {"血糖": "9 mmol/L"}),
        ("血糖3.3 口干", {"血糖": "3.3 mmol/L"}),
        ("血糖3.7晚上的药还吃吗", {"血糖": "3.7 mmol/L"}),
        ("中午20 血糖越来越高", {"血糖": "20 mmol/L"}),
        ("血糖3.2一个人在家", {"血糖": "3.2 mmol/L"}),
        ("喝了含糖饮料 3.1", {"血糖": "3.1 mmol/L"}),
        ("要不要打120", {}),
        ("血糖掉到两块八了", {"血糖": "2.8 mmol/L"}),
        ("花了两块八", {}),
        ("血糖仪能测1.1到33.3", {}),
        ("天天刷手机到两点，血糖会高吗", {}),
        ("糖化血清蛋白1.14", {}),
        ("酸奶3.5一杯", {}),
        ("低血糖了 3。4 包里有糖", {"血糖": "3.4 mmol/L"}),
        ("空腹一直6.5下不去", {"血糖": "6.5 mmol/L"}),
        ("空腹吃了1.5片", {}),
        ("血糖挺稳的，1还能减量吗", {}),
        ("餐二7、2", {"血糖": "7.2 mmol/L"}),
        ("我1.68，130斤", {"身高": "168 cm", "体重": "65 kg"}),
        ("血糖8点多", {"血糖": "8点多 mmol/L"}),
        ("血钾3.2 血糖6.1", {"血钾": "3.2 mmol/L", "血糖": "6.1 mmol/L"}),
        ("体重140", {"体重": "70 kg"}),
        ("血压135/85", {"收缩压": "135 mmHg", "舒张压": "85 mmHg"}),
        ("诺和锐30个单位", {"胰岛素剂量": "30 单位"}),
        ("我今年54岁 得病8年", {"年龄": "54 岁", "病程": "8 年"}),
        ("凌晨3点20醒了", {}),
        ("比早上高了2.8", {}),
        ("瘦了3.5公斤", {}),
        ("hi", {}),
    ],
)
def test_owner(talk, text, owners):
    assert {f.name: f.value for f in talk(text).explanation.facts if f.value} == owners


def test_each_reading_has_its_own_time(talk):
    facts = talk("空腹5.6，餐后一小时7.5，睡前6").explanation.facts
    assert [(f.value.split()[0], f.tags) for f in facts if f.value] == [
        ("5.6", ("空腹",)),
        ("7.5", ("餐后1小时",)),
        ("6", ("睡前",)),
    ]


@pytest.mark.parametrize("text", ["血压150/95", "血压150 95", "血压150，95", "血压150-95"])
def test_a_pair_is_read_however_it_is_joined(fact, text):
    assert (fact("收缩压", text).value, fact("舒张压", text).value) == ("150 mmHg", "95 mmHg")
