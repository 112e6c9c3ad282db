"""One spelling for width, case and traditional characters, in lexicons and messages alike."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from kgbot.pack.model import Pack

CHINESE = re.compile("[一-鿿]+")
EMOJI = re.compile("[\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f300-\U0001faff]")

# Sounds that many speakers do not tell apart: z/zh, c/ch, s/sh, n/l, f/h, and -n/-ng.
CONFUSIONS = {
    "^([zcs])h": r"\1", "^n(?=[aeiouv])": "l", "(?<=[aei])ng$": "n",
    "^hu(?=an?$)": "f", "^hu$": "fu", "^hui$": "fei", "^hun$": "fen",
}  # fmt: skip


def folding_table(variants: Mapping[str, str]) -> dict[str, str]:
    """Each traditional or variant character, with its simplified form."""
    from opencc import OpenCC

    characters = [chr(code) for code in range(0x4E00, 0xA000)]
    simplified = OpenCC("t2s").convert(" ".join(characters)).split(" ")
    return {a: b for a, b in zip(characters, simplified, strict=True) if a != b} | dict(variants)


def fold_character(table: Mapping[str, str], character: str) -> str:
    if "一" <= character <= "鿿":
        return table.get(character, character)
    if unicodedata.category(character) in ("Cf", "Cs"):
        return ""
    if EMOJI.match(character):
        return table.get(character, " ")
    return table.get(character) or unicodedata.normalize("NFKC", character).lower()


def fold_word(table: Mapping[str, str], word: str) -> str:
    return "".join(fold_character(table, c) for c in word if not c.isspace())


def letters(pack: Pack, wording: str) -> str:
    """What two ways of writing one sentence have in common."""
    return "".join(filter(str.isalnum, fold_word(pack.lexicon.folding, wording)))


@cache
def blurred(syllable: str) -> str:
    """One spelling for a toneless syllable and those that it is confused with."""
    for pattern, replacement in CONFUSIONS.items():
        syllable = re.sub(pattern, replacement, syllable)
    return syllable + " "
