"""Show a turn's record in plain Chinese, and say why a rule did not speak."""

from kgbot.dialogue.decide.decision import Firing, Silence, speaking
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.explain.explanation import (
    AskRecord,
    ConditionRecord,
    Explanation,
    FactRecord,
    RuleRecord,
    condition_record,
    with_unit,
)
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.graph import Triple
from kgbot.pack.layers import FOLDERS
from kgbot.pack.model import Pack, Rule

OUTCOMES = {"true": "成立", "false": "不成立", "unknown": "不知道"}
QUALITIES = {"absent": "没有", "unsure": "不确定", "supposed": "假设", "considered": "只是问到"}
SILENCES: dict[Silence, str] = {
    "stale": "它依据的都是之前说过的情况，不再重复",
    "unknown_value": "回复要用的数据知识包里没有，或它的问题已经问过",
    "vetoed": "被禁令“{}”拦下了",
    "overridden": "被规则 {} 取代了",
    "outranked": "同一件事上，规则 {} 更优先",
    "urgent": "规则 {} 更紧急，先说它",
    "fallback": "它只是兜底的规则，而规则 {} 已经回答了",
    "aside": "它说的不是问到的事",
    "unearned": "没有把握它答的就是这个问题",
    "consulted": "规则 {} 已经把这些情况放在一起说了",
    "no_lines": "它的各个栏目都没有话要说",
    "no_room": "回复已经太长，没有轮到它",
}
INQUIRY_WAITS = (
    "但这些时候不追问：症状已经过去或只是问到，没有规则回答它，有危险情况，别的规则正在提问，"
    "先追问了另一样，或一天之内已经追问过。"
)
LONGEST_OBJECT = 24


def why(pack: Pack, explanation: Explanation) -> str:
    facts = [fact for fact in explanation.facts if fact.used or not explanation.rules]
    latest = max((fact.turn for fact in explanation.facts), default=0)
    lines = ["您的话 → 我的理解："] * bool(facts)
    lines += dict.fromkeys(f"  {fact_line(fact, latest)}" for fact in facts)
    lines += map(ask_line, explanation.asks)
    for rule in explanation.rules:
        lines += rule_lines(rule)
    if not explanation.rules:
        lines.append("没有一条规则适用，所以我没有给出建议。")
    if {rule.review.status for rule in explanation.rules} <= {"unreviewed"}:
        lines.append(message(pack, "unreviewed"))
    return "\n".join(lines)


def ask_line(ask: AskRecord) -> str:
    about = f"，关于{'、'.join(ask.subjects)}" if ask.subjects else ""
    nearest = f"；最像的问法：{ask.nearest}" if ask.nearest else ""
    return f"问题：“{ask.words}” → {ask.aspect}{about}{nearest}"


def fact_line(fact: FactRecord, latest_turn: int) -> str:
    notes = [fact.person] * (fact.person != SPEAKER) + list(fact.tags)
    notes += [QUALITIES[key] for key in (fact.status, fact.mode) if key in QUALITIES]
    notes += ["已经过去"] * fact.ended + ["不是一次的事"] * fact.habitual
    notes += [f"根据“{cue}”" for cue in fact.cues if cue != SPEAKER]
    if fact.set_by:
        notes.append(f"{fact.set_by}设定")
    elif fact.recorded:
        days = round(fact.hours_ago / 24)
        notes.append(f"来自档案，{days} 天前的情况" if days else "来自档案")
    elif fact.turn < latest_turn:
        notes.append("之前说的")
    meaning = f"{fact.name} {fact.value}" if fact.value else fact.name
    return f"“{fact.words}” → {meaning}" + (f"（{'，'.join(notes)}）" if notes else "")


def is_clinics(file: str) -> bool:
    """A clinic's files go by their folder's name, and built-in ones by none."""
    return file.partition("/")[0] not in FOLDERS


