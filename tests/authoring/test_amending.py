import pytest

import kgbot
from kgbot.authoring.plain.amendments import passage_amendment, rule_amendment
from kgbot.authoring.plain.search import search
from kgbot.pack.problems import PackError


def test_an_amended_rule_keeps_the_rest_and_points_to_the_clinic(bot, clinic):
    pack = clinic(
        "rules:\n  - {id: food.ask.may_i, amend: true, then: {reason: '', next_step: 慢慢吃。}}\n"
    )
    turn = kgbot.Bot(pack).conversation().say("苹果能吃吗")
    assert turn.reply.startswith("苹果可以吃")
    assert turn.reply.endswith("）。慢慢吃。")
    assert "碳水" not in turn.reply
    (record,) = turn.explanation.rules
    assert (record.file, record.line) == ("clinic/rules/a.yaml", 2)
    assert "本机构的修改" in record.source
    assert pack.rulebook.rules[record.id].examples == bot.pack.rulebook.rules[record.id].examples


def test_an_added_wording_reaches_its_card(clinic):
    pack = clinic("cards: [{id: lore.closed_loop, amend: true, wordings: 机器管家靠得住吗}]")
    (ask,) = kgbot.Bot(pack).conversation().say("机器管家靠得住吗").asks
    assert ask.id == "lore.closed_loop"


def test_a_changed_number_no_longer_cites_the_guideline(clinic):
    pack = clinic("thresholds:\n  低血糖界值: {amend: true, value: 4.2}\n")
    limit = pack.rulebook.thresholds["低血糖界值"]
    assert (limit.unit, limit.sources) == ("mmol/L", ("local",))
    chat = kgbot.Bot(pack).conversation()
    assert chat.say("血糖4.1").urgency == "act_now"
    assert "低血糖界值（clinic/rules/a.yaml 第 2 行）" in chat.why()


def test_a_table_of_concepts_can_amend(clinic):
    table = "name,amend,份量\n苹果,TRUE,一次半个\n".encode("gbk")
    bot = kgbot.Bot(clinic("", **{"ontology/a.csv": table}))
    assert "苹果可以吃，一次半个" in bot.conversation().say("苹果能吃吗").reply


@pytest.mark.parametrize(
    ("entry", "line", "advice"),
    [
        ("  - id: talk.thank\n    amend: true\n", 2, "talk.thanks"),
        ("  - id: talk.thanks\n    then: {verdict: 好}\n", 2, "amend: true"),
        ("  - id: talk.thanks\n    amend: true\n    then:\n      verdit: 好\n", 5, "verdict"),
        ("  - id: talk.thanks\n    amend: true\n    then: 好\n", 4, "then"),
    ],
)
def test_a_faulty_amendment_gets_one_complaint_on_its_line(clinic, entry, line, advice):
    with pytest.raises(PackError) as error:
        clinic(f"rules:\n{entry}")
    (problem,) = error.value.problems
    assert (problem.where.file, problem.where.line) == ("clinic/rules/a.yaml", line)
    assert advice in str(problem)


def test_the_offered_lines_can_be_pasted_as_they_are(bot, clinic):
    found = search(bot.pack, "reading.*").rules
    (welcome,) = search(bot.pack, "welcome").passages
    rules = [rule_amendment(rule) for rule in found if not rule.card]
    found += (r for r in search(bot.pack, "drug.*").rules if r.card and r.card.cases)
    cards = [rule_amendment(rule) for rule in found if rule.card]
    pack = clinic("\n".join(["rules:", *rules, "cards:", *cards, passage_amendment(welcome)]))
    assert min(len(rules), len(cards)) > 10
    for rule in found:
        pasted, original = (
            [(v.guard, v.wording, v.urgency, v.asks) for v in p.rulebook.rules[rule.id].variants]
            for p in (pack, bot.pack)
        )
        assert pasted == original
    assert pack.rulebook.messages == bot.pack.rulebook.messages


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("rules: [{id: lore.closed_loop, amend: true, title: 泵}]", "cards:"),
        ("cards: [{id: lore.closed_loop, amend: true, then: {verdict: 好}}]", "say"),
        ("cards: [{id: lore.closed_loop, amend: true, cases: [{ad: 好}]}]", "add"),
        ("cards: [{id: my.bus, say: 七点。, source: kgbot}]", "question: "),
    ],
)
def test_a_slip_in_a_card_gets_one_complaint(clinic, text, advice):
    with pytest.raises(PackError) as error:
        clinic(text)
    (problem,) = error.value.problems
    assert advice in problem.suggestion
