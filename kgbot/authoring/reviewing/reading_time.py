"""An estimate of the minutes that reading takes, from the length of what a reviewer is shown."""

from collections.abc import Iterable

from kgbot.authoring.plain.describe import Conditions, Describer, Saying
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack, Rule

CHARACTERS_A_MINUTE = 300
MINUTES_TO_DECIDE = 10 / 60  # on each entry
BASIS = f"按每分钟读 {CHARACTERS_A_MINUTE} 字、每条再想 10 秒估计，不含查原文和修改的时间"


class ReadingTime:
    def __init__(self, pack: Pack) -> None:
        describer, book = Describer(pack), pack.rulebook
        self.entries = {
            name: length_of(describer, entry) / CHARACTERS_A_MINUTE + MINUTES_TO_DECIDE
            for name, entry in pack.signable.items()
        }
        self.reads = {  # a table is read whole, so its first column stands for it
            name: {
                book.columns[read].columns[0] if read in book.columns else read
                for read in describer.dependencies.of_rule(rule) - book.thresholds.keys()
            }
            for name, rule in pack.reviewable.items()
        }
        self.definitions = {
            name: sum(length(d.conditions) + len(d.outcome) for d in describer.definitions([name]))
            / CHARACTERS_A_MINUTE
            for name in self.defined_for(self.reads)
        }

    def defined_for(self, ids: Iterable[str]) -> set[str]:
        """The derived facts, tables and trends that these entries read."""
        return {name for entry in ids for name in self.reads.get(entry, ())}

    def minutes(self, ids: Iterable[str], definitions: Iterable[str]) -> float:
        return sum(self.entries[name] for name in ids) + sum(
            self.definitions[name] for name in definitions
        )


@per_pack
def reading_time(pack: Pack) -> ReadingTime:
    return ReadingTime(pack)


def length_of(describer: Describer, entry: Rule | Concept) -> int:
    if isinstance(entry, Concept):
        row = describer.concept(entry)
        return len("".join([row.title, *row.classes, *row.values, *row.values.values()]))
    rule = describer.rule(entry)
    cases = rule.card.cases if rule.card else []
    return (
        len(rule.title)
        + length(rule.conditions, rule.says)
        + sum(length(case.conditions, case.says) for case in cases)
        + sum(len(limit.name + limit.amount) for limit in rule.thresholds)
    )


def length(conditions: Conditions, says: Iterable[Saying] = ()) -> int:
    required = (sentence for options in conditions.required for sentence in options)
    said = (saying.plain for saying in says)
    return len("".join([*conditions.subjects, *required, *conditions.exceptions, *said]))


def duration(minutes: float) -> str:
    """No more exact than an estimate deserves."""
    return f"约 {minutes / 60:.1f} 小时" if minutes >= 60 else f"约 {max(round(minutes), 1)} 分钟"
