"""Find the rule, threshold or wording to edit."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from msgspec import Struct

from kgbot.authoring.plain.describe import (
    Definition,
    Describer,
    RuleDescription,
    ThresholdDescription,
)
from kgbot.authoring.plain.threshold_search import thresholds_like
from kgbot.pack.graph import holders
from kgbot.pack.model import Pack, Rule, Threshold

SAMPLE = re.compile(r"[比例]如“[^”]*”")  # of what a patient might type: its figures are no limits


class ThresholdUse(Struct, frozen=True):
    threshold: ThresholdDescription
    read_by: list[str]
    titles: list[str]  # of those rules
    same_value: list[str]  # other thresholds, which do not follow it
    spelt_out_in: list[str]  # rules that print the same number as plain text


class Passage(Struct, frozen=True):
    """Wording that is not in a rule: a fixed message, or a concept's property."""

    section: str
    name: str
    key: str
    text: str
    file: str
    line: int


class Named(Struct, frozen=True):
    word: str
    concept: str
    classes: tuple[str, ...]  # nearest first


class Found(Struct, frozen=True):
    thresholds: list[ThresholdUse]
    rules: list[RuleDescription]
    definitions: list[Definition]
    passages: list[Passage]
    names: list[Named]
    disabled: dict[str, str]  # each id, and the place that switches it off

    def __len__(self) -> int:
        return sum(len(getattr(self, field)) for field in self.__struct_fields__)


def search(pack: Pack, query: str) -> Found:
    """The one rule or threshold of that name; else all that holds every word, or whose id matches
    a pattern such as `food.*`. An empty query gives every threshold."""
    book, describer, words = pack.rulebook, Describer(pack), query.lower().split()
    known = pack.reviewable
    if query in known:
        return Found([], [describer.rule(known[query])], [], [], [], {})

    def matches(name: str, *texts: str) -> bool:
        text = "".join("".join((name, *texts)).lower().split())
        return fnmatchcase(name, query) or all(word in text for word in words)

    limits = [book.thresholds[query]] if query in book.thresholds else []
    limits = limits or [t for t in book.thresholds.values() if fnmatchcase(t.name, query)]
    limits = limits or thresholds_like(pack, query)
    thresholds = uses(describer, limits)
    if not words or query in book.thresholds:
        return Found(thresholds, [], [], [], [], {})
    rules = [r for r in known.values() if matches(r.id, r.title, *texts_of(r))]
    rules.sort(key=lambda rule: not matches(rule.id, rule.title))
    definitions = (*describer.facts(), *describer.rows(), *describer.trends(), *describer.vetoes())
    definitions += tuple(describer.concerns())
    disabled = pack.assurance.written.get("disable", {})
    return Found(
        thresholds,
        [describer.rule(rule) for rule in rules],
        [definition for definition in definitions if matches(definition.name)],
        sorted(properties_of(pack, query), key=lambda p: (p.name != query, -len(p.text)))
        or [p for p in passages(pack) if matches(p.name, p.key, p.text)],
        list(names_like(pack, query)),
        {name: str(entry.where) for name, entry in disabled.items() if matches(name)},
    )


def id_of(pack: Pack, name: str) -> str:
    """The id of the one rule or card with this title. Any other name is given back as it is."""
    titled = [r.id for r in pack.reviewable.values() if bare(r.title) == bare(name)]
    return titled[0] if len(titled) == 1 and name not in pack.reviewable else name


def bare(title: str) -> str:
    return "".join(title.lower().split()).rstrip("?？。")


def texts_of(rule: Rule) -> list[str]:
    examples = (text for example in rule.examples if example.fires for text in example.turns)
    return [*written_in(rule), *examples, *(rule.card.wordings if rule.card else ())]


def written_in(rule: Rule) -> list[str]:
    return list(dict.fromkeys(text for one in rule.variants for text in one.written.values()))


def uses(describer: Describer, limits: list[Threshold]) -> list[ThresholdUse]:
    book = describer.rulebook
    rules = describer.pack.reviewable
    reads = {name: describer.dependencies.of_rule(rule) for name, rule in rules.items()}
    titles = {name: rule.title for name, rule in rules.items()}
    for name, concern in book.attention.items():
        reads[name], titles[name] = describer.dependencies.of_concern(concern), f"关注名单：{name}"
    return [
        ThresholdUse(
            describer.threshold(limit),
            [name for name, read in reads.items() if limit.name in read],
            [titles[name] for name, read in reads.items() if limit.name in read],
            [
                other.name
                for other in book.thresholds.values()
                if other is not limit and (other.value, other.unit) == (limit.value, limit.unit)
            ],
            spelling_out(describer.pack, limit),
        )
        for limit in limits
    ]


def spelling_out(pack: Pack, limit: Threshold) -> list[str]:
    """The rules that print this figure as text: with its unit, or with a decimal point."""
    whole = rf"|{limit.value:g} ?{re.escape(limit.unit)}" if limit.unit else ""
    figure = re.compile(rf"(?<![\d.])({re.escape(str(limit.value))}(?!\d){whole})")
    rules = pack.reviewable.values()
    return [r.id for r in rules if figure.search(SAMPLE.sub("", "\n".join(written_in(r))))]


def passages(pack: Pack) -> Iterator[Passage]:
    for name, entry in pack.assurance.written.get("messages", {}).items():
        text, where = entry.fields["text"], entry.where
        yield Passage("messages", name, "text", text, where.file, where.line)
    for name, concept in pack.ontology.concepts.items():
        for key, value in concept.properties.items():
            if isinstance(value, str):
                yield Passage("concepts", name, key, value, concept.where.file, concept.where.line)


def properties_of(pack: Pack, name: str) -> Iterator[Passage]:
    """The wording of the concept of this name, its own or its class's."""
    for key in pack.ontology.properties if name in pack.ontology.concepts else ():
        for holder in holders(pack.ontology, name, key):
            if isinstance(text := holder.properties[key], str):
                yield Passage(
                    "concepts", holder.name, key, text, holder.where.file, holder.where.line
                )


def names_like(pack: Pack, word: str) -> Iterator[Named]:
    concepts = pack.ontology.concepts
    name = word if word in concepts else pack.lexicon.names.get(word.lower(), [""])[0]
    if name in concepts:
        yield Named(word, name, concepts[name].lineage[1:])