def rule_lines(rule: RuleRecord) -> list[str]:
    lines = [f"规则：{rule.title}（{rule.id}，{rule.file} 第 {rule.line} 行）"]
    lines += [f"  {variable}：{value}" for variable, value in rule.bindings.items()]
    relevant = [c for c in rule.conditions if not c.unless or c.value]
    lines += [f"  {condition_line(condition)}" for condition in relevant]
    values = [v for v in rule.values if not any(v in c.value for c in rule.conditions)]
    lines += [f"  用到：{'；'.join(values)}"] * bool(values)
    own = (limit for limit in rule.thresholds if is_clinics(limit.file))
    lines += [f"  本机构设定：{limit.name}（{limit.file} 第 {limit.line} 行）" for limit in own]
    lines += [f"  图谱：{'；'.join(map(edge, rule.paths))}"] * bool(rule.paths)
    return [*lines, f"  出处：{rule.source}", f"  审核：{rule.review}"]


def edge(triple: Triple) -> str:
    subject, key, value = triple
    return f"{subject}的{key}" if len(value) > LONGEST_OBJECT else f"{subject} {key} {value}"


def condition_line(condition: ConditionRecord) -> str:
    label = "例外" if condition.unless else "条件"
    value = f"（{condition.value}）" if condition.value else ""
    return f"{label}：{condition.condition} → {OUTCOMES[condition.outcome]}{value}"


def heading_of(rule: Rule) -> str:
    return f"规则 {rule.id}（{rule.title}，{rule.where.file} 第 {rule.where.line} 行）"


def why_no_inquiry(sheet: Rule, evaluators: list[Evaluator], last: Explanation) -> str:
    if any(rule.id == sheet.id for rule in last.rules):
        return f"{heading_of(sheet)}这一次用上了。"
    if any(evaluator.holds(sheet.guard, {}, []) for evaluator in evaluators):
        return f"{heading_of(sheet)}的条件都成立。{INQUIRY_WAITS}"
    return why_not(sheet, evaluators, [])


def why_not(rule: Rule, evaluators: list[Evaluator], firings: list[Firing]) -> str:
    heading = heading_of(rule)
    own = [firing for firing in firings if firing.rule.id == rule.id]
    if any(firing.silence is None for firing in own):
        return f"{heading}这一次用上了。"
    if silenced := next((firing for firing in own if firing.silence), None):
        assert silenced.silence is not None
        reason = SILENCES[silenced.silence].format(silenced.silenced_by)
        if silenced.silence == "outranked":
            reason += f"。要让它优先，给它加一行 overrides: {silenced.silenced_by}"
        return f"{heading}的条件都成立，但{reason}。"
    if rule.card:
        ids = "、".join(dict.fromkeys(firing.rule.id for firing in speaking(firings)))
        advice = "；要让它回答，请把这句话加进它的 wordings，并看看 about 是否都说到了"
        return f"{heading}没有用上：这句话不够像它的问法" + f"，回答的是 {ids}" * bool(ids) + advice
    if rule.fallback == "last" and (others := speaking(firings)):
        return f"{heading}没有用上：{SILENCES['fallback'].format(others[0].rule.id)}。"
    lines = [f"{heading}没有用上："]
    if rule.line:
        lines.append(f"  它只在栏目“{rule.line.section}”显示时才说话")
    if rule.opens and rule.opens.in_place_of:
        lines.append(f"  它只代替 {'、'.join(rule.opens.in_place_of)} 说话")
    evaluators = [e for e in evaluators if bool(e.person.aspect) == rule.per_ask]
    several = len({evaluator.person.name for evaluator in evaluators}) > 1
    for evaluator in evaluators:
        whose = f"{evaluator.person.name}：" * several
        whose += f"按问的是“{evaluator.person.aspect}”算，" * rule.per_ask
        lines += [f"  {whose}{line}" for line in obstacles(rule, evaluator)]
    return "\n".join(lines if evaluators else [*lines, "  这句话里没有提问"])


def obstacles(rule: Rule, evaluator: Evaluator) -> list[str]:
    guard, lines = rule.guard, []
    for variable, selector in guard.variables.items():
        if not evaluator.select(selector):
            kinds = "、".join(wanted.name.head for wanted in selector.options)
            lines.append(f"没有找到可以当作“{variable}”的{kinds}（for 的要求）")
    for names, _ in evaluator.assignments(guard, {}):
        bindings = {name: fact for name, fact in names.items() if isinstance(fact, Fact)}
        bound = "".join(f"{name}是{with_unit(fact)}时，" for name, fact in bindings.items())
        passes, checks = evaluator.checks(guard, names, exact=True)
        if not passes:
            lines.append(bound + condition_line(condition_record(checks[-1], bindings)))
    return lines or ["这句话里没有它要看的内容"]
