"""What labelled and weakly labelled texts say about a pattern for one label."""

from dataclasses import dataclass
from functools import cached_property

from kgbot.research.learning.concordance import Texts

DOUBT = 1.0  # wrong matches that every pattern is assumed to have made already
WEAK_WORTH = 0.1  # of one weakly labelled text, in labelled texts
WEAK_LIMIT = 1.5  # of them all, as a witness to precision: replies also name what is only related


@dataclass(frozen=True)
class Evidence:
    labelled: Texts
    weak: Texts
    positive: Texts  # labelled with the label, or answered with it
    named: Texts  # holding the label's own name

    def size(self, texts: Texts) -> float:
        return (texts & self.labelled).bit_count() + WEAK_WORTH * (texts & self.weak).bit_count()

    def precision(self, texts: Texts, trust: float = 0) -> float:
        """How many of these texts truly have the label, given `trust` right matches in advance."""
        labelled = texts & self.labelled
        right = (labelled & self.positive).bit_count() + trust
        count = labelled.bit_count() + trust + DOUBT
        chance, echo = self.reply_range
        if echo > chance:
            worth = self.size(texts & self.weak)
            weight = WEAK_LIMIT * worth / (WEAK_LIMIT + worth)
            guess = (self.reply_rate(texts) - chance) / (echo - chance)
            right, count = right + weight * min(max(guess, 0), 1), count + weight
        return right / count

    @cached_property
    def reply_range(self) -> tuple[float, float]:
        """How often a reply names the label when the patient did not, and when they did."""
        return self.reply_rate(~self.named), self.reply_rate(self.named)

    def reply_rate(self, texts: Texts) -> float:
        texts &= self.weak
        return (texts & self.positive).bit_count() / (texts.bit_count() + DOUBT)
