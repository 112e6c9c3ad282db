"""The rules that answer an ask: those of one subject, with one verdict for each item."""

from collections.abc import Iterator
from math import log

from kgbot.dialogue.answer.candidates import Candidate
from kgbot.dialogue.answer.scope import LIKELY_ASPECT, Scope
from kgbot.dialogue.decide.decision import (
    LEADS,
    STRICTNESS,
    Firing,
    apply_overrides,
    fire,
    speaking,
    word,
)
from kgbot.dialogue.decide.evaluation import identity
from kgbot.dialogue.state import Fact
from kgbot.nlu.parsed import Mention
from kgbot.pack.model import URGENCIES, Concept

MOST_UNREAD = 8  # characters


def rule_candidates(scope: Scope, tried: list[Firing]) -> Iterator[Candidate]:
    """One for each likely aspect that some rule answers. `tried` collects all that fire."""
    for aspect, share in aspects_to_try(scope):
        evaluator = scope.evaluator(aspect)
        firings = [f for rule in evaluator.person.answer_rules for f in fire(evaluator, rule)]
        tried += firings
        for firing in firings:
            scope.apply_vetoes(firing)
            if firing.silence is None:
                word(firing, scope.tracked.state.asked)
        apply_overrides(speaking(firings))
        if chosen := settle(scope, aspect, speaking(firings)):
            yield Candidate(chosen[0].rule, aspect, signs_of(scope, aspect, share, chosen), chosen)


def comment_candidates(scope: Scope) -> Iterator[Candidate]:
    """A rule on the whole message may be the answer: a graded reading answers 高吗."""
    for firing in speaking(scope.triage.firings):
        rule = firing.rule
        if not (firing.parts.keys() & {*LEADS, "question"} and scope.touches(firing)):
            continue
        if scope.goes_beyond(firing):
            continue
        if scope.pack.settings.question in rule.answers and scope.reads_its_words(firing):
            yield Candidate(rule, scope.ask.aspect, {"专条": 1}, comment=firing)
        elif share := scope.share_answered(rule):
            signs = {"评语": 1, "评语问法的把握": log(share), "评语没有问": not scope.ask.is_marked}
            yield Candidate(rule, scope.ask.aspect, signs, comment=firing)
        elif scope.is_met_by(firing) or scope.ask.is_remark:
            kind = "告诫" if rule.act == "AdviceNot" else "接话" if scope.ask.is_remark else "专条"
            yield Candidate(rule, scope.ask.aspect, {kind: 1}, comment=firing)


def aspects_to_try(scope: Scope) -> list[tuple[str, float]]:
    """A question of no particular aspect (苹果怎么样) asks for its subject's overview."""
    if scope.ask.is_remark:
        return []
    aspects = dict(pair for pair in scope.ask.aspects if pair[1] >= LIKELY_ASPECT)
    share = aspects.get(scope.pack.settings.question)
    if share and scope.subjects and (overview := scope.concept(scope.subjects[0]).overview):
        aspects[overview] = aspects.get(overview, 0) + share / 2
    return list(aspects.items())


def leads(firing: Firing) -> bool:
    return not firing.parts.keys().isdisjoint(LEADS)


def is_remark(firing: Firing) -> bool:
    """A caution, a question back or a personal warning, which holds whatever is asked."""
    rule = firing.rule
    return firing.parts.keys() <= {"caution", "question"} or (
        rule.act == "AdviceNot" and not rule.aspects
    )


def used(firing: Firing) -> set[str]:
    """The subjects of the ask that it rests on."""
    return {fact.concept for fact in firing.fresh if fact.aspects}


def subject_of(firing: Firing) -> Fact | None:
    asked = (fact for fact in (*firing.bindings.values(), *firing.fresh) if fact.aspects)
    return next(asked, None)


def suitability(scope: Scope, aspect: str, concept: Concept) -> int:
    """Lower is better: 能否 is asked of the soup, and not of the kidney disease."""
    classes = scope.concepts[aspect].asked_of
    if scope.background in concept.kinds:
        return len(classes) + 1
    return next((n for n, kind in enumerate(classes) if kind in concept.kinds), len(classes))


