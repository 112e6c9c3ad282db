"""Turn a change to a rule's wording into a change to the card that it has become."""

import re
from copy import deepcopy
from typing import Any

from kgbot.pack.files.amending import is_set
from kgbot.pack.model import DANGERS, PARTS
from kgbot.pack.upgrading.names import guard_of, names_in
from kgbot.pack.upgrading.own import Entry
from kgbot.pack.upgrading.rebasing import same, written_out
from kgbot.pack.upgrading.stock import Raw, is_card, listed

CARD_KEYS = ("urgency", "involves", "status", "act", "slots")  # that a rule has too
CASE_TEXTS = ("say", "add", "then_ask")
OPENING = re.compile(r"[^。！？；：}]+$")  # the words by which a card leads into an old sentence


def parts_of(rule: Raw) -> dict[str, str]:
    then = rule.get("then")
    parts = then.items() if isinstance(then, dict) else ()
    return {part: text for part, text in parts if text and isinstance(text, str)}


def variables_of(entry: Raw) -> set[str]:
    return set(variables) if isinstance(variables := entry.get("for"), dict) else set()


def text_of_rule(rule: Raw) -> str:
    if is_card(rule):
        cases = (case.get(key, "") for case in rule.get("cases", ()) for key in CASE_TEXTS)
        return "".join([rule["say"], *cases])
    return "".join(parts_of(rule).get(part, "") for part in PARTS)


def turns_of(rule: Raw) -> list[list[Any]]:
    """The turns of each example on which it fires."""
    examples = rule.get("examples")
    fires = listed(examples.get("fires")) if isinstance(examples, dict) else []
    return [listed(e.get("turns") if isinstance(e, dict) else e) for e in fires]


def written_anew(card: Raw, whole: Raw, gone: set[str]) -> Raw | None:
    """The clinic's whole text: as the card's, or as a case if it speaks of a variable."""
    if "asks" in whole:
        return None
    if "for" not in whole:
        return {"say": text_of_rule(whole)}
    case: Raw = {"for": whole["for"]}
    for key in ("when", "unless"):
        tests = ((test, names_in({key: test})) for test in listed(whole.get(key)))
        if kept := [t for t, read in tests if read & variables_of(whole) and not read & gone]:
            case[key] = kept
    if names_in(case) & gone:
        return None
    cases = card.get("cases", [])
    place = next((n for n, c in enumerate(cases) if "for" in c or not guard_of(c)), len(cases))
    return {"cases": [*cases[:place], case | {"say": text_of_rule(whole)}, *cases[place:]]}


def reworded(card: Raw, old: Raw, whole: Raw, gone: set[str]) -> Raw | None:
    """The keys of the card that must change for it to say the clinic's words, if it can."""
    was, now, variables = parts_of(old), parts_of(whole), variables_of(old)
    edited = deepcopy(card)
    for part in (part for part in was | now if was.get(part) != now.get(part)):
        text = now.get(part, "")
        places = [
            (holder, key)
            for holder in (edited, *edited.get("cases", ()))
            for key in CASE_TEXTS
            if part in was
            and was[part] in holder.get(key, "")
            and (text or holder[key] != was[part])
        ]
        read = variables & names_in({"say": text})
        if not places or any(read - variables_of(holder) for holder, _ in places):
            return written_anew(card, whole, gone)
        for holder, key in places:
            before, _, after = holder[key].partition(was[part])
            holder[key] = OPENING.sub("", before) + text + after
    return {key: value for key, value in edited.items() if value != card[key]}


def as_card(card: Raw, old: Raw, entry: Entry, gone: set[str]) -> Raw | None:
    """The amendment of the card that loses nothing of the clinic's rule, if there is one."""
    whole = written_out(old, entry.body)
    changed = {key for key in old | whole if not same(old.get(key), whole.get(key))}
    if changed - {"then", "title", "source", "examples", "overrides", "about", *CARD_KEYS}:
        return None
    if (
        whole.get("urgency") in DANGERS
        or not parts_of(whole)
        or parts_of(whole).keys() - set(PARTS)
    ):
        return None
    if (texts := reworded(card, old, whole, gone)) is None:
        return None
    if "say" in texts and "for" not in whole and not is_set(entry.body, "amend"):
        texts["say"] = text_of_rule(whole)
    labels = {key: whole[key] for key in CARD_KEYS if key in changed and key in whole}
    given: Raw = {key: entry.body[key] for key in ("source", "examples") if key in entry.body}
    asked = (turns[0] for rule in (old, whole) for turns in turns_of(rule) if len(turns) == 1)
    known = (card["question"], *card.get("wordings", ()))
    wordings = list(dict.fromkeys(t for t in asked if isinstance(t, str) and t not in known))
    more = {"wordings": wordings} if wordings else {}
    return {"id": entry.name, "amend": True, **texts, **labels, **more, **given}
