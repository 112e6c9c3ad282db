"""A card compiles to a rule with no conditions, and each of its cases to a variant of that rule."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from kgbot.pack.compiling.examples import examples_of
from kgbot.pack.compiling.fingerprints import tests_of
from kgbot.pack.files.draft import Placed
from kgbot.pack.files.entries import CardEntry
from kgbot.pack.logic import Guard
from kgbot.pack.model import Card, Example, Part, Rule

if TYPE_CHECKING:
    from kgbot.pack.compiling.rulebook import RulebookCompiler

CASE_PARTS: dict[str, Part] = {"say": "verdict", "add": "caution", "then_ask": "question"}


def compile_card(compiler: "RulebookCompiler", placed: Placed[CardEntry]) -> Rule:
    entry = placed.entry
    plain = Rule(
        id=entry.id,
        title=entry.question,
        guard=Guard({}, ()),
        needs=(),
        reads=frozenset(),
        urgency=entry.urgency,
        about=entry.id,
        precedence=None,
        specificity=(0, 0),
        answers=frozenset(),
        overrides=(),
        override_patterns=(),
        fallback=None,
        status=entry.status,
        act=entry.act,
        slots=entry.slots,
        wording={"verdict": compiler.guards.wording(entry.say, placed.where("say"), ())},
        written={"verdict": entry.say},
        asks="",
        sources=tuple(entry.source),
        examples=(),
        where=placed.where(),
        per_ask=True,
    )
    compiler.check_labels(placed)
    about = tuple(tuple(group.split("、")) for group in entry.about)
    subjects = frozenset(name for group in about for name in group)
    for name in sorted(subjects):
        compiler.problems.require(placed.where("about"), "概念", name, compiler.concept_ids)
    cases = tuple(case(compiler, placed, plain, n) for n in range(len(entry.cases)))
    card = Card(
        about=about,
        wordings=tuple(dict.fromkeys([entry.question, *entry.wordings])),
        near_misses=tuple(entry.near_misses),
        cases=cases,
        concepts=subjects.union(*(variant.reads for variant in cases)),
        answer="，".join(piece for piece in plain.wording["verdict"] if isinstance(piece, str)),
        attach_to=tuple(entry.attach_to),
    )
    compiler.rule_ids_like(card.attach_to, placed.where("attach_to"))
    if card.attach_to and any(variant.urgency != "routine" for variant in (plain, *cases)):
        message, advice = "附在别的回复后面的卡不能有紧急程度", "请删掉 urgency，或另写一张卡"
        compiler.problems.add(placed.where("attach_to"), message, "wrong-type", advice)
    return replace(plain, card=card, examples=card_examples(placed))


def case(compiler: "RulebookCompiler", card: Placed[CardEntry], plain: Rule, number: int) -> Rule:
    entry = card.entry.cases[number]
    home: Placed[Any] = card.amends[0] if card.amends and "cases" not in card.amends[1] else card
    placed = Placed(entry, home.document, (*home.path, "cases", number), home.layer)
    texts = {key: text for key in CASE_PARTS if (text := getattr(entry, key))}
    if not texts:
        compiler.problems.add(placed.where(), "这种情况没有回复", "missing-key", "请写 say 或 add")
    if entry.asks:
        compiler.problems.require(placed.where("asks"), "概念", entry.asks, compiler.concept_ids)
    guard = compiler.guards.guard(placed)
    wording = {
        CASE_PARTS[key]: compiler.guards.wording(text, placed.where(key), entry.variables)
        for key, text in texts.items()
    }
    return replace(
        plain,
        guard=guard,
        reads=compiler.concepts_read(tests_of(guard)),
        urgency=entry.urgency or plain.urgency,
        act=entry.act or plain.act,
        wording=plain.wording | wording,
        written=plain.written | {CASE_PARTS[key]: text for key, text in texts.items()},
        asks=entry.asks,
        sources=tuple(dict.fromkeys([*plain.sources, *placed.entry.source])),
    )


def card_examples(placed: Placed[CardEntry]) -> tuple[Example, ...]:
    """Its question must reach it, and its near misses must not."""
    entry = placed.entry
    texts = [(entry.question, True, placed.where("question"))]
    texts += [(text, False, placed.where("not")) for text in entry.near_misses]
    own = (Example(entry.id, (text,), fires, None, (), (), where) for text, fires, where in texts)
    return (*own, *examples_of(placed))
