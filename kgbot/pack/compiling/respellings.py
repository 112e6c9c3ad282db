"""Compile the words that are found by sound, and the table of other spellings."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import accumulate, islice, product

from kgbot.pack.compiling.dictionary import general_words
from kgbot.pack.files.draft import Draft, Word
from kgbot.pack.folding import CHINESE, EMOJI, blurred
from kgbot.pack.model import Listing, Ontology, Respellings, Where
from kgbot.pack.problems import Problems

BY_SOUND: tuple[Listing, ...] = ("pinyin", "sounds")
BY_TABLE = ("respell", "doubtful")
SECTIONS = (*BY_SOUND, *BY_TABLE)
NOTHING = "_"  # the standard word of a spelling that is only dropped
NAME_LENGTHS = range(3, 9)  # shorter names have too many sound-alikes that are real words
LONGEST = 40  # characters in a spelling or a word
MAX_READINGS = 16  # of one word

Written = Mapping[str, list[tuple[Word, str]]]  # by section: each line with each of its spellings


def respellings(
    base: Respellings,
    written: Written,
    treatments: Iterable[str],
    fold: Callable[[str], str],
    problems: Problems,
) -> Respellings:
    words: dict[str, Listing] = dict(base.words)
    for section in BY_SOUND:
        for line, word in written[section]:
            if not CHINESE.fullmatch(word) or len(word) > LONGEST:
                advice = f"只能写汉字，最多 {LONGEST} 个"
                problems.add(line.where, f"“{word}”不能按读音来认", "bad-pattern", advice)
            elif words.get(word) != "sounds":
                words[word] = section
    words |= {name: "names" for name in treatments if words.get(name) != "sounds"}
    table, own = dict(base.table), dict[str, Word]()
    for line, spelling in (pair for section in BY_TABLE for pair in written[section]):
        other = own.get(spelling, line)
        if max(len(spelling), len(line.owner)) > LONGEST:
            problems.add(line.where, f"“{spelling}”太长", "limit", f"两边都最多 {LONGEST} 个字")
        elif other.owner != line.owner and other.layer == line.layer:
            clash = f"“{spelling}”不能既读作“{line.owner}”又读作“{other.owner}”（{other.where}）"
            problems.add(line.where, clash, "ambiguous-name", "请删掉一处")
        elif spelling and other.layer <= line.layer:
            own[spelling] = line
            table[spelling] = "" if line.owner == NOTHING else fold(line.owner)
    doubtful = {spelling for line, spelling in written["doubtful"] if own.get(spelling) is line}
    readings = base.readings or character_readings()
    by_sound = indexed(base.by_sound, [w for w in words if w not in base.words], readings)
    return Respellings(
        readings, words, by_sound, table, base.doubtful.difference(own).union(doubtful)
    )


def treatment_names(names: Mapping[str, tuple[str, Where]], ontology: Ontology) -> list[str]:
    return [
        word
        for word, (concept, _) in names.items()
        if concept
        and ontology.concepts[concept].role == "treatment"
        and len(word) in NAME_LENGTHS
        and CHINESE.fullmatch(word)
    ]


def kept_emoji(draft: Draft) -> dict[str, str]:
    """Those of the table, which folding must not turn into spaces."""
    lines = (line.text for section in BY_TABLE for line in draft.words[section])
    return {emoji: emoji for emoji in EMOJI.findall("".join(lines))}


def indexed(
    base: Mapping[str, tuple[str, ...]], words: list[str], readings: Mapping[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    index = dict(base)
    for word in words:
        most = None if word[1:] else 1  # by itself, a character has only its usual sound
        sounds = (dict.fromkeys(map(blurred, readings.get(c, ())[:most])) for c in word)
        for syllables in islice(product(*sounds), MAX_READINGS):
            for key in accumulate(syllables):
                index.setdefault(key, ())
            index[key] += (word,)
    return index


@cache
def character_readings() -> dict[str, tuple[str, ...]]:
    """Each character's usual syllable, and any other that it has in a common word."""
    from pypinyin.constants import PHRASES_DICT, PINYIN_DICT  # slow to import

    toned = defaultdict(list)
    for code in PINYIN_DICT.keys() & range(0x4E00, 0xA000):
        if chr(code).encode("gb2312", "ignore"):
            toned[chr(code)].append(PINYIN_DICT[code].partition(",")[0])
    for word in sorted(PHRASES_DICT.keys() & general_words()):
        for character, syllables in zip(word, PHRASES_DICT[word], strict=False):
            toned[character] += syllables
    return {c: tuple(dict.fromkeys(map(toneless, toned[c]))) for c in sorted(toned)}


@cache
def toneless(syllable: str) -> str:
    letters = unicodedata.normalize("NFD", syllable).replace("u\u0308", "v")
    return letters.encode("ascii", "ignore").decode()
