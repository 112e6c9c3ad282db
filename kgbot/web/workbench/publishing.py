"""Rehearse a draft or an earlier version, publish it, and read the history."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import BaseModel, StringConstraints

from kgbot.authoring.editing.conflicts import Choices, MergeError
from kgbot.authoring.editing.files import changes_between
from kgbot.authoring.testing import acceptance
from kgbot.records.errors import ConflictError, RecordError
from kgbot.records.packs import rehearsals, versions
from kgbot.records.packs.publishing import Proposal
from kgbot.web.dependencies import Db, services
from kgbot.web.responses import json_response
from kgbot.web.workbench.editing import Chosen, VersionNumber, zip_response
from kgbot.web.workbench.open_draft import MyDraft

Reason = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=500, pattern=r"^[^\x00]+$")
]
RehearsalId = Annotated[str, Path(max_length=64)]
Clashes = Annotated[str, Query(max_length=8000, description="Ids, with commas between them.")]

router = APIRouter()


def proposal_of(
    mine: MyDraft,
    restore: VersionNumber | None = None,
    undo: VersionNumber | None = None,
    revert: Clashes = "",
    keep: Clashes = "",
) -> Proposal:
    """Of the clashes that an `undo` meets, `revert` those later changes too and `keep` these."""
    if restore is not None and undo is not None:
        raise RecordError("恢复和撤回不能同时进行")
    choices: Choices = {
        key: "mine" if key in revert else "theirs" for key in f"{revert},{keep}".split(",")
    }
    return Proposal(mine, restore, undo, choices)


Proposed = Annotated[Proposal, Depends(proposal_of)]


class Reasoned(BaseModel):
    reason: Reason


class Publication(Reasoned):
    rehearsal: str
    confirmed: list[str] = []  # the rehearsal's `risks`, word for word


@router.get("/proposal")
def read_proposal(proposal: Proposed) -> Response:
    """What publishing your draft, or restoring or undoing a version, would change in the files."""
    changes = [] if proposal.obstacle else changes_between(proposal.newest.files, proposal.files)
    going_back = {"undone": proposal.undone(), "clashes": proposal.clashes}
    return json_response({"obstacle": proposal.obstacle, "files": changes, **going_back})


@router.post("/proposal/draft", status_code=204)
def take_into_draft(proposal: Proposed, chosen: Chosen) -> None:
    """Merge a restoring or undoing into your draft, to mend what keeps it from being published."""
    if proposal.clashes:
        raise MergeError(proposal.clashes)
    proposal.draft.take_in(proposal.files, chosen.choices)


@router.post("/rehearsals", status_code=202)
def start_rehearsal(request: Request, proposal: Proposed) -> dict[str, str]:
    """Check, test, and replay the logged conversations, in the background."""
    from kgbot.records.packs import rehearsing  # the checker's libraries are slow to import

    key = proposal.begin_rehearsal()
    rehearsing.launch(services(request).engine, key, proposal.newest.files, proposal.files)
    return {"id": key}


@router.get("/rehearsals/current")
def read_rehearsal(proposal: Proposed) -> Response:
    """Its progress, then its findings; null if these files have not been rehearsed."""
    return json_response(proposal.rehearsal())


@router.get("/rehearsals/{rehearsal}/changes")
def read_changed_replies(
    proposal: Proposed, rehearsal: RehearsalId, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Response:
    """Twenty at a time, lowered urgency first. Nothing can be published before this is read."""
    found, account = proposal.rehearsed(rehearsal), proposal.draft.account
    return json_response(rehearsals.show_changes(proposal.connection, account, found, skip))


@router.post("/rehearsals/{rehearsal}/acceptance", status_code=204)
def accept_failures(mine: MyDraft, rehearsal: RehearsalId, reasoned: Reasoned) -> None:
    """As `kgbot test --accept`: record in the draft that the changed replies are intended."""
    findings = Proposal(mine, None).rehearsed(rehearsal).findings
    tests = findings.tests if findings else None
    if not (files := tests and acceptance(tests, reasoned.reason, date.today())):
        raise ConflictError("没有可以确认的回复。")
    mine.add(files)


@router.post("/versions", status_code=201)
def publish(proposal: Proposed, publication: Publication) -> dict[str, int]:
    number = proposal.publish(publication.rehearsal, publication.reason, publication.confirmed)
    return {"number": number}


@router.get("/versions")
def list_versions(db: Db) -> list[versions.Heading]:
    """Newest first."""
    return versions.history(db)


@router.get("/versions/{number}")
def read_version(db: Db, number: VersionNumber) -> Response:
    """How its files differ from those of the version before."""
    version, before = versions.get_version(db, number), versions.find_version(db, number - 1)
    return json_response(changes_between(before.files if before else {}, version.files))


@router.get("/versions/{number}/zip")
def download_version(db: Db, number: VersionNumber) -> Response:
    return zip_response(versions.get_version(db, number).files, f"version-{number}", number)
