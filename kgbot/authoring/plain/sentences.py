"""Conditions and wording as plain Chinese, for a reader who knows no syntax."""

from collections.abc import Sequence

from kgbot.pack.consultation_model import Gathering
from kgbot.pack.logic import (
    TURN_NAMES,
    AllOf,
    AnyOf,
    Arithmetic,
    Branch,
    Compare,
    Constant,
    Expression,
    Guard,
    Has,
    Is,
    Known,
    Listed,
    Loop,
    Name,
    Not,
    Operation,
    Piece,
    Possibly,
    Relation,
    Term,
    Test,
    Wanted,
)
from kgbot.pack.model import Pack, Threshold

# Each relation, affirmed and denied.
VERBS: dict[Relation, tuple[str, str]] = {
    "has": ("有", "没有"),
    "having": ("眼下有", "眼下没有"),
    "latest": ("最近一次测了", "没有测"),
    "just_had": ("刚有过", "最近没有过"),
    "ever_had": ("有过", "从没有过"),
    "stopped": ("已经停了", "没有停"),
    "suspects": ("怀疑有", "没有怀疑"),
    "relative_had": ("家人有", "家人没有"),
    "involves": ("有或正在考虑", "没有也没考虑"),
    "mentions": ("提到", "没提到"),
    "reports": ("报告了", "没报告"),
    "asks_about": ("问到", "没问到"),
    "asks_only": ("只问到", "不只问到"),
    "asks": ("问的是", "问的不是"),
}
OPERATORS = {
    "<": "低于", "<=": "不高于", ">": "高于", ">=": "不低于", "=": "等于", "!=": "不等于",
    "in": "属于", "and": "，并且", "or": "，或者", "*": "×", "/": "÷",
}  # fmt: skip
FILTERS = {"first": "{}的第一项", "length": "{}的个数", "round": "{}"}
READ_AS = {
    "几小时前": "距今小时数",
    "次序": "说到的先后",
    "生词": "不认识的词",
    "全部生词": "整条消息里不认识的词",
    "不认识的药": "这句话里不认识的药名",
    "上一句": "上一条消息说到的事",
    "刚看过": "刚才显示栏目的规则",
    "说过的": "前面的栏目已经说到的",
    "loop": "列举",
    "last": "最后一项",
}


def amount(threshold: Threshold) -> str:
    return f"{threshold.value:g} {threshold.unit}".rstrip()


def one_of(words: Sequence[str]) -> str:
    return "或".join(filter(None, ["、".join(words[:-1]), words[-1]]))


