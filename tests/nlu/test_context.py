import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("不咳嗽，就是乏力", {"咳嗽": "absent", "乏力": "present"}),
        ("无恶心、呕吐", {"恶心": "absent", "呕吐": "absent"}),
        ("水肿倒是没有", {"水肿": "absent"}),
        ("肚子不疼", {"腹痛": "absent"}),
        ("肚子这两天一直隐隐地痛", {"腹痛": "present"}),
        ("不停地喝水", {"口渴": "present"}),
        ("是不是酮症", {"酮症": "unsure"}),
        ("没吃饭心慌", {"心慌": "present"}),
        ("頭暈，沒有嘔吐", {"头晕": "present", "呕吐": "absent"}),
    ],
)
def test_denial(bot, text, expected):
    found = {finding.name: finding.status for finding in bot.parse(text).findings}
    assert found.items() >= expected.items()


@pytest.mark.parametrize(
    ("text", "name"),
    [("胸口不闷就是腿疼", "胸痛"), ("脚趾头疼", "头痛"), ("小腿肚子疼", "腹痛"), ("吐司", "呕吐")],
)
def test_a_word_inside_another_is_not_meant(fact, text, name):
    assert fact(name, text) is None


@pytest.mark.parametrize(
    ("text", "name", "person"),
    [
        ("我舅舅在打胰岛素", "胰岛素", "家人"),
        ("我妈有肾病，我有痛风", "痛风", "我"),
        ("我爸吃格列美脲，我看他在发抖", "发抖", "爸爸"),
        ("女儿给我买了格华止", "二甲双胍", "我"),
        ("有痛风能吃吗？是我妈", "痛风", "妈妈"),
        ("以前得过胰腺炎 我妈是糖尿病", "胰腺炎", "我"),
        ("去年得过脑梗，我爸有高血压", "高血压", "爸爸"),
        ("得过胰腺炎，我爸有糖尿病，能打利拉鲁肽吗", "利拉鲁肽", "我"),
        ("以前得过胰腺炎 我妈有糖尿病 她能打利拉鲁肽吗", "胰腺炎", "妈妈"),
        ("以前得过胰腺炎 我妈有糖尿病 现在头晕", "头晕", "妈妈"),
    ],
)
def test_person(fact, text, name, person):
    assert fact(name, text).person == person


def test_a_past_episode_runs_on_but_a_diagnosis_does_not(fact):
    assert fact("晕倒", "去年低血糖，晕倒了").hours_ago == 8760
    assert fact("胸痛", "去年确诊糖尿病，胸口疼").hours_ago < 1
    assert fact("发热", "三天前发烧").hours_ago == 72


@pytest.mark.parametrize(
    ("text", "name", "mode"),
    [
        ("如果胸口疼怎么办", "胸痛", "supposed"),
        ("糖尿病会不会失明", "失明", "supposed"),
        ("胸口疼怎么办", "胸痛", "real"),
        ("阿卡波糖能吃吗", "阿卡波糖", "considered"),
        ("阿卡波糖还能吃吗", "阿卡波糖", "real"),
    ],
)
def test_supposition(fact, text, name, mode):
    assert fact(name, text).mode == mode


@pytest.mark.parametrize("text", ["α-糖苷酶抑制剂", "Α－糖苷酶抑制剂"])
def test_names_with_latin_letters(fact, text):
    assert fact("糖苷酶抑制剂", text).words == text


def test_offsets_survive_spaces_and_folding(fact):
    text = "　我的 Ｃ 肽  0.3"
    found = fact("C肽", text)
    assert [text[start:end] for start, end in found.spans] == ["Ｃ 肽", "0.3"]


def test_a_food_that_only_begins_a_word_is_not_meant(fact):
    assert fact("葡萄", "葡萄牙签证好办吗") is None
