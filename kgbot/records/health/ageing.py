"""A profile as it stands today: what has aged or lapsed, and what a new item displaces."""

import math
from collections import ChainMap
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from msgspec import structs

from kgbot.dialogue.remember.recall import day_in_words, recorded_fact, target_fact
from kgbot.dialogue.state import HOUR, Fact, Order
from kgbot.nlu.parsed import Amount, Dose
from kgbot.pack.model import Pack
from kgbot.records.health.entries import ProfileItem, SetTarget

NEWLY_STOPPED = 14 * 24  # hours for which the rules hear that a treatment was stopped


class Profile:
    def __init__(
        self,
        pack: Pack,
        items: Iterable[ProfileItem],
        now: datetime,
        targets: Iterable[SetTarget] = (),
    ) -> None:
        self.pack, self.now = pack, now
        self.targets = {target.concept: target for target in targets}
        self.concepts = ChainMap({}, pack.ontology.concepts)
        self.kept = ChainMap({}, pack.record.kept)
        self.stored = {(item.person, item.concept): item for item in items}
        self.items = dict(self.stored)
        for _, name in self.stored:
            self.admit(name)

    def allergen(self, name: str) -> str:
        """The 花生 of 花生过敏, which is no concept of the pack's."""
        allergy, is_own = self.pack.settings.allergy, name in self.pack.ontology.concepts
        return (
            name.removesuffix(allergy) if allergy and name.endswith(allergy) and not is_own else ""
        )

    def admit(self, name: str) -> None:
        """An allergy to anything is kept, as a kind of the pack's one concept for it."""
        if self.allergen(name) and (allergy := self.pack.settings.allergy) in self.kept:
            wider = self.concepts[allergy]
            lineage = (name, *wider.lineage)
            self.concepts[name] = structs.replace(wider, name=name, lineage=lineage)
            self.kept[name] = self.kept[allergy]

    def changes(self) -> tuple[list[ProfileItem], list[ProfileItem]]:
        """The items to store, and those to delete."""
        return (
            [item for key, item in self.items.items() if self.stored.get(key) != item],
            [item for key, item in self.stored.items() if key not in self.items],
        )

    def is_known(self, item: ProfileItem) -> bool:
        """Whether the pack still has the concept, in the same unit."""
        if item.concept not in self.kept:
            return False
        return item.unit == next((s.unit for s in self.concepts[item.concept].scales), "")

    def own_end(self, item: ProfileItem) -> float:
        kept = self.kept[item.concept]
        hours = min(kept.lasts, NEWLY_STOPPED) if item.stopped else kept.lasts
        if kept.rises_every and item.value is not None:
            highest = self.concepts[item.concept].scales[0].high
            hours = min(hours, (highest + 1 - item.value) * kept.rises_every)
        return item.time.timestamp() + hours * HOUR

    def is_current(self, item: ProfileItem) -> bool:
        if not self.is_known(item):
            return False
        others = (self.items.get((item.person, name)) for name in self.kept[item.concept].goes_with)
        ends = [self.own_end(other) for other in others if other and self.is_known(other)]
        later = (end for end in ends if end >= item.time.timestamp())
        return self.now.timestamp() <= min([self.own_end(item), *later])

    def amount(self, item: ProfileItem) -> Amount | None:
        """Its value today: an age has grown since it was told."""
        if item.value is None:
            return None
        rise = 0
        if self.is_current(item) and (every := self.kept[item.concept].rises_every):
            rise = max(0, math.floor((self.now - item.time).total_seconds() / HOUR / every))
        low, high = item.value + rise, (item.up_to or item.value) + rise
        return Amount(low, high, item.unit, item.unit, label="" if rise else item.label)

    def facts(self) -> list[Fact]:
        told = [self.fact(item) for item in self.items.values() if self.is_current(item)]
        return [*told, *filter(None, map(self.ordered, self.targets.values()))]

    def ordered(self, own: SetTarget) -> Fact | None:
        """None if the pack no longer has the target, in the same unit."""
        target = self.pack.record.targets.get(own.concept)
        if target is None or target.unit != own.unit:
            return None
        time = own.time.astimezone(self.now.tzinfo)
        order = Order(f"{own.clinician}于{day_in_words(time)}", own.situation)
        if own.day:
            time = datetime.combine(own.day, datetime.max.time(), self.now.tzinfo)
        return target_fact(self.pack, target, own.value, time, order)

    def fact(self, item: ProfileItem) -> Fact:
        time, amount = item.time.timestamp(), self.amount(item)
        allergen, words = self.allergen(item.concept), item.words or item.concept
        dose = Dose(item.label) if item.label and amount is None else None
        fact = recorded_fact(self.pack, item.concept[len(allergen) :], item.person, time, amount)
        return structs.replace(fact, words=words, ended=item.stopped, allergen=allergen, dose=dose)

    def agrees_with(self, fact: Fact) -> bool:
        """Whether the profile still says what this fact of a conversation made it say."""
        held = [item for item in self.narrower(fact.person, fact.name) if not item.stopped]
        if fact.status == "absent" or (fact.ended and not self.is_lifelong(fact.concept)):
            return not held
        own = [item for item in held if item.concept == fact.name]
        if fact.dose and any(item.label != fact.dose.words for item in own):
            return False
        values = [item.value for item in own]
        return values == [fact.amount.low if fact.amount else None]

    def is_lifelong(self, name: str) -> bool:
        return name in self.concepts and self.concepts[name].lifelong

    def of(self, person: str) -> list[ProfileItem]:
        return [i for i in self.items.values() if i.person == person and self.is_known(i)]

    def narrower(self, person: str, name: str) -> list[ProfileItem]:
        """The person's items for this concept and for its kinds."""
        return [item for item in self.of(person) if name in self.concepts[item.concept].lineage]

    def put(self, item: ProfileItem) -> None:
        """2型糖尿病 takes the place of 糖尿病, and of whatever it is said to end."""
        self.admit(item.concept)
        if not item.stopped:
            self.end_with(item.person, item.concept, self.now)
            for wider in self.concepts[item.concept].lineage[1:]:
                if item.value is None and self.kept[item.concept].lasts == math.inf:
                    self.items.pop((item.person, wider), None)
        self.items[item.person, item.concept] = item

    def end_with(self, person: str, name: str, time: datetime) -> None:
        """End what this concept ends, unless that came later: last year's birth, say."""
        kinds = self.concepts[name].kinds
        for item in self.of(person):
            if item.time <= time + timedelta(days=1) and not kinds.isdisjoint(
                self.kept[item.concept].ended_by
            ):
                del self.items[person, item.concept]

    def stop(self, item: ProfileItem, words: str) -> None:
        if not item.stopped:
            stopped = replace(item, stopped=True, time=self.now, words=words, origin="chat")
            self.items[item.person, item.concept] = stopped

    def remove(self, person: str, name: str) -> None:
        self.items.pop((person, name), None)
        for item in self.of(person):
            if name in self.kept[item.concept].goes_with and not self.concepts[name].scales:
                del self.items[person, item.concept]
