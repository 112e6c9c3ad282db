"""Find the name in what stands before a row's cells."""

from msgspec import Struct

from kgbot.nlu.reports.rows import DASHES, ROW_NUMBER
from kgbot.nlu.reports.tokens import Token

JOINERS = ("/", "#", "%", *DASHES)
STOPS = ",。;?!"
LONGEST_NAME = 24  # characters


class Label(Struct):
    start: int  # of the row, with its number or a flag before its name
    words: list[list[Token]]  # the name, and its abbreviation or time
    before: list[Token]  # whatever else was written since the last row
    lead: list[Token]  # the number and flags that open the row

    @property
    def shown(self) -> list[list[Token]]:
        """Its Chinese name if it has one, and any time of sampling."""
        name = min(self.words, key=lambda word: (is_time(word), not is_chinese(word)))
        return [name, *(word for word in self.words if word is not name and is_time(word))]


def label_in(tokens: list[Token]) -> Label | None:
    """The last words, back to the first that is Chinese and not in brackets."""
    taken: list[list[Token]] = []
    for word in reversed(words_in(tokens)):
        between = [t.text for t in tokens if taken and word[-1].end <= t.start < taken[0][0].start]
        has_name = any(is_chinese(w) and not (is_bracketed(w, tokens) or is_time(w)) for w in taken)
        is_named = any(token.kind == "name" for w in taken for token in w)
        is_parted = "\n" in between or any(mark in between for mark in STOPS)
        is_code = not is_chinese(word) and (word[0].kind == "name" or not is_parted)
        is_code |= is_time(word) and not is_parted
        if taken and ((has_name and not is_code) or word[0].kind == "field"):
            break
        if is_named and not any(t.kind == "name" for t in word) and (is_parted or ":" in between):
            break
        taken.insert(0, word)
    if not taken or taken[-1][-1].end - taken[-1][0].start > LONGEST_NAME * 2:
        return None
    before = [token for token in tokens if token.start < taken[0][0].start]
    lead: list[Token] = []
    while before and opens_a_row(before[-1]):
        lead.insert(0, before.pop())
    return Label((lead or taken[0])[0].start, taken, before, lead)


def opens_a_row(token: Token) -> bool:
    is_mark = token.kind == "gap" and token.text not in STOPS
    return is_mark or token.kind == "flag" or bool(ROW_NUMBER.fullmatch(token.text))


def words_in(tokens: list[Token]) -> list[list[Token]]:
    """Runs with no space or mark in them, but for the spaces of 网 织 红 细 胞."""
    words: list[list[Token]] = []
    is_open = False
    for token in tokens:
        is_text = token.kind in ("name", "word", "affix", "field")
        is_spelt_out = is_open and ends_in_a_lone_character(words[-1])
        if is_open and (not token.is_spaced or (is_spelt_out and is_text)):
            is_open = token.kind not in ("gap", "line") or token.text in JOINERS
            words[-1] += [token] * is_open
        elif is_open := is_text or (token.kind in ("flag", "filler") and token.text.isalpha()):
            words.append([token])
    return [word for word in words if any(t.kind in ("name", "word", "field") for t in word)]


def ends_in_a_lone_character(word: list[Token]) -> bool:
    token = word[-1]
    return len(token.text) == 1 and not token.text.isascii() and (token.is_spaced or not word[1:])


def is_time(word: list[Token]) -> bool:
    return all(token.is_time for token in word)


def is_chinese(word: list[Token]) -> bool:
    return any("一" <= character <= "鿿" for token in word for character in token.text)


def is_bracketed(word: list[Token], tokens: list[Token]) -> bool:
    at = tokens.index(word[0])
    return at > 0 and tokens[at - 1].text in "(["
