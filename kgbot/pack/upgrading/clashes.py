"""Names and words that were the clinic's own, and that the built-in pack has since taken."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from unicodedata import normalize

from kgbot.pack.files.draft import ENTRY_SECTIONS, LISTED
from kgbot.pack.patterns import PatternError, is_word, parse_pattern
from kgbot.pack.upgrading.ids import id_lists
from kgbot.pack.upgrading.names import Renaming
from kgbot.pack.upgrading.own import Entry, OwnPack
from kgbot.pack.upgrading.stock import NAMED, Raw, Stock, inherited, lineage, listed

LOCAL = "本机构"
UNREFERRED = ("tables", "vetoes", "precedence", "conversations", "routes")


def free_name(name: str, taken: set[str]) -> str:
    stem = f"{name}.local" if name.isascii() and "." in name else LOCAL + name
    return next(new for n in count(1) if (new := f"{stem}{n if n > 1 else ''}") not in taken)


def rename_taken(own: OwnPack) -> None:
    """Built-in rules rely on their own meaning of a name, so the clinic's moves aside."""
    concepts = own.concepts()
    taken, names = own.new.names() - own.old.names(), dict[str, str]()
    in_use = own.new.names() | own.names(*NAMED)
    for entry in own.entries(*NAMED, "tables"):
        defined = listed(entry.body.get("gives")) if entry.section == "tables" else [entry.name]
        for name in () if entry.changes_builtin else taken.intersection(map(str, defined)):
            if entry.section == "concepts" and is_same_thing(own, concepts, name):
                join_concept(own, entry)
                continue
            names[name] = free_name(name, in_use)
            own.note(entry.file, f"“{name}”：内置的也用了这个名称，您的改叫“{names[name]}”。")
            if entry.section == "concepts" and is_named(concepts, name):
                entry.body["named"] = False
                own.add_words("words", name, [name])
    lists = renamed_lists(own)
    if names or lists:
        in_brackets = names | lists
        renaming = Renaming(lambda n: names.get(n, n), lambda n: in_brackets.get(n, n))
        own.data = {file: renaming.document(data) for file, data in own.data.items()}
    rename_entries(own)


def is_same_thing(own: OwnPack, concepts: dict[str, Raw], name: str) -> bool:
    builtin = own.new.of("concepts")
    if name not in builtin:
        return False
    ours = {entry.name: entry.body for entry in own.entries("concepts") if entry.name == name}
    roles = {inherited(known, name, "role") for known in (concepts | ours, builtin)}
    return len(roles) == 1 and roles.isdisjoint(("signal", "aspect"))


def is_named(concepts: dict[str, Raw], name: str) -> bool:
    return inherited(concepts, name, "named") != "false" and "role" not in concepts[name]


def join_concept(own: OwnPack, entry: Entry) -> None:
    builtin = own.new.of("concepts")
    classes = lineage(builtin, entry.name)
    parents = [name for name in listed(entry.body.get("is")) if name not in classes]
    entry.become({"amend": True, **entry.body, "is": parents + builtin[entry.name].get("is", [])})
    own.note(entry.file, f"“{entry.name}”：内置的现在也有；两条合成一条，您写的各项优先。")


def renamed_lists(own: OwnPack) -> dict[str, str]:
    new = own.new.words_of("lists")
    taken, names = new.keys() - own.old.words_of("lists").keys(), dict[str, str]()
    for file, lists in own.mappings("lists"):
        for name in sorted(taken & lists.keys()):
            names[name] = free_name(name, set(new))
            lists[names[name]] = lists.pop(name)
            own.note(file, f"词表“{name}”：内置的也用了这个名称，您的改叫“{names[name]}”。")
    return names


