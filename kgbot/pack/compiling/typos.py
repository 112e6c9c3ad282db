"""Sound-alike spellings of treatment names, as a pinyin keyboard produces them."""

from collections import defaultdict
from collections.abc import Container, Mapping

from kgbot.pack.folding import CHINESE
from kgbot.pack.model import Ontology, Where

MIN_LENGTH = 3  # shorter names have too many sound-alikes that are real words
MAX_LENGTH = 6
MIN_FREQUENCY = 300


def treatment_names(names: Mapping[str, tuple[str, Where]], ontology: Ontology) -> dict[str, str]:
    return {
        word: concept
        for word, (concept, _) in names.items()
        if concept
        and ontology.concepts[concept].role == "treatment"
        and MIN_LENGTH <= len(word) <= MAX_LENGTH
        and CHINESE.fullmatch(word)
    }


def sound_alikes(
    treatments: Mapping[str, str], general: Mapping[str, tuple[int, bool]]
) -> dict[str, str]:
    """Each name with one character swapped for a homophone, where that fits one concept only."""
    from pypinyin import lazy_pinyin  # slow to import, and most edits add no treatment

    characters = {w for w, (count, _) in general.items() if len(w) == 1 and count >= MIN_FREQUENCY}
    sounds = {c: lazy_pinyin(c)[0] for c in characters.union(*treatments)}
    homophones = defaultdict(list)
    for character, sound in sounds.items():
        homophones[sound].append(character)
    readings: dict[str, dict[str, str]] = defaultdict(dict)
    for word, concept in treatments.items():
        for n, character in enumerate(word):
            if rest_of(word, n) in general:
                continue
            for other in homophones[sounds[character]]:
                typo = word[:n] + other + word[n + 1 :]
                if len(word) > MIN_LENGTH or not makes_word(typo, n, general):
                    readings[typo].setdefault(concept, word)
    return {typo: word for typo, r in readings.items() if len(r) == 1 for word in r.values()}


def rest_of(word: str, n: int) -> str:
    """The word without its first or last character: 血脂要 is not 血脂药, as 血脂 is a word."""
    return word[1:] if n == 0 else word[:-1] if n == len(word) - 1 else ""


def makes_word(typo: str, n: int, general: Container[str]) -> bool:
    around = (typo[max(n - 1, 0) : n + 1], typo[n : n + 2])
    return any(len(pair) == 2 and pair in general for pair in around)


def unclaimed(typos: Mapping[str, str], names: Container[str]) -> dict[str, str]:
    """Without the spellings that are a name, or a name with one more character."""
    return {
        typo: word
        for typo, word in typos.items()
        if typo not in names
        and not (typo[0] != word[0] and typo[1:] in names)
        and not (typo[-1] != word[-1] and typo[:-1] in names)
    }
