"""Amendments, replacements and disabling of rules that have become cards, merged or changed."""

from fnmatch import fnmatchcase

from kgbot.pack.files.amending import is_set
from kgbot.pack.model import DANGERS
from kgbot.pack.upgrading.cards import as_card, text_of_rule, variables_of
from kgbot.pack.upgrading.dangers import keep_first_aid
from kgbot.pack.upgrading.names import GUARD, REQUIRED, guard_of, names_in, read_by
from kgbot.pack.upgrading.own import Entry, OwnPack
from kgbot.pack.upgrading.rebasing import rebase, same, written_out
from kgbot.pack.upgrading.stock import Raw, inherited, is_card, listed, successors

ROUTING = (*GUARD, "about", "answers", "overrides", "fallback")


def successor(own: OwnPack, rule_id: str) -> str | None:
    """The built-in rule or card that now answers for one of format 1."""
    chain = [rule_id]
    while chain[-1] not in own.new.of("rules"):
        if (heir := successors().rules.get(chain[-1])) is None or heir in chain:
            return None
        chain.append(heir)
    return chain[-1]


def sharers(own: OwnPack, rule_id: str) -> list[str]:
    """Those that took over its other questions. One that forbids something is never set aside."""
    names = (successor(own, name) for name in successors().sharers.get(rule_id, ()))
    rules = own.new.of("rules")
    return [n for n in names if n and (is_card(rules[n]) or rules[n].get("act") != "AdviceNot")]


