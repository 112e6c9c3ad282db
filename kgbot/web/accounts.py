"""The account API: registering, logging in and out, passwords, and erasing."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field, StrictBool
from sqlalchemy import Connection

from kgbot.records import patients
from kgbot.records.access import accounts, invitations
from kgbot.records.access.accounts import SESSION_LIFETIMES, Account, Role
from kgbot.records.access.adoption import adopt
from kgbot.records.access.attempts import authenticate, count_attempt
from kgbot.records.errors import WrongPasswordError
from kgbot.records.patients import Access, ListedPatient, Patient
from kgbot.web.caller import GUEST_COOKIE, SESSION_COOKIE, csrf_token, set_cookie
from kgbot.web.dependencies import (
    Clinician,
    Db,
    OwnRecord,
    ReadableRecord,
    User,
    Visitor,
    caller,
    current_bot,
    services,
)
from kgbot.web.services import succeeds_soon

router = APIRouter(prefix="/api", tags=["accounts"])


class Password(BaseModel):
    password: str


class Credentials(Password):
    name: str
    keep_chats: StrictBool = Field(
        False, description="Take this browser's guest conversations into the patient's record."
    )


class Registration(Credentials):
    invitation: str = Field("", description="A code from the clinic, which brings its record.")


class Invitation(BaseModel):
    invitation: str


class PasswordChange(Password):
    new_password: str


@dataclass(frozen=True)
class Me:
    name: str | None
    role: Role | Literal["guest"]
    patient: int | None
    csrf_token: str  # for the X-CSRF-Token header of every request but a GET


def describe(account: Account | None, session: str | None) -> Me:
    if account is None:
        return Me(None, "guest", None, csrf_token(session))
    return Me(account.name, account.role, account.patient_id, csrf_token(session))


def leave(request: Request, response: Response, db: Connection) -> None:
    """Nothing that this browser could see is left for its next user."""
    if session := caller(request).session:
        accounts.end_session(db, session)
    drop_cookies(request, response)


def drop_cookies(request: Request, response: Response) -> None:
    for cookie in (SESSION_COOKIE, GUEST_COOKIE):
        set_cookie(request, response, cookie, "", seconds=0)


def enter(request: Request, response: Response, db: Connection, account: Account) -> Me:
    if previous := caller(request).session:
        accounts.end_session(db, previous)
    session = accounts.start_session(db, account)
    lifetime = int(SESSION_LIFETIMES[account.role].total_seconds())
    set_cookie(request, response, SESSION_COOKIE, session, lifetime)
    return describe(account, session)


def welcome(
    given: Credentials, request: Request, response: Response, db: Connection, account: Account
) -> Me:
    me = enter(request, response, db, account)
    if given.keep_chats and account.patient_id:
        adopt(db, current_bot(request), caller(request).owner(None), account.patient_id)
    return me


def confirm(request: Request, db: Connection, name: str, password: str) -> None:
    try:
        authenticate(db, caller(request).address, name, password)
    except WrongPasswordError:
        raise HTTPException(403, "密码不对") from None


@router.get("/me")
async def who_am_i(request: Request, account: Visitor) -> Me:
    """Send `csrf_token` as the X-CSRF-Token header with every request but a GET."""
    return describe(account, caller(request).session)


@router.post("/register", status_code=201)
def register(given: Registration, request: Request, response: Response, db: Db) -> Me:
    """Open a patient's account, and log in."""
    count_attempt(db, caller(request).address)
    record = invitations.redeem(db, given.invitation) if given.invitation.strip() else None
    account = accounts.add_account(db, given.name, given.password, "patient", record)
    return welcome(given, request, response, db, account)


@router.post("/login")
def log_in(given: Credentials, request: Request, response: Response, db: Db) -> Me:
    account = authenticate(db, caller(request).address, given.name, given.password)
    return welcome(given, request, response, db, account)


@router.post("/logout", status_code=204)
async def log_out(request: Request, response: Response) -> None:
    """This browser is logged out whatever has become of the database."""
    if session := caller(request).session:
        await succeeds_soon(services(request).end_session(session))
    drop_cookies(request, response)


@router.delete("/me/sessions", status_code=204)
def log_out_everywhere(account: User, request: Request, response: Response, db: Db) -> None:
    accounts.end_sessions(db, account)
    leave(request, response, db)


@router.put("/me/password")
def change_password(
    given: PasswordChange, account: User, request: Request, response: Response, db: Db
) -> Me:
    """Logs out every other browser, and gives this one a new session."""
    confirm(request, db, account.name, given.password)
    accounts.set_password(db, account, given.new_password)
    return enter(request, response, db, account)


@router.post("/me/invitation")
def accept_invitation(
    given: Invitation, record: OwnRecord, request: Request, db: Db
) -> dict[str, str]:
    """Bring the record that the clinic keeps of you into your own, for good."""
    count_attempt(db, caller(request).address, record.name)
    return {"clinic_name": invitations.accept(db, given.invitation, record)}


@router.get("/patients")
def list_patients(_: Clinician, db: Db) -> list[ListedPatient]:
    return patients.list_patients(db)


@router.get("/patients/{patient}")
def read_patient(record: ReadableRecord) -> Patient:
    return record


@router.get("/patients/{patient}/access-log")
def read_access_log(record: OwnRecord, db: Db) -> list[Access]:
    """Which clinicians have read your record, newest first."""
    return patients.accesses(db, record)


@router.post("/patients/{patient}/erase", status_code=204)
def erase(record: OwnRecord, given: Password, request: Request, response: Response, db: Db) -> None:
    """Remove your account, record and conversations for good, with this browser's as a guest."""
    confirm(request, db, record.name, given.password)
    leave(request, response, db)
    patients.erase_patient(db, record, caller(request).owner(None))
