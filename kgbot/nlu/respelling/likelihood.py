"""How surprising a stretch of text is as general Chinese, by the dictionary's word counts."""

from collections.abc import Mapping
from math import log

AROUND = 4  # characters on each side that can bear on a stretch
USUAL_CHARACTER, USUAL_WORD = 50_000, 500  # occurrences in the dictionary
CUT = 1.0  # a stretch that loses this much by being taken alone is part of the words beside it


class Likelihood:
    """Surprise is in nats: about 10 for one word, and 18 for two that do not belong together."""

    def __init__(self, dictionary: Mapping[str, int]) -> None:
        self.count, self.total = dictionary.get, log(sum(dictionary.values()))

    def surprise(self, text: str) -> float:
        """Of the likeliest cut into words."""
        best = [0.0] * (len(text) + 1)
        for start in reversed(range(len(text))):
            least, end = best[start + 1], start + 1
            while end <= len(text) and (seen := self.count(text[start:end])) is not None:
                if seen:
                    least = min(least, best[end] - log(seen))
                end += 1
            best[start] = least + self.total
        return best[0]

    def surprise_in(self, text: str, start: int, end: int) -> float:
        """What the stretch adds to the text around it."""
        before, after = text[max(start - AROUND, 0) : start], text[end : end + AROUND]
        whole = self.surprise(before + text[start:end] + after)
        return whole - self.surprise(before) - self.surprise(after)

    def cuts_words(self, text: str, start: int, end: int) -> bool:
        """As 脚治 does in 泡脚治疗."""
        return self.surprise(text[start:end]) - self.surprise_in(text, start, end) > CUT

    def is_usual(self, text: str, place: int) -> bool:
        """Whether the character is a very common word, or part of a common one."""
        pairs = (text[n : n + 2] for n in (place - 1, place) if 0 <= n < len(text) - 1)
        is_common = (self.count(text[place]) or 0) >= USUAL_CHARACTER
        return is_common or any((self.count(pair) or 0) >= USUAL_WORD for pair in pairs)