class RuleUpgrader:
    def __init__(self, own: OwnPack) -> None:
        self.own, self.old, self.new = own, own.old.of("rules"), own.new.of("rules")
        self.heirs = {name: successor(own, name) for name in self.old}
        self.gone = own.old.names() - own.new.names()
        self.disabled = own.disabled("rules")
        self.withdrawn = {name for name in self.disabled if name in self.old and name in self.new}
        self.revived: list[Entry] = []
        self.reworded: dict[str, Raw] = {}  # the clinic's whole rule, for each amended card

    def run(self) -> None:
        for entry in self.own.entries("rules"):
            if entry.changes_builtin and entry.name in self.old:
                self.carry_over(entry)
        for name, file in self.disabled.items():
            if name in self.old and name not in self.new:
                self.disable_merged(name, file)
        self.keep_absorbed()
        self.keep_questions()
        self.keep_own_words_heard()
        self.keep_vetoes()

    def carry_over(self, entry: Entry) -> None:
        name, own = entry.name, self.own
        old, new = self.old[name], self.new.get(name)
        if new is None and name in self.disabled:
            own.remove(entry)
        elif new is None:
            self.make_own(entry, written_out(old, entry.body))
            heir = f"已并入 {self.heirs[name]}" if self.heirs[name] else "已经删去"
            own.note(entry.file, f"{name}：内置的{heir}；连同您的改动写成了本机构自己的规则。")
        elif is_card(new) and (amendment := as_card(new, old, entry, self.gone)):
            own.remove(entry)
            own.data[entry.file]["cards"] = [*listed(own.data[entry.file].get("cards")), amendment]
            self.reworded[name] = written_out(old, entry.body)
            has_others = any("say" in case for case in new.get("cases", ()))
            others = "；卡上另有按情况换用的回答（cases），请核对" * has_others
            own.note(entry.file, f"{name}：内置的现在是问答卡，您的改动已改写到卡上{others}。")
        elif is_card(new) or not self.fits(entry, old, new):
            self.make_own(entry, {"id": name, "override": True} | written_out(old, entry.body))
            self.withdrawn.add(name)
            now = "现在是问答卡" if is_card(new) else "写法变了"
            own.note(entry.file, f"{name}：内置的{now}，放不下您的改动；改用本机构的整条规则代替。")
        else:
            self.keep_amendment(entry, old, new)

    def keep_amendment(self, entry: Entry, old: Raw, new: Raw) -> None:
        name, own = entry.name, self.own
        if rebase(entry, old, new, ROUTING):
            own.note(entry.file, f"{name}：保留您的改动，并入了内置规则后来改的条件。")
        if rules := [n for n in sharers(own, name) if not is_card(self.new[n])]:
            own.note(entry.file, f"{name}：它的一些问题现在由 {'、'.join(rules)} 回答，请核对。")
        if new.get("urgency") in DANGERS:
            keep_first_aid(own, entry)
        elif "then" in entry.body and (
            cards := [n for n in sharers(own, name) if is_card(self.new[n])]
        ):
            inherited_ids = new.get("overrides") if is_set(entry.body, "amend") else None
            entry.body["overrides"] = [*listed(entry.body.get("overrides", inherited_ids)), *cards]
            own.note(
                entry.file, f"{name}：问答卡 {'、'.join(cards)} 分走了它的问题，仍让您的回复优先。"
            )

    def keep_questions(self) -> None:
        """A card may have lost some of its rule's questions, which the clinic's words answered."""
        for name in self.reworded:
            if name in successors().sharers and name not in self.disabled:
                self.add_way_in(name, "原来的问题有些不归这张问答卡了")

    def fits(self, entry: Entry, old: Raw, new: Raw) -> bool:
        """Whether the rule still has each variable that the clinic's changes read."""
        changes = {key: v for key, v in entry.body.items() if not same(v, old.get(key))}
        if "for" in changes:
            return variables_of(new) <= variables_of(changes)
        if not is_set(entry.body, "amend"):
            changes["then"] = entry.body.get("then")
        return names_in(changes).isdisjoint(variables_of(old) - variables_of(new))

    def make_own(self, entry: Entry, whole: Raw) -> None:
        heirs = (self.heirs[entry.name], *sharers(self.own, entry.name))
        if rivals := [name for name in heirs if name not in (None, entry.name)]:
            whole["overrides"] = list(dict.fromkeys([*listed(whole.get("overrides")), *rivals]))
        if whole.get("fallback") == "general" and (
            "for" not in whole or self.gone & read_by(whole, REQUIRED)
        ):
            del whole["fallback"]  # the particular rules that it gave way to are cards now
        entry.become(
            {key: whole[key] for key in ("id", "override", "title") if key in whole} | whole
        )
        self.revived.append(entry)

    def revive(self, name: str, reason: str) -> None:
        """Copy a rule of format 1 as it was."""
        if name in self.disabled or name in {entry.name for entry in self.revived}:
            return
        entry = self.own.add("rules", name, {})
        self.make_own(entry, dict(self.old[name]))
        self.own.note(entry.file, f"{name}：{reason}，照原样抄成了本机构自己的规则。")

    def absorbed_by(self, heir: str) -> list[str]:
        return [name for name in self.old if self.heirs[name] == heir]

    def disable_merged(self, name: str, file: str) -> None:
        """What was merged into another must stay unsaid, and that other must go on answering."""
        own, old, heir = self.own, self.old[name], self.heirs[name]
        own.forget_disabled("rules", name)
        if heir is None or heir in self.disabled:
            own.note(file, f"{name}：内置的已经没有这一条，不必再停用。")
        elif self.new[heir].get("urgency", "routine") not in ("routine", old.get("urgency")):
            own.note(file, f"{name}：已并入更要紧的 {heir}，没有停用它，请核对。")
        elif self.disabled.keys() >= set(self.absorbed_by(heir)):
            own.add_words("disable", "rules", [heir])
            own.note(file, f"{name}：现在叫 {heir}，改为停用它。")
        elif heir in self.old and text_of_rule(self.old[heir]) == text_of_rule(self.new[heir]):
            own.note(file, f"{name}：内置的已经不说这段话，不必再停用。")
        else:
            own.add("vetoes", f"停用{name}", guard_of(old) | {"forbids": [heir]})
            own.note(file, f"{name}：已并入 {heir}；改成一条禁令，只在原来的条件下不用 {heir}。")

    def keep_absorbed(self) -> None:
        """To disable or replace a rule did not silence those that it has since absorbed."""
        for heir in sorted(self.withdrawn):
            for name in self.absorbed_by(heir):
                if name != heir:
                    self.revive(name, f"它已并入您停用或替换了的 {heir}")

    def keep_own_words_heard(self) -> None:
        """The clinic's words for a signal that has gone led to a rule, which is now a card."""
        own, concepts = self.own, self.own.concepts()
        for _, words in own.mappings("words"):
            for signal in sorted(self.gone & words.keys() & concepts.keys()):
                if inherited(concepts, signal, "role") != "aspect" and words[signal]:
                    self.reach_readers(signal)

    def reach_readers(self, signal: str) -> None:
        for name, rule in self.old.items():
            heir = self.heirs[name]
            if heir is None or name in self.disabled or not is_card(self.new[heir]):
                continue
            if signal not in str(rule) or signal not in read_by(rule, REQUIRED):
                continue
            reason = f"您给“{signal}”加过说法"
            if name != heir:
                self.revive(name, reason)
            elif name not in self.withdrawn and f"{name}.local" not in self.own.names("rules"):
                self.add_way_in(name, reason)

    def add_way_in(self, name: str, reason: str) -> None:
        """A rule beside the card, which speaks on the old conditions."""
        own, rule = self.own, self.reworded.get(name, self.old[name])
        entry = own.add("rules", name, {})
        self.make_own(entry, rule | {"id": f"{name}.local"})
        entry.body["overrides"] = [*listed(entry.body.get("overrides")), name]
        own.note(entry.file, f"{name}.local：{reason}，所以按原来的条件另加这条规则。")

    def keep_vetoes(self) -> None:
        """A built-in veto no longer names the rules that have gone, but must still forbid them."""
        for name, veto in self.own.new.of("vetoes").items():
            was = self.own.old.of("vetoes").get(name, {}).get("forbids", ())
            freed = [
                entry.body["id"]
                for entry in self.revived
                if matches(entry.name, [*was]) or matches(self.heirs[entry.name], veto["forbids"])
                if not matches(entry.body["id"], veto["forbids"])
            ]
            if freed and name not in self.own.disabled("vetoes"):
                self.own.add("vetoes", f"{name}（沿用）", guard_of(veto) | {"forbids": freed})


def matches(rule_id: str | None, patterns: list[str]) -> bool:
    return rule_id is not None and any(fnmatchcase(rule_id, pattern) for pattern in patterns)
