"""Point the rule ids in a clinic's entries at the rules and cards that now answer for them."""

from fnmatch import filter as matching

from kgbot.pack.files.amending import is_set
from kgbot.pack.upgrading.names import guard_of
from kgbot.pack.upgrading.own import Entry, OwnPack
from kgbot.pack.upgrading.rules import sharers, successor
from kgbot.pack.upgrading.stock import Raw, listed

ID_KEYS = {"rules": "overrides", "vetoes": "forbids", "precedence": "order"}


def id_lists(own: OwnPack) -> list[tuple[Entry, Raw, str]]:
    """Each entry that lists rule ids, with the mapping and the key that hold them."""
    found = [(e, e.body, key) for section, key in ID_KEYS.items() for e in own.entries(section)]
    for entry in own.entries("conversations"):
        turns = (turn for turn in listed(entry.body.get("turns")) if isinstance(turn, dict))
        found += [(entry, turn, key) for turn in turns for key in ("fires", "silent")]
    return [(entry, holder, key) for entry, holder, key in found if key in holder]


class IdFollower:
    def __init__(self, own: OwnPack) -> None:
        self.own, self.old = own, own.old.of("rules")
        rules = [*own.new.of("rules").values(), *(entry.body for entry in own.entries("rules"))]
        self.present = [*own.new.of("rules"), *own.names("rules", "cards")]
        self.gone = sorted(self.old.keys() - own.new.of("rules").keys())
        self.labels = {str(label) for rule in rules for label in listed(rule.get("involves"))}

    def run(self) -> None:
        for entry, holder, key in id_lists(self.own):
            was = listed(holder[key])
            if not all(isinstance(pattern, str) for pattern in was):
                continue
            now = [name for pattern in was for name in self.followed(pattern, key)]
            if key == "forbids" and not is_set(entry.body, "amend"):
                now = [name for pattern in was for name in self.narrowed(entry, pattern)]
            if key == "overrides" and not entry.changes_builtin:
                shared = (n for name in was for n in sharers(self.own, name))
                now += (name for name in shared if name not in now)
            if now != was:
                holder[key] = list(dict.fromkeys(now))
                if key == "forbids" and not now and not entry.changes_builtin:
                    self.own.remove(entry)
                self.own.note(
                    entry.file, f"{entry.name}：{key} 里的规则已经合并或拆开，写上了接替它们的。"
                )

    def gone_ones(self, pattern: str) -> list[str]:
        """Those that an id, a pattern of ids or a label that has gone stood for."""
        involving = (n for n, rule in self.old.items() if pattern in rule.get("involves", ()))
        return [*matching(self.gone, pattern), *(() if pattern in self.labels else involving)]

    def narrowed(self, veto: Entry, pattern: str) -> list[str]:
        """An heir is forbidden only where the rule that it absorbed would have spoken."""
        own, gone = self.own, self.gone_ones(pattern)
        for name in gone:
            if (heir := successor(own, name)) and not matching([heir], pattern):
                fact = "原" + name.replace(".", "_")
                own.add("facts", fact, guard_of(self.old[name]))
                when = [*listed(veto.body.get("when")), f"有 {fact}"]
                body = guard_of(veto.body) | {"when": when, "forbids": [heir]}
                own.add("vetoes", f"{veto.name}（{name}）", body)
        return [pattern] if not gone or matching(self.present, pattern) else []

    def followed(self, pattern: str, key: str) -> list[str]:
        if not (gone := self.gone_ones(pattern)):
            return [pattern]
        kept = [pattern] if matching(self.present, pattern) else []
        if key == "silent" or (kept and key == "fires"):  # an heir has questions of its own
            return kept
        heirs = filter(None, (successor(self.own, name) for name in gone))
        return [*kept, *(heir for heir in heirs if not matching([heir], pattern))]
