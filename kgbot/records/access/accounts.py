"""Accounts, their passwords and their sessions."""

import secrets
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from kgbot.records.errors import ConflictError, NotFoundError, RecordError, WrongPasswordError
from kgbot.records.names import NAME, digest, folded, valid_name
from kgbot.records.patients import Patient, insert_patient
from kgbot.records.tables import accounts, invitations, patients, sessions

Role = Literal["patient", "clinician"]

SESSION_LIFETIMES: dict[Role, timedelta] = {
    "patient": timedelta(days=30),
    "clinician": timedelta(hours=12),
}
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200

hasher = PasswordHasher()


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    role: Role
    patient_id: int | None  # a clinician has no record


FIELDS = (accounts.c.id, accounts.c.name, accounts.c.role, accounts.c.patient_id)
BY_SESSION = (
    select(*FIELDS)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"), sessions.c.expires > bindparam("now"))
)


def as_typed(password: str) -> bytes:
    """A Chinese keyboard may give the same keys at full width."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def hash_password(name: str, password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise RecordError(f"密码要有 {SHORTEST_PASSWORD} 到 {LONGEST_PASSWORD} 个字符")
    typed = folded(password)
    if typed == name or len(set(typed)) < 3 or typed in "01234567890 9876543210 password":
        raise RecordError("这个密码太容易猜到，请换一个")
    return hasher.hash(as_typed(password))


def add_account(
    connection: Connection, name: str, password: str, role: Role, record: Patient | None = None
) -> Account:
    """A patient gets a new record unless given one, so nobody gains a record by its name."""
    name = valid_name(name)
    values = {"name": name, "role": role, "password_hash": hash_password(name, password)}
    try:
        patient_id = record_for(connection, name, record) if role == "patient" else None
        statement = insert(accounts).values(patient_id=patient_id, created=datetime.now(UTC))
        return Account(*connection.execute(statement.returning(*FIELDS), values).one())
    except IntegrityError as error:
        raise ConflictError("这个名字已经有人用了，请换一个") from error


def record_for(connection: Connection, login: str, record: Patient | None) -> int:
    """A record goes by its login once it has one, and is no longer on offer."""
    if record is None:
        return insert_patient(connection, login).id
    connection.execute(update(patients).where(patients.c.id == record.id).values(name=login))
    connection.execute(delete(invitations).where(invitations.c.patient_id == record.id))
    return record.id


def list_accounts(connection: Connection) -> list[Account]:
    return [Account(*row) for row in connection.execute(select(*FIELDS).order_by(accounts.c.name))]


def get_account(connection: Connection, name: str) -> Account:
    row = connection.execute(select(*FIELDS).where(accounts.c.name == valid_name(name))).first()
    if row is None:
        raise NotFoundError(f"没有叫“{name}”的账号")
    return Account(*row)


def remove_account(connection: Connection, account: Account) -> None:
    """The login goes; a patient's record stays."""
    connection.execute(delete(accounts).where(accounts.c.id == account.id))


def verify_password(connection: Connection, name: str, password: str) -> Account:
    query = select(accounts.c.password_hash, *FIELDS).where(accounts.c.name == folded(name))
    row = connection.execute(query).first() if NAME.fullmatch(folded(name)) else None
    try:
        if row and hasher.verify(row[0], as_typed(password)):
            return Account(*row[1:])
        hasher.hash(as_typed(password))  # an unknown name takes as long as a wrong password
    except VerificationError:
        pass
    raise WrongPasswordError("名字或密码不对")


def set_password(connection: Connection, account: Account, password: str) -> None:
    """Also ends every session of the account."""
    statement = update(accounts).where(accounts.c.id == account.id)
    connection.execute(statement.values(password_hash=hash_password(account.name, password)))
    end_sessions(connection, account)


def start_session(connection: Connection, account: Account) -> str:
    """The token for the cookie. Only its hash is kept."""
    token, now = secrets.token_urlsafe(32), datetime.now(UTC)
    connection.execute(delete(sessions).where(sessions.c.expires < now))
    session = {"token_hash": digest(token), "expires": now + SESSION_LIFETIMES[account.role]}
    connection.execute(insert(sessions), {"account_id": account.id, **session})
    return token


def session_account(connection: Connection, token: str | None) -> Account | None:
    if not token:
        return None
    values = {"token_hash": digest(token), "now": datetime.now(UTC)}
    row = connection.execute(BY_SESSION, values).first()
    return Account(*row) if row else None


def end_session(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == digest(token)))


def end_sessions(connection: Connection, account: Account) -> None:
    connection.execute(delete(sessions).where(sessions.c.account_id == account.id))
