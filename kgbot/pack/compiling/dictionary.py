"""A trimmed copy of jieba's general dictionary, which loads in a fraction of the time."""

from collections.abc import Collection, Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from kgbot.pack.model import Respellings, Vocabulary
from kgbot.pack.spellings import Spellings

MIN_FREQUENCY = 60
NAME_FREQUENCY = 5000
COMMON_CHARACTER = 3000  # occurrences in the dictionary
EVERYDAY_WORD = 20_000
GRAMMAR_TAGS = tuple("cdefmpqrtuy")  # conjunctions, adverbs, pronouns, particles and the like
SUBJECT_TAGS = ("n", "j", "x")  # nouns, abbreviations and the unclassified


@cache
def general_words() -> dict[str, tuple[int, str]]:
    """Each common word with its frequency and its part of speech."""
    spec = find_spec("jieba")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("No module named 'jieba'")
    lines = Path(spec.origin).with_name("dict.txt").read_text(encoding="utf-8").splitlines()
    return {
        word: (int(frequency), tag)
        for word, frequency, tag in map(str.split, lines)
        if len(frequency) > 1 and int(frequency) >= MIN_FREQUENCY
    }


def general_vocabulary(folding: dict[str, str]) -> Vocabulary:
    """What is known of Chinese before any lexicon is read."""
    general = general_words()
    plain = frozenset(
        word for word, (_, tag) in general.items() if not tag.startswith(SUBJECT_TAGS)
    )
    return Vocabulary(
        folding=folding,
        names={},
        respellings=Respellings(),
        lists={},
        patterns=(),
        anchors={},
        spellings=Spellings(),
        dictionary=prefixes(general) | {word: count for word, (count, _) in general.items()},
        plain_words=plain,
        light_words=frozenset(
            word
            for word, (count, tag) in general.items()
            if word in plain and (tag.startswith(GRAMMAR_TAGS) or count >= EVERYDAY_WORD)
        ),
        rare_characters=frozenset(
            word for word in plain if len(word) == 1 and general[word][0] < COMMON_CHARACTER
        ),
    )


def with_names(dictionary: dict[str, int], names: Collection[str]) -> dict[str, int]:
    frequencies = {name: max(NAME_FREQUENCY, dictionary.get(name, 0)) for name in names}
    return dictionary | {p: 0 for p in prefixes(names) if p not in dictionary} | frequencies


def prefixes(words: Iterable[str]) -> dict[str, int]:
    """jieba's tokenizer needs every prefix of a word as a key."""
    return {word[:end]: 0 for word in words for end in range(1, len(word))}
