"""Refuse a clinic's pack that could leave a danger unheard, naming the edit that does so."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from kgbot.authoring.changes.comparison import (
    Comparison,
    Transcript,
    exemplified,
    replay,
    work_alike,
)
from kgbot.authoring.changes.edits import Edit, spelling_sets
from kgbot.authoring.examples import all_examples
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.compiling.guards import OR_ELSE
from kgbot.pack.logic import Guard
from kgbot.pack.model import DANGERS, URGENCIES, Pack, Rule, Urgency, Where
from kgbot.pack.patterns import is_word
from kgbot.pack.problems import PackError, Problem

Probe = tuple[Transcript, Urgency, Where]  # a conversation, how urgent it must stay, and its place
Weakening = tuple[Where, str, str]  # the edit's place, the name that waives it, and what it does

FIGURE_OR_BLANK = re.compile(r"\{%.*?%\}|(\{\{.*?\}\}|\d+(?:\.\d+)?)", re.DOTALL)
LAST_SOUND = "the last pack over this one that silenced nothing"
WAIVE = "请改回去；确是有意的，就在 pack.yaml 的 waive 下写上"


def require_dangers_heard(builtin: Pack, pack: Pack) -> None:
    """Raises PackError, with one problem for each edit at fault."""
    key = Safeguard, builtin.hash  # a pack that has been checked is not replayed again to be loaded
    if key not in pack.memo:
        pack.memo[key] = Safeguard(builtin, pack).problems()
    if problems := pack.memo[key]:
        raise PackError(problems)


def urgency_of(reader: Reader, conversation: Transcript) -> Urgency:
    *_, last = replay(reader, conversation)
    return last.turn.urgency


def narrows(old: Guard, new: Guard) -> bool:
    """Whether it has a condition that is neither an old one nor one with more alternatives."""
    was, now = ([{c.blocks, *c.text.split(OR_ELSE)} for c in g.conditions] for g in (old, new))
    return old.variables != new.variables or not all(any(w <= n for w in was) for n in now)


def essentials(text: str) -> set[str]:
    """The figures and blanks of some wording: the number to call, the sugar to take."""
    return {"".join(found.split()) for found in FIGURE_OR_BLANK.findall(text) if found}


def lost_wording(old: Rule, new: Rule) -> Iterator[str]:
    """First aid keeps its own essentials; those of the other parts may move among them."""
    anywhere = "\n".join(new.written.values())
    for part, text in old.written.items():
        now = new.written.get(part, "") if part == "first_aid" else anywhere
        if not now:
            yield f"整段 {part}"
        yield from sorted(essentials(text) - essentials(now))


class Safeguard:
    def __init__(self, builtin: Pack, pack: Pack) -> None:
        self.builtin, self.pack = builtin, pack
        self.old, self.new = builtin.rulebook, pack.rulebook
        self.dangers = {n: rule for n, rule in self.old.rules.items() if rule.urgency in DANGERS}

    def problems(self) -> list[Problem]:
        """Nothing is replayed if it works just as the last pack did that silenced nothing."""
        sound = (self.builtin, self.builtin.memo.get(LAST_SOUND, self.builtin))
        is_known = any(
            one.waived <= self.pack.waived and work_alike(one, self.pack) for one in sound
        )
        lowered = [] if is_known else list(self.lowered())
        if not (is_known or lowered):
            self.builtin.memo[LAST_SOUND] = self.pack
        weakened = {problem.where: problem for problem in self.weakened()}
        return lowered + [weakened[at] for at in weakened.keys() - {p.where for p in lowered}]

    def falls(self) -> Iterator[tuple[Probe, Urgency]]:
        reader = Reader(self.pack)
        for conversation, wanted, where in chain(self.examples(), self.claimed_words()):
            if " / ".join(conversation.turns) not in self.pack.waived:
                urgency = urgency_of(reader, conversation)
                if URGENCIES.index(urgency) < URGENCIES.index(wanted):
                    yield (conversation, wanted, where), urgency

    def lowered(self) -> Iterator[Problem]:
        by_cause: dict[tuple[Where, str], dict[str, str]] = defaultdict(dict)
        for (conversation, wanted, where), urgency in self.falls():
            fall = f"从“{URGENCY_NAMES[wanted]}”降为“{URGENCY_NAMES[urgency]}”"
            places = [(Where(e.file, e.line), e.summary) for e in self.causes(conversation)]
            for place in places or [(where, "改动")]:
                by_cause[place][f"“{' / '.join(conversation.turns)}”"] = fall
        for (where, edit), falls in by_cause.items():
            (words, fall), *others = falls.items()
            more = f"，另有 {len(others)} 句也降了" if others else ""
            advice = f"{WAIVE}这些话和理由：{''.join(falls)}"
            yield Problem(
                where, f"{edit}以后，危险例句{words}{fall}{more}", "danger-silenced", advice
            )

    def examples(self) -> Iterator[Probe]:
        for example in all_examples(self.builtin):
            wanted = example.urgency or self.old.rules[example.rule].urgency
            if example.fires and wanted in DANGERS:
                yield exemplified(self.builtin, example), wanted, example.where

    def claimed_words(self) -> Iterator[Probe]:
        """The clinic's names and exceptions that, said alone, were a danger."""
        old, new, reader = self.builtin.lexicon, self.pack.lexicon, Reader(self.builtin)
        words = {word: where for word, (_, where) in new.names.items() if word not in old.names}
        known = {pattern.where for pattern in old.patterns}
        if blocking := [p for p in new.patterns if p.blocks and p.where not in known]:
            sets = spelling_sets(new.spellings)
            for pattern in blocking:
                pieces = (min(sets.get(s := min(step.symbols), [s])) for step in pattern.steps)
                words["".join(filter(is_word, pieces))] = pattern.where
        signs = {name for rule in self.dangers.values() for name in rule.reads}
        for word, where in words.items():
            if any(m.concept.kinds & signs for m in reader.scanner.scan(word, False).mentions):
                alone = Transcript((word,))
                if (urgency := urgency_of(reader, alone)) in DANGERS:
                    yield alone, urgency, where

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.builtin, self.pack)

    def causes(self, conversation: Transcript) -> list[Edit]:
        changes = list(self.comparison.changes(conversation))
        return [edit for change in changes[-1:] for edit in change.causes if edit.file]

    def weakened(self) -> Iterator[Problem]:
        """Examples cannot try every patient, so the edits are read too."""
        for where, name, message in (*self.rules(), *self.rivals(), *self.facts()):
            if name not in self.pack.waived:
                yield Problem(where, message, "danger-weakened", f"{WAIVE}“{name}: 理由”")

    def rules(self) -> Iterator[Weakening]:
        for name, rule in self.dangers.items():
            now, subject = self.new.rules.get(name), f"危险情况的规则“{rule.title}”"
            if any(" / ".join(example.turns) in self.pack.waived for example in rule.examples):
                continue
            if now is None:
                yield self.pack.assurance.written["disable"][name].where, name, f"停用了{subject}"
            elif now.where == rule.where:
                continue
            elif narrows(rule.guard, now.guard):
                yield now.where, name, f"{subject}多了条件，有的患者会得不到它"
            elif lost := "、".join(dict.fromkeys(lost_wording(rule, now))):
                yield now.where, name, f"{subject}的回复里少了 {lost}"

    def rivals(self) -> Iterator[Weakening]:
        """Vetoes, and rules as urgent, that newly silence a danger rule."""
        for name, rule in self.dangers.items():
            for veto in map(self.new.vetoes.__getitem__, self.new.vetoes_of.get(name, ())):
                was = veto.name in self.old.vetoes_of.get(name, ()) and self.old.vetoes[veto.name]
                if not was or (was.where != veto.where and was.guard != veto.guard):
                    yield veto.where, veto.name, f"这条禁令会让危险情况的规则“{rule.title}”不说话"
        for name, rival in self.new.rules.items():
            before = self.old.rules[name].overrides if name in self.old.rules else ()
            for rule in filter(None, map(self.dangers.get, rival.overrides)):
                wins = URGENCIES.index(rival.urgency) >= URGENCIES.index(rule.urgency)
                if wins and rule.id not in before:
                    yield rival.where, name, f"这条规则会取代危险情况的规则“{rule.title}”"

    def facts(self) -> Iterator[Weakening]:
        pairs = ((was, self.new.derived[name]) for name, was in self.old.derived.items())
        if changed := [now for was, now in pairs if was.where != now.where]:
            dependencies = Dependencies(self.old, self.builtin.record)
            readers = {n: r.title for r in self.dangers.values() for n in dependencies.of_rule(r)}
            for fact in changed:
                if fact.name in readers and fact.guard != self.old.derived[fact.name].guard:
                    message = f"这条推导改了，而危险情况的规则“{readers[fact.name]}”靠它判断"
                    yield fact.where, fact.name, message
