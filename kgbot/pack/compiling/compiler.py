"""From the layers' files to a compiled pack, or to every problem that they have."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from kgbot.pack.compiling.assurance import compile_assurance
from kgbot.pack.compiling.inquiries import InquiryCompiler
from kgbot.pack.compiling.lexicon import LexiconCompiler
from kgbot.pack.compiling.network_compiler import compile_network
from kgbot.pack.compiling.ontology import compile_ontology
from kgbot.pack.compiling.own_words import own_words
from kgbot.pack.compiling.record import compile_record
from kgbot.pack.compiling.rulebook import RulebookCompiler
from kgbot.pack.compiling.size_limits import excesses
from kgbot.pack.compiling.tallies import compile_tallies
from kgbot.pack.compiling.units import UnitChecker
from kgbot.pack.files.draft import Draft, read_draft
from kgbot.pack.files.entries import FORMAT
from kgbot.pack.layers import MANIFEST, Layer, content_hash
from kgbot.pack.model import Ontology, Pack, Settings
from kgbot.pack.problems import PackError

CLINIC = 2  # the layer above language and diabetes


def compile_pack(layers: list[Layer], builtin: Callable[[], Pack] | None = None) -> Pack:
    """What a clinic's layer leaves as it is, is taken from the `builtin` pack if that is given."""
    draft = read_draft(layers)
    beneath = base = builtin() if builtin and draft.top == CLINIC else None
    ontology = compile_ontology(draft, base)
    if base and not keeps_concepts(ontology, base.ontology):
        base = None
    is_study = builtin and draft.top < CLINIC < len(layers)
    words_beneath = language_beneath(layers[0], ontology) if is_study else base
    lexicon = LexiconCompiler(draft, ontology, words_beneath).compile()
    rules = RulebookCompiler(draft, ontology, base)
    rulebook = rules.compile()
    inquiry = InquiryCompiler(rules, lexicon.folding).compile()
    record = compile_record(draft, ontology, lexicon)
    assurance = compile_assurance(draft, ontology, rulebook, inquiry, record)
    network = compile_network(draft, ontology)
    settings = compile_settings(draft)
    tallies, labelling = compile_tallies(draft, ontology, base)
    manifest = draft.manifest
    assert manifest is not None
    pack = Pack(
        name=manifest.name,
        hash=content_hash(layers),
        extends=manifest.extends,
        waived=frozenset(manifest.waive),
        settings=settings,
        ontology=ontology,
        lexicon=lexicon,
        rulebook=rulebook,
        inquiry=inquiry,
        record=record,
        assurance=assurance,
        network=network,
        phrasings=by_owner(draft, "phrasings"),
        meanings={name: " ".join(words) for name, words in by_owner(draft, "meanings").items()},
        tallies=tallies,
        labelling=labelling,
    )
    draft.problems += [*UnitChecker(pack).mismatches(), *excesses(pack, draft.own("rules"))]
    if draft.problems:
        raise PackError(draft.problems, partial=pack)
    return replace(pack, own_words=own_words(pack, beneath)) if beneath else pack


@lru_cache(maxsize=1)
def language_pack(language: Layer) -> Pack:
    manifest = f"format: {FORMAT}\nname: language\nextends: language\n"
    return compile_pack([language, Layer({MANIFEST: manifest.encode()}, {})])


def language_beneath(language: Layer, ontology: Ontology) -> Pack | None:
    pack = language_pack(language)
    return pack if keeps_concepts(ontology, pack.ontology) else None


def keeps_concepts(ontology: Ontology, beneath: Ontology) -> bool:
    """Whether every concept beneath has kept its place and kind, whatever its properties."""
    stated = ("where", "properties", "sources", "property_sources")
    return all(
        (new := ontology.concepts.get(name)) is old
        or (new and replace(new, **{key: getattr(old, key) for key in stated}) == old)
        for name, old in beneath.concepts.items()
    )


def by_owner(draft: Draft, section: str) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for word in draft.words[section]:
        texts.setdefault(word.owner, []).append(word.text)
    return texts


def compile_settings(draft: Draft) -> Settings:
    written = draft.sections["settings"]
    for name, placed in written.items():
        if draft.problems.require(placed.where(), "设置", name, Settings.__struct_fields__):
            draft.problems.require(placed.where(), "概念", placed.entry.text, draft.ids("concepts"))
    return Settings(
        **{n: p.entry.text for n, p in written.items() if n in Settings.__struct_fields__}
    )
