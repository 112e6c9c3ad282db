"""Say how to reach a person: on request, after a complaint, or at the second miss in a row."""

from typing import Literal

from kgbot.dialogue.say.wording import message
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.pack.model import Pack

# Which message holds the question for the person. It is empty if the reply refers to nobody.
Referral = Literal["", "this", "earlier"]

CONTACT, HOURS = "clinic_contact", "clinic_hours"  # messages that only a clinic's pack has


def clinic_says(pack: Pack, name: str) -> str:
    return message(pack, name) if name in pack.rulebook.messages else ""


def whom_to_ask(pack: Pack) -> str:
    contact, hours = (clinic_says(pack, name).rstrip("。") for name in (CONTACT, HOURS))
    if not contact:
        return message(pack, "ask_elsewhere")
    opening = message(pack, "ask_clinic", 原话=contact)
    return opening + (message(pack, "ask_clinic_when", 原话=hours) if hours else "")


def referral(pack: Pack, parsed: Parsed, is_answered: bool, missed_twice: bool) -> Referral:
    settings = pack.settings
    told = {name for m in parsed.mentions if m.status == "present" for name in m.concept.lineage}
    if settings.person_request in told or (settings.complaint in told and not is_answered):
        has_subject = any(m.amount or m.concept.role in ASKABLE for m in parsed.mentions)
        return "this" if has_subject else "earlier"
    if missed_twice:
        return "earlier" if settings.rejection in told else "this"
    return ""