def rename_entries(own: OwnPack) -> None:
    """Those whose names no condition reads."""
    for entry in own.entries(*(s for s in ENTRY_SECTIONS if s not in (*NAMED, "cards"))):
        name, section, new = entry.name, entry.section, own.new.of(entry.section)
        if entry.changes_builtin or name not in new or name in own.old.of(section):
            continue
        if section not in (*LISTED, *UNREFERRED):
            entry.become({"amend": True, **entry.body})
            own.note(entry.file, f"“{name}”：内置的现在也有；两条合成一条，您写的各项优先。")
            continue
        renamed = free_name(name, new.keys() | own.names(section))
        own.note(entry.file, f"“{name}”：内置的也用了这个名称，您的改叫“{renamed}”。")
        holders = [(body, section) for _, body in own.mappings("disable") if section in body]
        if section in LISTED:
            entry.body["id"] = renamed
            holders += [(holder, key) for _, holder, key in id_lists(own)]
        else:
            own.data[entry.file][section][renamed] = own.data[entry.file][section].pop(name)
        for holder, key in holders:
            if name in listed(holder[key]):
                holder[key] = [renamed if other == name else other for other in listed(holder[key])]
    for file, characters in own.mappings("characters"):
        for name in own.new.of("characters").keys() - own.old.of("characters").keys():
            if isinstance(characters.get(name), str):
                characters[name] = {"override": True, "text": characters[name]}
                own.note(file, f"“{name}”：内置的现在也有，仍用您写的。")


def folded(text: str) -> str:
    return normalize("NFKC", text).lower()


def spellings(text: str) -> set[str]:
    """The plain words that a pattern stands for."""
    with suppress(PatternError):
        alone = (steps[0] for steps in parse_pattern(text, folded) if len(steps) == 1)
        return {s for step in alone if all(map(is_word, step.symbols)) for s in step.symbols}
    return set()


def whole_names(stock: Stock) -> dict[str, list[tuple[str, str | None]]]:
    """Each spelling, with its concept and its pattern; None stands for the concept's own name."""
    concepts, found = stock.of("concepts"), dict[str, list[tuple[str, str | None]]]()
    for name in concepts:
        if inherited(concepts, name, "whole") == "true":
            found.setdefault(folded(name), []).append((name, None))
            for text in stock.words_of("words").get(name, ()):
                for spelling in spellings(text):
                    found.setdefault(spelling, []).append((name, text))
    return found


def own_names(own: OwnPack) -> Iterator[tuple[str, str, str]]:
    """The file, concept and spelling of each whole name that the clinic has given."""
    concepts = own.concepts()
    given = [
        (entry.file, entry.name, entry.name)
        for entry in own.entries("concepts")
        if not entry.changes_builtin and is_named(concepts, entry.name)
    ]
    for file, words in own.mappings("words"):
        given += [(file, name, text) for name, texts in words.items() for text in listed(texts)]
    for file, name, text in given:
        if isinstance(text, str) and inherited(concepts, name, "whole") == "true":
            yield from ((file, name, spelling) for spelling in sorted(spellings(text)))


def settle_words(own: OwnPack) -> None:
    """A word keeps the meaning that the clinic gave it, and one that it disabled stays so."""
    withdrawn: dict[tuple[str, str], set[str]] = {}  # by concept and pattern
    claims = list(own_names(own))
    was, now = (whole_names(stock) if claims else {} for stock in (own.old, own.new))
    for file, name, spelling in claims:
        for other, text in now.get(spelling, ()):
            if other == name or other in (owner for owner, _ in was.get(spelling, ())):
                continue
            if text:
                withdrawn.setdefault((other, text), set()).add(spelling)
            else:
                unname(own, other)
            own.note(file, f"“{spelling}”：内置的现在用它指“{other}”；仍按您写的指“{name}”。")
    for text, file in own.disabled("words").items():
        owners = [name for name, texts in own.old.words_of("words").items() if text in texts]
        own.disabled_words.add(text)
        if owners and not any(text in texts for texts in own.new.words_of("words").values()):
            own.forget_disabled("words", text)
            own.note(file, f"说法“{text}”：内置的已经没有这样写的一条，不能再停用，请核对。")
            for name in owners:
                for heir in own.new.words_of("words").get(name, ()):
                    if shared := spellings(heir) & spellings(text):
                        withdrawn.setdefault((name, heir), set()).update(shared)
    for (name, text), lost in withdrawn.items():
        own.add_words("disable", "words", [text])
        own.add_words("words", name, sorted(spellings(text) - lost))


def unname(own: OwnPack, name: str) -> None:
    amendments = (entry for entry in own.entries("concepts") if entry.name == name)
    entry = next(amendments, None) or own.add("concepts", name, {"amend": True})
    entry.body["named"] = False
