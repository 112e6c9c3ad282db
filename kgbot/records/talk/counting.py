"""A patient's trends during one turn. The diary is read only if a rule asks, and once a day."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import timedelta

from sqlalchemy import Connection

from kgbot.dialogue.remember.recall import Tallies, empty_tallies, figures, tallied
from kgbot.dialogue.remember.trends import DAY, Sample
from kgbot.dialogue.state import ANYONE, Figure
from kgbot.records.health import diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import DiaryEntry, utc_offset
from kgbot.records.health.tallies import DayTallies, keep_tallies


class Trends(Mapping[str, Mapping[str, Figure]]):
    """Each person's figures, as far as they are counted. It notes whether a rule wanted any."""

    def __init__(
        self,
        connection: Connection,
        patient: int,
        profile: Profile,
        revision: int,
        kept: DayTallies | None,
    ) -> None:
        self.connection, self.patient, self.revision, self.kept = (
            connection,
            patient,
            revision,
            kept,
        )
        self.profile, self.pack, self.now = profile, profile.pack, profile.now
        self.offset = utc_offset(self.now)
        self.today = int(self.now.timestamp() + self.offset) // DAY
        self.valid_for = (self.pack.hash, self.today, self.offset)
        # Empty until counted.
        self.people = kept.people if kept and kept.valid_for == self.valid_for else {}
        self.figures: dict[str, Mapping[str, Figure]] = {}
        self.wanted = False

    def __getitem__(self, person: str) -> Mapping[str, Figure]:
        self.wanted = True
        if person not in self.figures:
            self.figures[person] = figures(self.pack, self.people[person])
        return self.figures[person]

    def __iter__(self) -> Iterator[str]:
        return iter(self.people)

    def __len__(self) -> int:
        return len(self.people)

    def update(self, added: list[DiaryEntry], withdrawn: list[DiaryEntry]) -> bool:
        """Take in what a message has changed. Returns whether a rule was told something else."""
        before, self.figures = self.people, {}
        if withdrawn or (any(self.profile.changes()) and self.targets_moved()):
            self.people = {}
        if self.wanted and not self.people:
            self.people = self.counted(withdrawn)
        new = defaultdict(list)
        for entry in added if self.people else ():
            clock = int(entry.time.timestamp()) + self.offset
            new[entry.person].append(Sample(clock, entry.value, entry.meal))
        self.people = self.people | {
            who: tallied(self.pack, self.people.get(who) or self.empty(who), samples, self.today)
            for who, samples in new.items()
        }
        return self.wanted and self.people != before

    def empty(self, person: str) -> Tallies:
        return empty_tallies(self.pack, person, self.profile.facts(), self.now.timestamp())

    def counted(self, withdrawn: list[DiaryEntry]) -> dict[str, Tallies]:
        days = max((t.days + t.days_ago for t in self.pack.record.trends.values()), default=0)
        recent = diary.within(self.patient, None, self.now - timedelta(days=days), None)
        wanted = recent & diary.entries.id.not_in([entry.id for entry in withdrawn])
        found = {ANYONE: [], **diary.samples(self.connection, wanted, self.offset)}
        return {
            person: tallied(self.pack, self.empty(person), samples, self.today)
            for person, samples in found.items()
        }

    def targets_moved(self) -> bool:
        return any(limits(self.empty(who)) != limits(found) for who, found in self.people.items())

    def save(self, changed: bool, exact: bool) -> None:
        """`changed`: the record was written. `exact`: just as the tallies have it."""
        tallies = DayTallies(self.valid_for, self.people) if self.people and exact else None
        if changed or (tallies and tallies != self.kept):
            keep_tallies(self.connection, self.patient, self.revision, tallies)


def limits(tallies: Tallies) -> dict[str, object]:
    return {name: tally.limits for name, tally in tallies.items()}
