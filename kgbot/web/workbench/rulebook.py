"""Browse the live pack's rules and concepts. Search words go in the body."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from msgspec.structs import asdict
from pydantic import BaseModel, Field

from kgbot.authoring.knowledge.profile import UnknownNameError, describe
from kgbot.authoring.plain.describe import Describer, sources_of
from kgbot.authoring.plain.search import search
from kgbot.authoring.reviewing.plan import CLINICS, OTHER
from kgbot.authoring.signing import to_review
from kgbot.dialogue.explain.explanation import URGENCY_NAMES, VERIFICATION, review_record
from kgbot.dialogue.explain.why import is_clinics
from kgbot.pack.model import ROW, Pack, Rule, Urgency, Verification
from kgbot.records.errors import NotFoundError
from kgbot.records.review.inbox import count_firings
from kgbot.web.dependencies import CurrentBot, Db
from kgbot.web.responses import json_response

DOMAINS = {  # by the folder of a built-in rule's file
    "danger": "危险情况",
    "problems": "血糖与病情",
    "inquiry": "追问",
    "diet": "饮食",
    "treatment": "用药与检查",
    "exercise": "运动",
    "behaviour": "生活习惯",
    "record": "档案与日记",
    "consult": "完整答复",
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
    describer = Describer(bot.pack)
    rule = describer.rule(find_rule(bot.pack, rule_id))
    definitions = describer.definitions(rule.definitions)
    return json_response(asdict(rule) | {"definitions": definitions, "signed": str(rule.review)})


@router.post("/rules/search")
def search_rules(query: Words, bot: CurrentBot) -> Response:
    """As `kgbot show`, with the rules by id."""
    found = search(bot.pack, query.words.strip())
    return json_response(asdict(found) | {"rules": [rule.id for rule in found.rules]})


@router.post("/concepts/profile")
def describe_concept(query: Words, bot: CurrentBot) -> Response:
    """As `kgbot graph show`. An unknown name gets 404, with the nearest names as `near`."""
    try:
        profile = describe(bot.pack, query.words)
    except UnknownNameError as error:
        return JSONResponse({"detail": str(error), "near": error.near}, 404)
    ends = {end for link in profile.neighbours for end in (link.head, link.tail)}
    row = ROW + profile.name
    review = review_record(bot.pack, row) if row in to_review(bot.pack) else None
    concepts = ends & bot.pack.ontology.concepts.keys()
    return json_response(asdict(profile) | {"concepts": concepts, "review": review})
