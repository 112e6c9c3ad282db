"""The simple forms: what they offer, and writing one into the draft."""

from fastapi import APIRouter, Response

from kgbot.authoring.editing.forms import Form, Name
from kgbot.authoring.editing.scribe import Scribe
from kgbot.authoring.plain.search import search
from kgbot.authoring.plain.sentences import amount
from kgbot.web.responses import json_response
from kgbot.web.workbench.desk import MyDesk, compiling

router = APIRouter(prefix="/forms")


@router.post("")
def submit_form(desk: MyDesk, form: Form) -> dict[str, str | int]:
    """Gives the place in the draft where the entry now stands."""
    scribe = Scribe(desk.files, desk.bot().pack)
    with compiling:
        form.write(scribe)
    desk.store_compiled(scribe.files)
    return {"path": scribe.path, "line": scribe.line}


@router.get("/thresholds")
def threshold_amounts(desk: MyDesk) -> dict[str, str]:
    return {name: amount(limit) for name, limit in desk.bot().pack.rulebook.thresholds.items()}


@router.get("/rules")
def rule_titles(desk: MyDesk) -> dict[str, str]:
    return {name: rule.title for name, rule in desk.bot().pack.rulebook.rules.items()}


@router.get("/concepts")
def concept_classes(desk: MyDesk, kind: Name | None = None) -> dict[str, str]:
    concepts = desk.bot().pack.ontology.concepts.values()
    return {c.name: "、".join(c.parents) for c in concepts if not kind or kind in c.lineage}


@router.get("/entry")
def describe_entry(desk: MyDesk, name: Name) -> Response:
    """The draft's rule or threshold of this name, as `kgbot show --json` gives it."""
    return json_response(search(desk.bot().pack, name))