def settle(scope: Scope, aspect: str, firings: list[Firing]) -> list[Firing]:
    """The leading firing comes first."""
    places = {fact.concept: n for n, fact in reversed(list(enumerate(scope.subjects)))}
    named = {fact.concept for fact in scope.named}

    def merit(firing: Firing) -> tuple[object, ...]:
        rule, subject = firing.rule, subject_of(firing)
        suits = suitability(scope, aspect, scope.concept(subject)) if subject else len(places) + 99
        own, all_used = len(used(firing) & named), len(used(firing) - {scope.background})
        place = places.get(subject.concept, 0) if subject else 0
        strictness = STRICTNESS.get(rule.act, 0) > 1
        rank = (URGENCIES.index(rule.urgency), strictness, not rule.fallback, rule.specificity)
        return (all_used if scope.ask.leans else own), -suits, -place, *rank, rule.id

    chosen: list[Firing] = []
    answered: set[object] = set()
    answers = [firing for firing in firings if leads(firing) and not is_remark(firing)]
    for firing in sorted(answers, key=merit, reverse=True):
        subject = subject_of(firing)
        if not chosen or (
            identity_of(subject) not in answered and is_beside(scope, subject, chosen[0])
        ):
            chosen.append(firing)
            answered.update(identity(fact) for fact in firing.fresh if fact.aspects)
        elif firing.parts.keys() > {"caution"} and any(firing.item == c.item for c in chosen):
            firing.parts = {"caution": firing.parts["caution"]}
        else:
            firing.mute("outranked", chosen[0].rule.id)
    return with_remarks(chosen, speaking(firings))


def identity_of(fact: Fact | None) -> object:
    return identity(fact) if fact else None


def is_beside(scope: Scope, subject: Fact | None, first: Firing) -> bool:
    """Whether it is one more thing of the kind that the first answer is about: 苹果和梨."""
    other = subject_of(first)
    if not (subject and other) or scope.background in scope.concept(subject).kinds:
        return False
    ours, theirs = scope.concept(subject), scope.concept(other)
    is_its_class = ours.name != theirs.name and ours.name in theirs.kinds
    is_alike = ours.family == theirs.family and not is_its_class
    return is_alike and (subject.clause == other.clause or ours.role == "thing")


def with_remarks(chosen: list[Firing], firings: list[Firing]) -> list[Firing]:
    """A personal warning takes the place of a permission for the same thing."""
    items = {firing.item for firing in chosen}
    extras = [f for f in firings if f not in chosen and (is_remark(f) or f.item in items)]
    warnings = sorted(filter(leads, extras), key=lambda firing: firing.rank, reverse=True)
    warned: dict[object, Firing] = {}
    for warning in warnings:
        if (first := warned.setdefault(warning.item, warning)) is not warning:
            warning.parts = {p: text for p, text in warning.parts.items() if p == "caution"}
            if not warning.parts:
                warning.mute("outranked", first.rule.id)
    for firing in chosen:
        if firing.item in warned and firing.rule.act == "Advice" and not firing.rule.card:
            firing.mute("outranked", warned[firing.item].rule.id)
    rest = [firing for firing in extras if firing not in warned.values()]
    is_said = warned or chosen or any("question" in firing.parts for firing in rest)
    return speaking([*warned.values(), *chosen, *rest]) if is_said else []


def is_followed(scope: Scope, mention: Mention) -> bool:
    """Whether an unknown noun follows a thing's name, and may be the real subject: 草莓的花语."""
    starts = (start for start, _ in scope.ask.piece.clause.unknown)
    return mention.concept.role != "finding" and any(0 <= at - mention.end <= 1 for at in starts)


def signs_of(scope: Scope, aspect: str, share: float, chosen: list[Firing]) -> dict[str, float]:
    read = {fact.concept for firing in chosen for fact in firing.fresh}
    subject, piece = subject_of(chosen[0]), scope.ask.piece
    concept = scope.concept(subject) if subject else scope.concepts.get(scope.background)
    suits = suitability(scope, aspect, concept) if concept else 0
    left = [c for c in scope.entities if not any(c.name in scope.kinds_of(name) for name in read)]
    rivals = [c for c in left if suitability(scope, aspect, c) <= suits]
    unread = sum(end - start for start, end in piece.holding(piece.clause.unread))
    return {
        "规则": 1,
        f"规则={chosen[0].rule.id}": 1,
        "规则什么都答": scope.pack.settings.question in chosen[0].rule.aspects,
        "规则问法的把握": log(share),
        "规则没读的主题": bool(rivals),
        "规则没读的情况": len(left) > len(rivals),
        "规则用到几样": min(len(read & {c.name for c in scope.entities}), 2),
        "规则有生词": bool(scope.unknown),
        "规则的主题另有所指": any(is_followed(scope, mention) for mention in piece.entities),
        "规则没读懂的字": min(unread, MOST_UNREAD) / MOST_UNREAD,
        "规则的主题在前文": any(subject and f.key == subject.key for f in scope.inherited),
        "规则不顾本句的主题": bool(scope.named) and not any(f.concept in read for f in scope.named),
        "规则没有主题": concept is None or scope.background in concept.kinds,
        "规则前文还有别的": any(fact.concept not in read for fact in scope.inherited[:1]),
        "规则的主题在很前面": subject is not None
        and scope.ask.piece.numbers[0] - subject.clause > 2
        and subject.clause >= 0,
        "规则不管数值": any(f.amount and f.concept not in read for f in scope.named),
        "规则答不了": chosen[0].rule.status == "unknown",
        "规则没有问": not scope.ask.is_marked,
    }
