"""The pages. They hold no health data: each one's script asks the API, which decides who sees."""

import mimetypes
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from fastapi.templating import Jinja2Templates
from jinja2 import Environment, PackageLoader, StrictUndefined
from sqlalchemy import Connection

from kgbot.authoring.signing import standing, to_review
from kgbot.dialogue.say.wording import message
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack
from kgbot.records.talk.conversations import Owner, unread_turns
from kgbot.records.talk.guests import guest_lifetime
from kgbot.records.talk.questions import count_waiting
from kgbot.web.caller import csrf_token
from kgbot.web.dependencies import (
    CurrentBot,
    Number,
    Visitor,
    caller,
    current_bot,
    services,
    visitor,
)

AFTER_LOGIN = (
    "/profile",
    "/diary",
    "/summary",
    "/conversations",
    "/account",
    "/patients",
    "/attention",
    "/workbench",
)
OF_PERSON = re.compile(r"\?person=\w{1,20}\Z")
WORKBENCH_TAB = re.compile(r"/workbench/[a-z]+")

# Windows may list .js as plain text, and no browser would run such a module.
mimetypes.add_type("text/javascript", ".js")

router = APIRouter(include_in_schema=False)
assets = StaticFiles(directory=Path(__file__).with_name("static"))
templates = Jinja2Templates(
    env=Environment(
        loader=PackageLoader("kgbot.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
)


async def awaiting(request: Request, account: Visitor) -> int:
    """For the navigation: a patient's unread replies, or the clinic's waiting questions."""

    def count(db: Connection) -> int:
        if account and account.patient_id:
            return sum(map(len, unread_turns(db, Owner(account.patient_id)).values()))
        return count_waiting(db)

    return (account and await services(request).glance(count)) or 0


class Renderer:
    """Fills a template that extends base.html, for whoever is asking."""

    def __init__(
        self,
        request: Request,
        account: Visitor,
        bot: CurrentBot,
        awaiting: Annotated[int, Depends(awaiting)] = 0,
    ) -> None:
        self.awaiting = awaiting
        self.request, self.account, self.pack = request, account, bot.pack
        self.role = account.role if account else "guest"

    def show(self, template: str, **values: object) -> Response:
        common = {
            "account": self.account,
            "role": self.role,
            "csrf_token": csrf_token(caller(self.request).session),
            "reviewed": share_reviewed(self.pack),
            "patient": None,
            "awaiting": self.awaiting,
            "guest_days": guest_lifetime().days,
        }
        return templates.TemplateResponse(self.request, template, common | values)

    def to_login(self) -> Response:
        """A carer comes back to the same person's page."""
        person = self.request.query_params.get("person")
        onward = self.request.url.path + (f"?person={person}" if person else "")
        return RedirectResponse(f"/login?next={quote(onward)}", 303)

    def for_clinicians(self, template: str) -> Response:
        if self.account is None:
            return self.to_login()
        return self.show(template) if self.role == "clinician" else RedirectResponse("/", 303)

    def record(self, template: str, patient: int | None, **values: object) -> Response:
        """A patient's own record; for a clinician, the chosen patient's, to read only."""
        if self.role == "guest":
            return self.to_login()
        if self.role == "patient":
            return self.show(template, **values)
        if patient is None:
            return RedirectResponse("/patients", 303)
        return self.show(template, patient=patient, **values)


Page = Annotated[Renderer, Depends()]


async def missing_page(request: Request) -> Response:
    bot = await run_in_threadpool(current_bot, request)
    page = Renderer(request, await visitor(request), bot).show("missing.html")
    page.status_code = 404
    return page


@per_pack
def share_reviewed(pack: Pack) -> float:
    needed = to_review(pack)
    return len(standing(pack).intersection(needed)) / (len(needed) or 1)


def listed(pack: Pack, name: str) -> list[str]:
    """The items of a fixed message, which a pack may lack."""
    return message(pack, name).split() if name in pack.rulebook.messages else []


def meter_units(pack: Pack) -> list[str]:
    """The diary's own unit first."""
    scales = pack.ontology.concepts[diary.measure].scales if (diary := pack.record.diary) else ()
    return list(dict.fromkeys(scale.unit for scale in scales if scale.alone))


@router.get("/")
def chat(page: Page) -> Response:
    examples, offers = (listed(page.pack, name) for name in ("example_questions", "example_cases"))
    return page.show("chat.html", examples=examples, offers=offers)


@router.get("/login")
@router.get("/register")
def login(page: Page, next: str = "") -> Response:
    """Someone who has logged in is sent on, to one of our own pages only."""
    is_ours = OF_PERSON.sub("", next) in AFTER_LOGIN or WORKBENCH_TAB.fullmatch(next)
    onward = next if is_ours else ""
    if page.account:
        return RedirectResponse(onward or ("/patients" if page.role == "clinician" else "/"), 303)
    return page.show("login.html", is_new=page.request.url.path == "/register", onward=onward)


@router.get("/account")
def account(page: Page) -> Response:
    return page.show("account.html") if page.account else page.to_login()


@router.get("/patients")
def patients(page: Page) -> Response:
    return page.for_clinicians("patients.html")


@router.get("/attention")
def attention(page: Page) -> Response:
    return page.for_clinicians("attention.html")


@router.get("/profile")
def profile(page: Page, patient: Number | None = None) -> Response:
    return page.record("profile.html", patient)


@router.get("/diary")
def glucose_diary(page: Page, patient: Number | None = None) -> Response:
    return page.record("diary.html", patient, units=meter_units(page.pack))


@router.get("/conversations")
def conversations(page: Page, patient: Number | None = None) -> Response:
    return page.record("conversations.html", patient)


@router.get("/summary")
def summary(page: Page, patient: Number | None = None) -> Response:
    return page.record("summary.html", patient)
