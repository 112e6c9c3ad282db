"""Work out what a message changes in the record. Nothing here touches the database."""

from collections.abc import Collection
from datetime import datetime

import msgspec

from kgbot.dialogue.remember.tracking import Tracked
from kgbot.dialogue.state import HOUR, RECALLED, Fact, Receipt, State
from kgbot.nlu.parsed import OVER_HOURS, Parsed
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import ProfileItem
from kgbot.records.talk.logbook import Logbook
from kgbot.records.talk.own_statements import Statements


def origin(fact: Fact) -> object:
    return fact.turn, fact.spans, fact.concept


def as_noted(fact: Fact) -> object:
    return fact.person, fact.time, fact.tags, fact.when


class Learner:
    """Edits the profile and the logbook, and keeps a receipt for each change."""

    def __init__(self, profile: Profile, logbook: Logbook, parsed: Parsed) -> None:
        self.pack, self.plan, self.concepts = profile.pack, profile.pack.record, profile.concepts
        self.profile, self.logbook, self.now, self.parsed = profile, logbook, profile.now, parsed
        self.receipts: list[Receipt] = []

    def learn(self, before: State, tracked: Tracked, doubted: Collection[Fact]) -> None:
        """`doubted` are values that the reply has asked to have confirmed."""
        versions = {origin(fact): fact for fact in (*tracked.memory, *tracked.message)}
        retracted = set(map(origin, tracked.retracted))
        for receipt in before.record.receipts if before.record else ():
            version = versions.get(origin(receipt.fact), receipt.fact)
            if origin(receipt.fact) in retracted:
                self.undo(receipt)
            elif as_noted(version) != as_noted(receipt.fact):
                self.undo(receipt)
                self.keep(version) if receipt.logged is None else self.log(version)
            else:
                self.receipts.append(receipt)
        turn = tracked.state.turn
        facts = [f for f in tracked.message if f.turn == turn and f.clause != RECALLED]
        asked = before.question.concept if before.question else ""
        statements = Statements(self.pack, self.parsed, facts, asked)
        for fact in statements.owned:
            if not fact.printed:
                self.keep(fact)
        for fact in facts:
            if not fact.printed and fact not in doubted and self.logbook.takes(fact, statements):
                self.log(fact, is_remeasured=statements.says(fact, "again"))
        if any(fact.concept == self.pack.settings.save_request for fact in facts):
            self.keep_report(tracked.state)

    def keep_report(self, state: State) -> None:
        """A report's rows wait until the patient has seen them read back, and confirmed them."""
        saved = {origin(receipt.fact) for receipt in self.receipts}
        for fact in state.facts:
            if fact.printed and origin(fact) not in saved:
                if fact.concept in self.plan.kept:
                    self.keep(fact)
                if self.logbook.is_a_reading(fact):
                    self.log(fact)

    def note_question(self, after: State) -> None:
        """What is to be asked only once must be known to have been asked."""
        question = after.question
        for name, kept in self.plan.kept.items() if question else ():
            if question and (question.turn, question.concept) == (after.turn, kept.on_asking):
                self.profile.put(ProfileItem(name, self.now, origin="chat", person=question.person))

    def is_kept_for(self, fact: Fact) -> bool:
        return fact.person not in self.plan.telling["outsiders"]

    def log(self, fact: Fact, is_remeasured: bool = False) -> None:
        if fact.when and self.is_kept_for(fact):
            theirs = [r.fact for r in self.receipts if r.logged and r.fact.person == fact.person]
            has_changed = any(last.amount != fact.amount for last in theirs[-1:])
            entry = self.logbook.add(fact, is_remeasured, has_changed)
            self.receipts.append(Receipt(fact, logged=entry.time.timestamp()))

    def undo(self, receipt: Receipt) -> None:
        fact = receipt.fact
        if receipt.logged is not None:
            self.logbook.withdraw(fact, self.local(receipt.logged))
            return
        if fact.status == "present":
            self.profile.items.pop((fact.person, fact.name), None)
        for item in msgspec.json.decode(receipt.displaced, type=list[ProfileItem]):
            self.profile.items[item.person, item.concept] = item

    def keep(self, fact: Fact) -> None:
        if not self.is_kept_for(fact):
            return
        before = dict(self.profile.items)
        self.apply(fact)
        after, own = self.profile.items, (fact.person, fact.name)
        displaced = [item for key, item in before.items() if key == own or after.get(key) != item]
        if displaced or own in after:
            self.receipts.append(Receipt(fact, displaced=msgspec.json.encode(displaced).decode()))

    def apply(self, fact: Fact) -> None:
        profile, name = self.profile, fact.name
        profile.admit(name)
        concept, held = self.concepts[name], profile.narrower(fact.person, name)
        is_over = self.now.timestamp() - fact.time >= OVER_HOURS * HOUR
        if name not in profile.kept:
            if fact.status == "present":
                profile.end_with(fact.person, name, self.local(fact.time))
        elif fact.status == "present" and fact.ended and concept.role == "treatment":
            for item in held:
                profile.stop(item, fact.words)
            if not held:
                profile.put(self.item(fact))
        elif fact.status == "absent" or (fact.ended and not concept.lifelong):
            for gone in (*(item.concept for item in held), name):
                profile.remove(fact.person, gone)
        elif concept.lifelong or not is_over:
            new = self.item(fact)
            if profile.is_current(new) and not any(self.covers(old, new) for old in held):
                profile.put(new)

    def covers(self, old: ProfileItem, new: ProfileItem) -> bool:
        """Whether the record already says as much: more exactly, or more recently."""
        if not self.profile.is_current(old):
            return False
        if old.concept != new.concept:
            return not old.stopped and new.value is None
        if new.value is None and not old.stopped:
            is_lasting = self.profile.kept[new.concept].lasts == float("inf")
            return is_lasting and new.label in ("", old.label)
        return (old.time - new.time).total_seconds() > HOUR

    def item(self, fact: Fact) -> ProfileItem:
        amount, lifelong = fact.amount, self.concepts[fact.concept].lifelong
        return ProfileItem(
            concept=fact.name,
            time=self.now if lifelong or fact.ended else self.local(fact.time),
            value=amount.low if amount else None,
            up_to=amount.high if amount and amount.high != amount.low else None,
            unit=amount.unit if amount else "",
            label=amount.label if amount else fact.dose.words if fact.dose else "",
            stopped=fact.ended and not lifelong,
            words=fact.words,
            origin="chat",
            person=fact.person,
        )

    def local(self, time: float) -> datetime:
        return datetime.fromtimestamp(int(time), self.now.tzinfo)
