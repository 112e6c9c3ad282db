"""An answer is earned: kgbot is sure of one, offers up to three questions, or admits the miss."""

from collections.abc import Collection, Iterable
from math import log

from msgspec import Struct

from kgbot.dialogue.answer.candidates import (
    NEAREST,
    OFF_THEME,
    STRANGE,
    SURE,
    VERBATIM,
    Candidate,
    weighed,
)
from kgbot.dialogue.answer.cards import card_candidates, fire_card
from kgbot.dialogue.answer.comparison import knows
from kgbot.dialogue.answer.own_cards import own_candidates, own_first
from kgbot.dialogue.answer.own_signs import ASKS_ALIKE
from kgbot.dialogue.answer.rules import (
    comment_candidates,
    is_remark,
    leads,
    rule_candidates,
    with_remarks,
)
from kgbot.dialogue.answer.scope import Scope
from kgbot.dialogue.decide.decision import Firing, speaking, status_of
from kgbot.dialogue.state import Fact
from kgbot.nlu.asks.likeness import profile_of
from kgbot.nlu.asks.terms import ASPECT
from kgbot.pack.model import STATEMENT, Status

WORTH_OFFERING = 0.1
MAX_OFFERS = 3
NEARLY_THE_SAME = 0.72


class Answer(Struct, eq=False):
    """What became of one ask."""

    scope: Scope
    candidates: list[Candidate]
    tried: list[Firing]  # every firing, those that lost included
    chosen: Candidate | None = None
    offers: list[Candidate] = []
    taken_by: Firing | None = None  # a rule on the whole message that speaks to this ask

    @property
    def firings(self) -> list[Firing]:
        return speaking(self.chosen.firings) if self.chosen else []

    @property
    def by(self) -> Firing | None:
        return next(iter(self.firings), self.taken_by)

    @property
    def aspect(self) -> str:
        return self.chosen.aspect if self.chosen else self.scope.ask.aspect

    @property
    def is_heard(self) -> bool:
        """What may be only a remark counts as an ask once something is found for it."""
        ask = self.scope.ask
        return not (ask.is_remark or ask.is_doubtful) or bool(self.firings or self.offers)

    @property
    def status(self) -> Status:
        by = self.firings or ([self.taken_by] if self.taken_by else [])
        return "asked" if self.offers and not self.chosen else status_of(by)


def answer_to(scope: Scope, rejected: Collection[str] = ()) -> Answer:
    """`rejected` are the rules and cards that the patient has just turned down."""
    tried: list[Firing] = []
    rules = list(rule_candidates(scope, tried))
    rules = [rule for rule in rules if not all(map(is_remark, rule.firings))] or rules
    remarks = [f for f in speaking(tried) if is_remark(f) and f.evaluator is tried[0].evaluator]
    comments = list(comment_candidates(scope))
    least = NEARLY_THE_SAME if is_plain_news(scope) else 0
    cards = admitted(scope, card_candidates(scope, least), rules)
    add_rivalry(scope, rules, cards, comments)
    for candidate in (*rules, *cards) if scope.last_answer else ():
        candidate.signs["同上一问"] = candidate.rule.id == scope.last_answer
    found = weighed(scope.pack, [*rules, *cards, *comments])
    if scope.pack.cards.own:
        found = own_first(scope, admitted(scope, own_candidates(scope, found), rules), found)
    ranked: dict[str, Candidate] = {}
    for candidate in found:
        ranked.setdefault(candidate.rule.id, candidate)
    answer = Answer(scope, [c for c in ranked.values() if c.rule.id not in rejected], tried)
    for candidate in answer.candidates:
        if candidate.chance < WORTH_OFFERING or len(answer.offers) == MAX_OFFERS:
            break
        if candidate.rule.card and not may_speak(scope, candidate, tried):
            continue
        if candidate.chance >= SURE:
            answer.chosen, answer.taken_by = candidate, candidate.comment
            if candidate.rule.card or candidate.comment:
                candidate.firings = with_remarks(candidate.firings, remarks)
            break
        is_far_fetched = candidate.signs.get(STRANGE) and candidate.chance < SURE / 2
        if candidate.rule.card and not is_far_fetched:
            answer.offers.append(candidate)
    if not scope.parsed.text.is_chinese:  # stray letters resemble some abbreviation
        answer.offers = []
    if answer.chosen is None:  # a warning about its subject holds, whatever is asked
        warnings = (c for c in rules if leads(c.firings[0]) and is_remark(c.firings[0]))
        if warning := next(warnings, None):
            warning.firings = list(filter(is_remark, warning.firings))
            answer.chosen, answer.offers = warning, []
    mute_losers(answer)
    return answer


