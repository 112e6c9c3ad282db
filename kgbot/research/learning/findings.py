"""Mine the ways in which patients word each finding, from labels and from doctors' replies."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Set

from kgbot.pack.folding import fold_word
from kgbot.pack.model import Pack
from kgbot.pack.patterns import is_literal
from kgbot.research.learning.concordance import Concordance, Texts, bits
from kgbot.research.learning.corpus import Corpus
from kgbot.research.learning.covering import Cover
from kgbot.research.learning.evidence import Evidence
from kgbot.research.learning.writer import MinedWord, PackFile, compile_base, mined_word

FINDINGS = "症状"
HOW_TO_ADOPT = (
    "带 count 的说法只用于 kgbot parse，不会触发建议。\n"
    "认可的，把这一行改成“- 说法”；不认可的，删掉这一行。"
)
COMMENTS = {
    "ontology/findings.yaml": "语料里的标签。采用之前，请把 is 改成合适的类别。",
    "lexicons/findings.yaml": "从标注语料里统计出的说法（words）和貌似而不是的说法（except）。\n"
    "count 是它起作用的文本数，precision 是其中与标注一致的比例。\n" + HOW_TO_ADOPT,
    "lexicons/findings-weak.yaml": "只在弱标注语料里出现的说法。count 是匹配的文本数，\n"
    "precision 是其中医生回复提到这个概念的比例，通常低于真实的准确率。\n" + HOW_TO_ADOPT,
}


def learn_findings(corpus: Corpus, extends: str, progress: Callable[[str], None]) -> list[PackFile]:
    base = compile_base(extends)
    labelled = merged((line.text, line.labels) for line in corpus.labelled)
    weak = merged((w.text, w.reply_terms) for w in corpus.weak if w.text not in labelled)
    terms = [*labelled.values(), *weak.values()]
    names = usable_names(base, set().union(*terms), progress)
    if not names:
        return []
    progress(f"扫描 {len(terms)} 条不同的文本…")
    concordance = Concordance(base, [*labelled, *weak], names.values())
    judged, answered = bits(range(len(labelled))), bits(range(len(labelled), len(terms)))
    covers = {}
    for number, (label, name) in enumerate(names.items(), start=1):
        positive = bits(n for n, found in enumerate(terms) if label in found)
        # Labelled texts say nothing against a term that their labellers never used.
        known = judged if judged & positive else 0
        evidence = Evidence(known, answered, positive, bits(concordance.find(name)))
        cover = covers[label] = Cover(concordance, name, evidence)
        counts = f"{len(cover.words)} 个说法，{len(cover.blockers)} 个例外"
        progress(f"[{number}/{len(names)}] {label}：{counts}")
    return pack_files(base, covers)


def merged(lines: Iterable[tuple[str, Set[str]]]) -> dict[str, set[str]]:
    """A repeated text is one witness, not several."""
    texts: dict[str, set[str]] = defaultdict(set)
    for text, terms in lines:
        texts[text].update(terms)
    return texts


def usable_names(base: Pack, labels: Set[str], progress: Callable[[str], None]) -> dict[str, str]:
    """Each label that can be a finding, with its spelling as a word."""
    names = {}
    for label in sorted(labels):
        name, concept = fold_word(base.lexicon.folding, label), base.ontology.concepts.get(label)
        if not (label.isprintable() and is_literal(name)):
            progress(f"跳过标签“{label}”：它是空的，或含有括号、~ 等特殊符号")
        elif label in base.lexicon.cues or (concept and concept.role != "finding"):
            progress(f"跳过标签“{label}”：它在内置知识包里另有所指")
        else:
            names[label] = name
    return names


def pack_files(base: Pack, covers: dict[str, Cover]) -> list[PackFile]:
    words: dict[str, list[MinedWord]] = defaultdict(list)
    weak_words: dict[str, list[MinedWord]] = defaultdict(list)
    blockers: dict[str, list[MinedWord]] = defaultdict(list)
    for label, cover in covers.items():
        labelled, positive = cover.evidence.labelled, cover.evidence.positive
        for word in cover.words:
            texts = cover.reach(word)
            if texts & labelled or not texts:
                words[label].append(counted(word, texts & labelled, positive))
            else:
                weak_words[label].append(counted(word, texts, positive))
        for blocker, texts in cover.blockers.items():
            blockers[label].append(counted(blocker, texts, ~positive))
    new = [label for label in covers if label not in base.ontology.concepts]
    contents: tuple[dict[str, object], ...] = (
        {"concepts": {label: {"is": FINDINGS, "named": False} for label in new}},
        {"words": dict(words), "except": dict(blockers)},
        {"words": dict(weak_words)},
    )
    return [
        PackFile(path, comment, sections)
        for (path, comment), sections in zip(COMMENTS.items(), contents, strict=True)
        if any(sections.values())
    ]


def counted(text: str, texts: Texts, right: Texts) -> MinedWord:
    return mined_word(text, (texts & right).bit_count(), texts.bit_count())
