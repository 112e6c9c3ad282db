import pytest

from kgbot.authoring.editing.card_fields import fields_of
from kgbot.authoring.editing.card_form import CardForm
from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EMPTY_PACK, EditError
from kgbot.authoring.editing.forms import compiled
from kgbot.authoring.plain.card_search import find_cards
from kgbot.bot import Bot

ANSWER = "请在公众号上预约：选“内分泌科” # 不收费"
BOOKING = {"question": "怎么挂号", "wordings": ["咋预约门诊"], "answer": ANSWER}
LOOP, CLOSED = "lore.closed_loop", "人工胰腺是什么"
FOOT = {"question": "脚麻去哪个诊室", "answer": "足病门诊在 305。", "about": ["脚麻、格华止"]}


def filled(files, pack, *forms):
    writer = EntryWriter(files, pack)
    for form in forms:
        CardForm(**form).write(writer)
    return writer.files


def say(pack, text):
    return Bot(pack).conversation().say(text)


@pytest.fixture(scope="module")
def files(bot):
    return filled(
        EMPTY_PACK,
        bot.pack,
        BOOKING | {"source": "门诊须知 2027", "near_misses": ["怎么退号"]},
        FOOT | {"urgency": "see_doctor"},
        {"question": "糖块在哪领", "answer": "护士站有糖块。", "attach_to": ["danger.hypo.treat"]},
        {"card": LOOP, "wordings": ["会自己加减的那个盒子是啥"], "near_misses": ["人工胰腺多少钱"]},
    )


@pytest.fixture(scope="module")
def edited(files):
    return compiled(files)


def test_a_new_card_answers_alone_with_an_unverified_source_and_yields_to_a_danger(edited):
    turn = say(edited, "咋预约门诊")
    assert turn.reply == ANSWER
    assert turn.explanation.rules[0].source == "门诊须知 2027（未核对原文）"
    assert ANSWER not in say(edited, "怎么退号").reply
    assert say(edited, "我现在胸口疼，喘不上气，怎么挂号").urgency == "emergency"


def test_a_card_has_an_urgency_and_subjects_and_follows_a_danger(edited):
    assert say(edited, FOOT["question"]).urgency == "see_doctor"
    assert fields_of(edited, "my.脚麻去哪个诊室").about[0].endswith("、二甲双胍")
    turn = say(edited, "刚测血糖3.2")
    assert (turn.urgency, "护士站有糖块。" in turn.reply) == ("act_now", True)


def test_an_amendment_adds_to_a_built_in_card_and_keeps_its_sources(edited, bot):
    before, after = (fields_of(pack, LOOP) for pack in (bot.pack, edited))
    assert (after.wordings, after.near_misses) == (["会自己加减的那个盒子是啥"], ["人工胰腺多少钱"])
    assert (after.builtin_wordings, after.source) == (before.builtin_wordings, before.source)
    assert say(edited, after.wordings[0]).reply == say(bot.pack, CLOSED).reply


def test_a_card_is_changed_where_it_stands_and_a_line_moves_between_its_lists(files, edited):
    booking = {"card": "my.怎么挂号", "wordings": ["怎么退号"], "dropped": ["咋预约门诊"]}
    loop = {"card": LOOP, "near_misses": ["会自己加减的那个盒子是啥"], "answer": "是一种泵。"}
    changed = filled(files, edited, booking, loop)
    assert changed.keys() == files.keys()
    pack = compiled(changed)
    own, amended = fields_of(pack, "my.怎么挂号"), fields_of(pack, LOOP)
    assert (own.wordings, own.near_misses, own.answer) == (["怎么退号"], [], ANSWER)
    assert (amended.wordings, len(amended.near_misses), amended.answer) == ([], 2, "是一种泵。")


def test_a_form_that_changes_nothing_writes_nothing(files, edited):
    same = BOOKING | {"card": "my.怎么挂号", "source": "门诊须知 2027", "urgency": "routine"}
    assert filled(files, edited, same, {"card": LOOP, "question": CLOSED}) == files


def test_cards_written_together_get_ids_of_their_own(bot):
    writer = EntryWriter(EMPTY_PACK, bot.pack)
    names = [CardForm(question=q, answer="是。").write(writer) for q in ("停车1.5元", "停车15元")]
    assert names == ["my.停车15元", "my.停车15元-2"]


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        (BOOKING | {"wordings": [f"{CLOSED}？"]}, f"已经是问答卡“{CLOSED}”的问法"),
        (BOOKING | {"near_misses": ["咋预约门诊？"]}, "不能又说"),
        (BOOKING | {"about": ["二甲双瓜呱"]}, "二甲双胍"),
        ({"card": LOOP, "near_misses": [CLOSED]}, "不能又说"),
        ({"card": "danger.hypo.treat", "wordings": ["好饿"]}, "不是问答卡"),
        ({"question": "怎么挂号"}, "问题和回答"),
    ],
)
def test_a_form_that_cannot_be_written_says_why(bot, form, reason):
    with pytest.raises(EditError, match=reason):
        filled(EMPTY_PACK, bot.pack, form)


def test_every_line_that_would_not_work_is_named(bot):
    form = CardForm(**BOOKING | {"wordings": ["？", "我现在胸口疼，喘不上气，怎么挂号"]})
    name = form.write(writer := EntryWriter(EMPTY_PACK, bot.pack))
    unanswered, danger = form.faults(Bot(compiled(writer.files)).reader, name)
    assert "“？”用不上这条问答" in unanswered
    assert "危险情况" in danger


@pytest.mark.parametrize("text", [LOOP, "人工 胰腺", "请问啥叫人工胰腺呀"])
def test_a_card_is_found_by_its_id_its_words_or_a_question_like_it(bot, text):
    assert find_cards(bot.reader, text)[0].id == LOOP