class Sentences:
    """Derived facts stand in 「」, values to be filled in 【】, and optional wording in 〔〕."""

    def __init__(self, pack: Pack, amounts: bool = True) -> None:
        self.amounts = amounts  # whether a threshold is followed by its value
        self.concepts, self.rulebook = pack.ontology.concepts, pack.rulebook

    def test(self, test: Test) -> str:
        match test:
            case Has():
                return self.has(test)
            case Not(Has(at_least=1) as has):
                return self.has(has, denied=True)
            case Compare(operator, left, right):
                return f"{self.value(left)}{OPERATORS[operator]}{self.value(right)}"
            case Is(subject, options) | Not(Is(subject, options)):
                verb = "不是" if isinstance(test, Not) else "是"
                return self.value(subject) + verb + one_of([self.value(o) for o in options])
            case Known(subject) | Not(Known(subject)):
                verbs = VERBS["has"] if subject.head in TURN_NAMES else ("知道", "不知道")
                return verbs[isinstance(test, Not)] + self.value(subject)
            case Not(operand):
                return f"并非（{self.test(operand)}）"
            case Possibly(operand):
                return f"不能排除（{self.test(operand)}）"
            case AllOf(operands):
                return "，并且".join(map(self.operand, operands))
            case AnyOf(operands):
                return "，或者".join(map(self.operand, operands))

    def subjects(self, guard: Guard) -> dict[str, str]:
        """What each of its variables ranges over."""
        listed = {name: f"{self.value(items)}里的每一个" for name, items in guard.each.items()}
        return listed | {name: self.has(has) for name, has in guard.variables.items()}

    def gathering(self, plan: Gathering) -> list[str]:
        steps = {"按{}从大到小排": plan.rank, "跳过前{} 个": plan.skip, "只留{} 个": plan.take}
        owner = [f"每个“{plan.owner}”各有一份"] if plan.owner else []
        return owner + [words.format(self.value(value)) for words, value in steps.items() if value]

    def operand(self, test: Test) -> str:
        return f"（{self.test(test)}）" if isinstance(test, AllOf | AnyOf) else self.test(test)

    def has(self, test: Has, denied: bool = False) -> str:
        verb, names = VERBS[test.relation][denied], [self.wanted(w) for w in test.options]
        if test.relation == "has":
            concepts = [self.concepts.get(wanted.name.head) for wanted in test.options]
            if not any(concepts) and all(
                w.name.head in self.rulebook.derived for w in test.options
            ):
                verb = "不符合" if denied else "符合"
            elif all(concept and concept.role == "treatment" for concept in concepts):
                verb = "没在用" if denied else "在用"
        if test.at_least > 1:
            return f"{verb}{'、'.join(names)}中的至少 {test.at_least} 项"
        return verb + one_of(names)

    def wanted(self, wanted: Wanted) -> str:
        name, concept = self.value(wanted.name), self.concepts.get(wanted.name.head)
        if wanted.name.head in self.rulebook.derived:
            name = f"「{name}」"
        elif concept and concept.role in ("signal", "aspect"):
            name = f"“{name}”"
        return "".join(f"{tag}的" for tag in wanted.tags) + name

    def value(self, value: Expression | Term) -> str:
        match value:
            case Constant(constant):
                return f"“{constant}”" if isinstance(constant, str) else f" {constant:g}"
            case Name(head, ()) if self.amounts and head in self.rulebook.thresholds:
                return f"{head}（{amount(self.rulebook.thresholds[head])}）"
            case Name(head, properties):
                return "的".join(READ_AS.get(word, word) for word in (head, *properties))
            case Arithmetic(operator, left, right):
                sides = (self.value(left).strip(), self.value(right).strip())
                return f"（{f' {OPERATORS.get(operator, operator)} '.join(sides)}）"
            case Listed(terms):
                return "、".join(map(self.value, terms))
            case Operation():
                return self.operation(value)

    def operation(self, operation: Operation) -> str:
        operator = operation.operator
        if operator in ("and", "or", "not"):
            terms = [self.question(term) for term in operation.terms]
        else:
            terms = [self.value(term) for term in operation.terms]
        if operator == "not":
            return f"并非（{terms[0]}）"
        if operator in FILTERS:
            return FILTERS[operator].format(terms[0])
        return OPERATORS[operator].join(terms)

    def question(self, term: Term) -> str:
        """In wording, a bare name asks whether it is known."""
        return ("有" if isinstance(term, Name) else "") + self.value(term)

    def wording(self, pieces: Sequence[Piece]) -> str:
        return "".join(map(self.piece, pieces))

    def piece(self, piece: Piece) -> str:
        match piece:
            case (str() as words) | Constant(str() as words):
                return words
            case Name(head, ()) if head in self.rulebook.thresholds:
                return f"{self.rulebook.thresholds[head].value:g}"
            case Branch(test, then, otherwise):
                rest = f"｜否则：{self.wording(otherwise)}" if otherwise else ""
                return f"〔如果{self.question(test)}：{self.wording(then) or '不说'}{rest}〕"
            case Loop(variable, items, body):
                return f"〔对{self.value(items)}里的每个{variable}：{self.wording(body)}〕"
        return f"【{self.value(piece)}】"
