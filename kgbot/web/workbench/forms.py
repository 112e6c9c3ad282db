"""The simple forms: what they offer, and writing one into the draft."""

from fastapi import APIRouter, Response

from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.forms import Form, Name, Short, meanings_of
from kgbot.authoring.plain.search import id_of, search
from kgbot.authoring.plain.sentences import amount
from kgbot.authoring.plain.threshold_search import thresholds_like
from kgbot.dialogue.explain.why import is_clinics
from kgbot.dialogue.say.referral import CONTACT, HOURS, clinic_says
from kgbot.web.responses import json_response
from kgbot.web.workbench.open_draft import MyDraft, compiling

router = APIRouter(prefix="/forms")


@router.post("")
def submit_form(draft: MyDraft, form: Form) -> dict[str, str | int]:
    """Gives the place in the draft where the entry now stands."""
    writer = EntryWriter(draft.files, draft.bot().pack)
    with compiling:
        form.write(writer)
    draft.store_compiled(writer.files)
    return {"path": writer.path, "line": writer.line}


@router.get("/thresholds")
def threshold_amounts(draft: MyDraft, words: Short = "") -> dict[str, str]:
    return {limit.name: amount(limit) for limit in thresholds_like(draft.bot().pack, words)}


@router.get("/contact")
def contact_in_draft(draft: MyDraft) -> dict[str, str]:
    pack = draft.bot().pack
    return {"contact": clinic_says(pack, CONTACT), "hours": clinic_says(pack, HOURS)}


@router.get("/rules")
def rule_titles(draft: MyDraft) -> dict[str, str]:
    return {name: rule.title for name, rule in draft.bot().pack.rulebook.rules.items()}


@router.get("/concepts")
def concept_classes(draft: MyDraft, kind: Name | None = None) -> dict[str, str]:
    concepts = draft.bot().pack.ontology.concepts.values()
    return {c.name: "、".join(c.parents) for c in concepts if not kind or kind in c.lineage}


@router.get("/meanings")
def meaning_kinds(draft: MyDraft) -> dict[str, str]:
    """What a patient's words can be given to: the clinic's cards, and every concept."""
    rules = draft.bot().pack.rulebook.rules.values()
    cards = {r.title: "本机构的问答卡" for r in rules if r.card and is_clinics(r.where.file)}
    return cards | concept_classes(draft)


@router.get("/meaning")
def describe_meaning(draft: MyDraft, name: Name) -> Response:
    return json_response(meanings_of(draft.bot().pack, name))


@router.get("/entry")
def describe_entry(draft: MyDraft, name: Name) -> Response:
    """The draft's rule or threshold of this name or title, as `kgbot show --json` gives it."""
    pack = draft.bot().pack
    is_threshold = name in pack.rulebook.thresholds
    return json_response(search(pack, name if is_threshold else id_of(pack, name)))
