"""Browse the live pack's rules and concepts, and sign a review. Search words go in the body."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from msgspec.structs import asdict
from pydantic import BaseModel, Field

from kgbot.authoring.knowledge.profile import UnknownNameError, describe
from kgbot.authoring.plain.describe import Describer, sources_of
from kgbot.authoring.plain.search import search
from kgbot.authoring.signing import review_file
from kgbot.dialogue.explain.explanation import URGENCY_NAMES, VERIFICATION, review_record
from kgbot.dialogue.explain.why import is_clinics
from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.model import Pack, Rule, Urgency, Verification
from kgbot.records.errors import ConflictError, NotFoundError
from kgbot.records.health.entries import local_zone
from kgbot.records.review.inbox import count_firings
from kgbot.web.dependencies import CurrentBot, Db
from kgbot.web.responses import json_response
from kgbot.web.workbench.open_draft import MyDraft

CLINICS, OTHER = "本机构的", "其他"
DOMAINS = {  # by the folder of a built-in rule's file
    "danger": "危险情况",
    "problems": "血糖与病情",
    "inquiry": "追问",
    "diet": "饮食",
    "treatment": "用药与检查",
    "exercise": "运动",
    "behaviour": "生活习惯",
    "record": "档案与日记",
}
WEAKEST_FIRST: tuple[Verification, ...] = ("unverified", "second_hand", "confirmed", "convention")

router = APIRouter()


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    is_card: bool
    domain: str
    urgency: Urgency
    verification: Verification  # of its weakest source
    review: str
    fired: int


class Words(BaseModel):
    words: str = Field(max_length=200, pattern=r"\S")


class Signature(BaseModel):
    rule: str
    fingerprint: str = Field(description="Of the rule as it was read.")


def domain_of(rule: Rule) -> str:
    file = rule.where.file
    return CLINICS if is_clinics(file) else DOMAINS.get(file.split("/")[1], OTHER)


def weakest_source(pack: Pack, rule: Rule) -> Verification:
    statuses = {pack.ontology.sources[source].status for source in sources_of(rule)}
    return next((status for status in WEAKEST_FIRST if status in statuses), "unverified")


def find_rule(pack: Pack, rule_id: str) -> Rule:
    if rule_id not in pack.reviewable:
        raise NotFoundError("正在使用的知识包里没有这条规则：它可能已经停用，或者还在草稿里。")
    return pack.reviewable[rule_id]


def fingerprint(pack: Pack, rule: Rule) -> str:
    return Dependencies(pack.rulebook, pack.record).fingerprint(rule)


@router.get("/rules")
def list_rules(db: Db, bot: CurrentBot) -> Response:
    """Every rule in brief, with the number of logged replies that it spoke in."""
    pack, fired = bot.pack, count_firings(db)
    rules = [
        Listed(
            rule.id,
            rule.title,
            rule.card is not None,
            domain_of(rule),
            rule.urgency,
            weakest_source(pack, rule),
            review_record(pack, rule.id).status,
            fired.get(rule.id, 0),
        )
        for rule in pack.reviewable.values()
    ]
    names = {"urgencies": URGENCY_NAMES, "verifications": VERIFICATION}
    return json_response({"rules": rules, "domains": [CLINICS, *DOMAINS.values(), OTHER], **names})


@router.get("/rules/description")
def describe_rule(bot: CurrentBot, rule_id: Annotated[str, Query(alias="id")]) -> Response:
    """A rule in plain Chinese, with the derived facts and tables that it reads."""
    describer, columns = Describer(bot.pack), bot.pack.rulebook.columns
    rule = describer.rule(find_rule(bot.pack, rule_id))
    read = {columns[name].name if name in columns else name for name in rule.definitions}
    definitions = [one for one in (*describer.facts(), *describer.rows()) if one.name in read]
    return json_response(asdict(rule) | {"definitions": definitions, "signed": str(rule.review)})


@router.post("/rules/search")
def search_rules(query: Words, bot: CurrentBot) -> Response:
    """As `kgbot show`, with the rules by id."""
    found = search(bot.pack, query.words.strip())
    return json_response(asdict(found) | {"rules": [rule.id for rule in found.rules]})


@router.get("/rules/reviews")
def reviews_in_draft(draft: MyDraft) -> list[str]:
    """The rules whose review in your draft is still to be published."""
    live = draft.live_bot().pack.assurance.reviews
    drafted = draft.bot().pack.assurance.reviews.items()
    return [rule for rule, review in drafted if not review.lapsed and review != live.get(rule)]


@router.post("/rules/reviews", status_code=204)
def review(signature: Signature, draft: MyDraft) -> None:
    """Record in your draft that you have reviewed this rule as it is now in force."""
    pack = draft.live_bot().pack
    rule = find_rule(pack, signature.rule)
    if fingerprint(pack, rule) != signature.fingerprint:
        raise ConflictError("这条规则刚被改过，请刷新页面，看过新的内容再审核。")
    drafted = draft.bot().pack
    edited = drafted.reviewable.get(rule.id)
    if not edited or fingerprint(drafted, edited) != signature.fingerprint:
        raise ConflictError("您的草稿改动了这条规则或它用到的界值。请先发布，再来审核。")
    draft.add(review_file(pack, [rule.id], draft.clinician, datetime.now(local_zone()).date()))


@router.post("/concepts/profile")
def describe_concept(query: Words, bot: CurrentBot) -> Response:
    """As `kgbot graph show`. An unknown name gets 404, with the nearest names as `near`."""
    try:
        profile = describe(bot.pack, query.words)
    except UnknownNameError as error:
        return JSONResponse({"detail": str(error), "near": error.near}, 404)
    ends = {end for link in profile.neighbours for end in (link.head, link.tail)}
    return json_response(asdict(profile) | {"concepts": ends & bot.pack.ontology.concepts.keys()})