def admitted(scope: Scope, cards: Iterable[Candidate], rules: list[Candidate]) -> list[Candidate]:
    beaten = {name for c in rules for firing in c.firings for name in firing.rule.overrides}
    is_news = is_plain_news(scope)
    return [c for c in cards if c.rule.id not in beaten if not is_news or is_worded_so(scope, c)]


def add_rivalry(
    scope: Scope, rules: list[Candidate], cards: list[Candidate], comments: list[Candidate]
) -> None:
    """The signs that compare one kind of answer with the others."""
    facts = (fact for rule in rules[:1] for firing in rule.firings for fact in firing.fresh)
    read = {kind for fact in facts for kind in scope.concept(fact).kinds}
    left = {fact.concept for fact in scope.own} - read
    for card in cards:
        themes = profile_of(scope.pack, card.rule.id).themes
        card.signs["卡片比规则多读"] = bool(rules and themes & left)
        card.signs["卡片也读到规则的主题"] = bool(themes & read)
        card.signs["卡片另有规则"] = bool(rules)
        card.signs["卡片另有评语"] = any("评语" in comment.signs for comment in comments)
    for rule in rules:
        for sign in ("领先", "读到别的词", "比规则多读"):
            leading = (card.signs["卡片" + sign] for card in cards if card.signs["卡片领先"])
            rule.signs["规则另有卡片" + sign] = max(leading, default=0)
    for candidate in (*rules, *cards):
        candidate.signs["像是在问"] = log(scope.ask.chance) * (not scope.ask.is_marked)


def is_plain_news(scope: Scope) -> bool:
    """A remark read in full, or with a figure, a denial or a courtesy, is for the rules."""
    ask, told = scope.ask, (*scope.own, *scope.story)
    is_read = not any(piece.holding(piece.clause.unread) for piece in (ask.piece, *ask.story))
    is_news = any(f.amount or f.status == "absent" or scope.concept(f).act for f in told)
    return ask.is_remark and (is_read or is_news)


def is_worded_so(scope: Scope, card: Candidate) -> bool:
    """Whether the card has a wording that tells nearly the same, and does not ask it."""
    if card.signs.get(ASKS_ALIKE) and not any(f.amount for f in (*scope.own, *scope.story)):
        return True  # 义诊的时间 has no question word, but says what it wants to know
    is_told = ASPECT + STATEMENT in scope.pack.cards.terms[card.nearest]
    is_told &= not card.signs[OFF_THEME]
    return bool(card.signs[VERBATIM]) or (is_told and card.signs[NEAREST] >= NEARLY_THE_SAME)


def reopened(scope: Scope, card: str) -> Answer | None:
    """The last card again, now that the patient has given the case or the subject."""
    rule = scope.pack.rulebook.rules.get(card)
    if rule is None or rule.card is None:
        return None
    candidate, tried = Candidate(rule, scope.ask.aspect, {}, [], rule.title), list[Firing]()
    return (
        Answer(scope, [candidate], tried, candidate) if may_speak(scope, candidate, tried) else None
    )


def may_speak(scope: Scope, card: Candidate, tried: list[Firing]) -> bool:
    card.firings = fire_card(scope, card.rule, card.aspect)
    tried += card.firings
    for firing in card.firings:
        scope.apply_vetoes(firing)
    return bool(speaking(card.firings))


def mute_losers(answer: Answer) -> None:
    winners = answer.firings
    for firing in speaking(answer.tried):
        if firing not in winners:
            firing.mute(*(("outranked", winners[0].rule.id) if winners else ("unearned", "")))


def unheeded(answer: Answer, others: list[Firing]) -> list[Fact]:
    """The circumstances that the ask names, and that nothing in the reply has heeded."""
    scope, chosen = answer.scope, answer.chosen
    if chosen is None or not answer.firings:
        return []
    card, read = chosen.rule.card, set[str]()
    for firing in (*answer.firings, *others):
        own = firing.fresh if not firing.rule.card else firing.bindings.values()
        read.update(kind for fact in own for kind in scope.concept(fact).kinds)
    return [
        fact
        for fact in {fact.concept: fact for fact in scope.own}.values()
        if (concept := scope.concept(fact)).name not in read and fact.status != "absent"
        if concept.circumstance
        if not (card and knows(profile_of(scope.pack, chosen.rule.id), concept))
    ]
