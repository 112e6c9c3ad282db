"""What a route may ask for. Each one that gives personal data first checks who is asking."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import contextmanager_in_threadpool
from pydantic import Field
from sqlalchemy import Connection, Engine

from kgbot.bot import Bot
from kgbot.records.access.accounts import Account, session_account
from kgbot.records.patients import Patient, get_patient, log_access
from kgbot.records.talk.conversations import Owner
from kgbot.web.caller import Caller
from kgbot.web.services import Services

Number = Annotated[int, Field(ge=1, lt=2**31)]  # an id or a position that any database can hold
PERSON = r"^\w{1,20}$"  # 我, or a relative
PatientKey = Literal["me"] | Number  # `{patient}` in a route's path, or else `?patient=`


def services(request: Request) -> Services:
    shared: Services = request.app.state.services
    return shared


def caller(request: Request) -> Caller:
    known: Caller = request.state.caller
    return known


def request_line(request: Request) -> str:
    """What the access log records of a reading."""
    return f"{request.method} {request.url.path}"


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        yield connection
        connection.commit()


async def connection(request: Request) -> AsyncIterator[Connection]:
    """Commits before the response is sent, unless the route raises."""
    shared = services(request)
    async with shared.connections, contextmanager_in_threadpool(transaction(shared.engine)) as db:
        yield db


Db = Annotated[Connection, Depends(connection, scope="function")]


def current_bot(request: Request) -> Bot:
    return services(request).bots.current()


async def visitor(request: Request) -> Account | None:
    """For what must work while the database is down: then nobody is known."""
    if not (token := caller(request).session):
        return None
    return await services(request).glance(lambda db: session_account(db, token))


def owner(request: Request, db: Db) -> Owner:
    return caller(request).owner(session_account(db, caller(request).session))


def user(request: Request, db: Db) -> Account:
    if account := session_account(db, caller(request).session):
        return account
    raise HTTPException(401, "请先登录")


User = Annotated[Account, Depends(user)]


def clinician(account: User) -> Account:
    if account.role != "clinician":
        raise HTTPException(403, "只有医护人员的账号才能使用")
    return account


def own_record(account: User, patient: PatientKey = "me") -> Patient:
    if account.patient_id is None or patient not in ("me", account.patient_id):
        raise HTTPException(403, "这不是您的档案")
    return Patient(account.patient_id, account.name)


def readable_record(account: User, request: Request, db: Db, patient: PatientKey = "me") -> Patient:
    if account.role != "clinician" or patient == "me":
        return own_record(account, patient)
    record = get_patient(db, patient)
    log_access(db, account.name, record.id, request_line(request))
    return record


CurrentBot = Annotated[Bot, Depends(current_bot)]
Visitor = Annotated[Account | None, Depends(visitor)]
ChatOwner = Annotated[Owner, Depends(owner)]
Clinician = Annotated[Account, Depends(clinician)]
OwnRecord = Annotated[Patient, Depends(own_record)]
ReadableRecord = Annotated[Patient, Depends(readable_record)]
