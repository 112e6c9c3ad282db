"""The simple forms: what they offer, and writing one into the draft."""

from fastapi import APIRouter, Response

from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.forms import Form, Name
from kgbot.authoring.plain.search import search
from kgbot.authoring.plain.sentences import amount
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
def threshold_amounts(draft: MyDraft) -> dict[str, str]:
    return {name: amount(limit) for name, limit in draft.bot().pack.rulebook.thresholds.items()}


@router.get("/rules")
def rule_titles(draft: MyDraft) -> dict[str, str]:
    return {name: rule.title for name, rule in draft.bot().pack.rulebook.rules.items()}


@router.get("/concepts")
def concept_classes(draft: MyDraft, kind: Name | None = None) -> dict[str, str]:
    concepts = draft.bot().pack.ontology.concepts.values()
    return {c.name: "、".join(c.parents) for c in concepts if not kind or kind in c.lineage}


@router.get("/entry")
def describe_entry(draft: MyDraft, name: Name) -> Response:
    """The draft's rule or threshold of this name, as `kgbot show --json` gives it."""
    return json_response(search(draft.bot().pack, name))
