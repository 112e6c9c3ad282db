"""Rules, cards and cases that can never fire, and rules that override one another in a circle."""

from collections.abc import Collection, Iterator
from itertools import combinations

from kgbot.authoring.checks.situation import Situation
from kgbot.authoring.checks.solver import Solver
from kgbot.nlu.asks.aspects import ASPECTS, table
from kgbot.nlu.open_questions import kinds_of_question
from kgbot.nlu.parsed import ASKABLE
from kgbot.pack.compiling.cycles import cycles
from kgbot.pack.logic import Guard, Has
from kgbot.pack.model import Card, Pack, Rule
from kgbot.pack.problems import Problem

MAX_NAMED = 8  # conditions among which the guilty ones are looked for


def items_of(rule: Rule) -> dict[str, str]:
    """The first variable is the item that rules compete for; a second is the rule's own."""
    return {v: f"{rule.id}#{n}" if n else "#" for n, v in enumerate(rule.guard.variables)}


def required(rule: Rule) -> list[Has]:
    tests = (c.test for c in rule.guard.conditions if not c.blocks)
    return [*rule.guard.variables.values(), *(test for test in tests if isinstance(test, Has))]


def always_speaks(case: Rule) -> bool:
    """A blank that cannot be filled would hand the turn on to the next case."""
    is_plain = all(isinstance(piece, str) for piece in case.wording["verdict"])
    return is_plain and not (case.guard.variables or case.guard.conditions)


def override_circles(pack: Pack, own: Collection[str]) -> Iterator[Problem]:
    """Of rules that rank alike and name one another outright; rank settles any other circle."""
    rules = pack.rulebook.rules
    equals = {
        name: [
            other.id
            for other in filter(None, map(rules.get, rule.override_patterns))
            if (other.urgency, other.specificity) == (rule.urgency, rule.specificity)
        ]
        for name, rule in rules.items()
    }
    for circle in cycles(equals):
        where = rules[min(circle, key=lambda name: name not in own)].where
        message = "overrides 绕成了圈：" + " → ".join(circle)
        yield Problem(where, message, "cycle", "请只在该听的那一条里写 overrides")


class DeadRules:
    def __init__(self, pack: Pack, solver: Solver) -> None:
        self.pack, self.solver, self.concepts = pack, solver, pack.ontology.concepts
        sayable = {concept for concept, _ in pack.lexicon.names.values()}
        sayable |= {p.target for p in pack.lexicon.patterns if not (p.blocks or p.mined)}
        sayable |= {name for concept in self.concepts.values() for name in concept.pair}
        sayable |= {kind.name for kind in kinds_of_question(pack)}
        sayable |= pack.settings.raised_by_reading | set(table(pack, ASPECTS).labels)
        self.sayable = sayable | {c.name for c in self.concepts.values() if c.scales}

    def problems(self, rule: Rule) -> Iterator[Problem]:
        reasons = {"": self.wrong_verb(rule) or self.unsaid(rule) or self.contradiction(rule)}
        for part, reason in (reasons | dict(self.in_cases(rule.card) if rule.card else ())).items():
            if reason:
                message = f"{rule.kind}“{rule.id}”{part}永远用不上：{reason[0]}"
                yield Problem(rule.where, message, "never-fires", reason[1])

    def in_cases(self, card: Card) -> Iterator[tuple[str, tuple[str, str] | None]]:
        hidden = None
        for number, case in enumerate(card.cases, start=1):
            reason = hidden or self.wrong_verb(case) or self.contradiction(case)
            yield f"的第 {number} 种情况", reason
            if not hidden and always_speaks(case):
                hidden = f"前面的第 {number} 种情况总是成立", "请把没有条件的那一种放在最后"

    def wrong_verb(self, rule: Rule) -> tuple[str, str] | None:
        for has in required(rule):
            names = [str(wanted.name) for wanted in has.options]
            if any(n not in self.concepts or n in self.pack.rulebook.derived for n in names):
                continue
            things = [self.concepts[name] for name in self.solver.catalogue.selected(has)]
            listed = "、".join(names)
            if has.relation in ("reports", "latest") and not any(c.scales for c in things):
                return f"“{listed}”没有数值", "请改用“有”或“提到”，或给它写上 units"
            if has.relation == "asks_about" and not any(c.role in ASKABLE for c in things):
                return f"“{listed}”不是能被问到的东西", "问法用“问”，其他用“提到”"
        return None

    def unsaid(self, rule: Rule) -> tuple[str, str] | None:
        needs = [sorted(key[1:] for key in need) for need in rule.needs]
        for names in (*needs, *(rule.card.about if rule.card else ())):
            if self.sayable.isdisjoint(self.solver.catalogue.under(names)):
                return f"“{'、'.join(names)}”没有任何说法", "请在 words 下写上患者会怎么说"
        return None

    def contradiction(self, rule: Rule) -> tuple[str, str] | None:
        def impossible(guard: Guard) -> bool:
            return self.solver.possible([(guard, items_of(rule))], Situation()) is False

        if not impossible(rule.guard):
            return None
        conditions = rule.guard.conditions
        few = (some for size in (1, 2) for some in combinations(conditions[:MAX_NAMED], size))
        guilty = next((c for c in few if impossible(Guard(rule.guard.variables, c))), conditions)
        listed = "和".join(f"“{'unless ' * c.blocks}{c.text}”" for c in guilty)
        why = f"{listed}不可能{'同时' * (len(guilty) > 1)}成立"
        return why, "请核对大于小于、数值和单位；任一条成立即可的条件要写在 any 下"
