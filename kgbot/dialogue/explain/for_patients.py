"""为什么, for a lay reader: the question that was heard, the grounds and the source."""

from kgbot.dialogue.explain.explanation import AskRecord, Explanation, FactRecord, RuleRecord
from kgbot.dialogue.say.wording import message
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack


def reasons_for_patients(pack: Pack, explanation: Explanation) -> str:
    rules = {rule.id: rule for rule in explanation.rules}
    lines = list(dict.fromkeys(ask_line(ask, rules.get(ask.id or "")) for ask in explanation.asks))
    latest = max((fact.turn for fact in explanation.facts), default=0)
    facts = (fact for fact in explanation.facts if fact.used and is_telling(pack, fact))
    told = [fact_words(fact, latest) for fact in facts]
    if grounds := dict.fromkeys(told or answers_given(pack, explanation)):
        lines.append(f"我根据的是：{'；'.join(grounds)}。")
    answering = {ask.id for ask in explanation.asks}
    if others := dict.fromkeys(r.title for r in rules.values() if r.id not in answering):
        lines.append(f"{'另外' * bool(answering)}说到的是：{'；'.join(others)}。")
    limits = {t.name: f"{t.value:g} {t.unit}".strip() for r in rules.values() for t in r.thresholds}
    if limits:
        lines.append(f"对照的标准：{'；'.join(f'{k} {value}' for k, value in limits.items())}。")
    if cited := cited_in(explanation):
        lines.append(f"出处：{'；'.join(cited)}。")
    else:
        lines.append("我没有找到对得上的内容，所以没有给出建议。")
    return "\n".join([*lines, review_line(pack, explanation.rules)])


def cited_in(explanation: Explanation) -> list[str]:
    sources = (source for rule in explanation.rules for source in rule.source.split("；"))
    return list(dict.fromkeys(sources))


def answers_given(pack: Pack, explanation: Explanation) -> list[str]:
    """An inquiry rests on what was answered along the way."""
    conditions = (
        c for r in explanation.rules if r.id in pack.assurance.inquiries for c in r.conditions
    )
    return [c.condition.replace(" ", "") for c in conditions if c.outcome == "true"]


def ask_line(ask: AskRecord, rule: RuleRecord | None) -> str:
    heard = f"我听到的问题是“{ask.words}”"
    if rule is None:
        return f"{heard}，没有把握，所以没有回答。"
    if not ask.nearest:
        return f"{heard}，是按“{rule.title}”回答的。"
    like = "" if ask.nearest in (rule.title, ask.words) else f"它最像“{ask.nearest}”，"
    return f"{heard}，{like}我回答的是“{rule.title}”。"


def is_telling(pack: Pack, fact: FactRecord) -> bool:
    concept = pack.ontology.concepts.get(fact.name)
    return not (concept and concept.role in ("aspect", "tag")) and bool(
        fact.words or not fact.internal
    )


def fact_words(fact: FactRecord, latest_turn: int) -> str:
    """A label for rule authors is shown by the patient's own words."""
    what = (
        f"“{fact.words}”"
        if fact.internal
        else f"{''.join(fact.tags)}{fact.name} {fact.value or ''}"
    )
    what = "没有" * (fact.status == "absent" and not fact.internal) + what.strip()
    notes = [f"说的是{fact.person}"] * (fact.person != SPEAKER) + ["已经过去"] * fact.ended
    if fact.set_by:
        notes.append(f"{fact.set_by}设定")
    elif fact.recorded:
        notes.append("来自档案")
    elif fact.turn < latest_turn:
        notes.append("之前说的")
    return what + (f"（{'，'.join(notes)}）" if notes else "")


def review_line(pack: Pack, rules: list[RuleRecord]) -> str:
    reviews = [rule.review for rule in rules]
    signed = dict.fromkeys(str(review) for review in reviews if review.status == "reviewed")
    if not signed:
        return message(pack, "unreviewed")
    rest = "，其余的还没有审核" * any(review.status != "reviewed" for review in reviews)
    return f"审核：{'；'.join(signed)}{rest}。"
