"""The review plan, the entries of one of its groups, and signing them into one's draft."""

from datetime import datetime

from fastapi import APIRouter, Response
from msgspec.structs import asdict
from pydantic import BaseModel, Field

from kgbot.authoring.plain.describe import Describer
from kgbot.authoring.reviewing.plan import Planner
from kgbot.authoring.signing import fingerprints, review_file, standing, title_of
from kgbot.pack.model import Rule
from kgbot.records.errors import ConflictError, NotFoundError
from kgbot.records.health.entries import local_zone
from kgbot.records.review.spoken import logged_usage
from kgbot.web.dependencies import CurrentBot, Db
from kgbot.web.responses import json_response
from kgbot.web.workbench.open_draft import MyDraft

MOST_ENTRIES = 1000
GONE = "正在使用的知识包里没有这一条：它可能已经停用，或者还在草稿里。请刷新页面。"

router = APIRouter()


class Signature(BaseModel):
    rule: str
    fingerprint: str = Field(description="Of the rule as it was read.")


class Signatures(BaseModel):
    """Each rule's or row's id, and its fingerprint as it was read."""

    entries: dict[str, str] = Field(min_length=1, max_length=MOST_ENTRIES)


class Wanted(BaseModel):
    entries: list[str] = Field(max_length=MOST_ENTRIES)
    definitions: list[str] = Field([], max_length=MOST_ENTRIES)


@router.get("/review/plan")
def read_plan(db: Db, draft: MyDraft) -> Response:
    """Of the live pack. The signatures that wait in your draft are counted in."""
    pack, drafted = draft.live_bot().pack, reviews_in_draft(draft)
    signed = standing(pack).union(drafted)
    planner = Planner(pack, logged_usage(db, pack))
    extras = {"drafted": drafted, "use": planner.use}
    return json_response(asdict(planner.plan(signed)) | extras)


@router.post("/review/entries")
def describe_entries(wanted: Wanted, bot: CurrentBot) -> Response:
    """Rules and rows in plain Chinese, and the definitions that are to be read with them."""
    describer, known = Describer(bot.pack), bot.pack.signable
    if not known.keys() >= set(wanted.entries):
        raise NotFoundError(GONE)

    def described(name: str) -> object:
        if not isinstance(entry := known[name], Rule):
            return describer.concept(entry)
        rule = describer.rule(entry)
        return asdict(rule) | {"definitions": describer.definitions(rule.definitions)}

    entries = list(map(described, wanted.entries))
    return json_response(
        {"entries": entries, "definitions": describer.definitions(wanted.definitions)}
    )


@router.post("/review/signatures", status_code=204)
def sign(signatures: Signatures, draft: MyDraft) -> None:
    """Record in your draft that you have reviewed these as they are now in force: all, or none."""
    pack, read = draft.live_bot().pack, signatures.entries
    live, drafted = fingerprints(pack, read), fingerprints(draft.bot().pack, read)
    for name, fingerprint in read.items():
        if name not in live:
            raise NotFoundError(GONE)
        title = title_of(pack.signable[name])
        if live[name] != fingerprint:
            raise ConflictError(f"“{title}”刚被改过，请刷新页面，看过新的内容再审核。")
        if drafted.get(name) != fingerprint:
            raise ConflictError(f"您的草稿改动了“{title}”或它用到的界值。请先发布，再来审核它。")
    draft.add(review_file(pack, read, draft.clinician, datetime.now(local_zone()).date()))


@router.post("/rules/reviews", status_code=204)
def review(signature: Signature, draft: MyDraft) -> None:
    """Sign one rule."""
    sign(Signatures(entries={signature.rule: signature.fingerprint}), draft)


@router.get("/rules/reviews")
def reviews_in_draft(draft: MyDraft) -> list[str]:
    """The rules and rows whose review in your draft is still to be published."""
    live = draft.live_bot().pack.assurance.reviews
    drafted = draft.bot().pack.assurance.reviews.items()
    return [name for name, review in drafted if not review.lapsed and review != live.get(name)]
