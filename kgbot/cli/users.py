"""Commands that manage accounts."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from kgbot.cli.common import fail
from kgbot.cli.storage import DbOption, connected

user = typer.Typer(help="Manage the accounts of clinicians and patients.")

Name = Annotated[str, typer.Argument(help="The name to log in with.")]


class Role(StrEnum):
    clinician = "clinician"
    patient = "patient"


def read_password() -> str:
    """Never an argument, which other users and the shell's history would see."""
    if sys.stdin.isatty():
        return str(typer.prompt("密码", hide_input=True, confirmation_prompt="再输一遍", err=True))
    return sys.stdin.readline().rstrip("\r\n")


@user.command()
def add(
    name: Name,
    role: Annotated[
        Role, typer.Option(help="A patient gets the record of that name.")
    ] = Role.clinician,
    db: DbOption = None,
) -> None:
    """Make an account. The password is asked for, or read from standard input."""
    from kgbot.records.access.accounts import add_account
    from kgbot.records.patients import add_patient, find_clinic_record, find_patient

    with connected(db) as connection:
        record = None
        if role is Role.patient:
            known = find_clinic_record(connection, name) or find_patient(connection, name)
            record = known or add_patient(connection, name)
        account = add_account(connection, name, read_password(), role.value, record)
    typer.echo(f"已建立{'患者' if account.patient_id else '医护'}账号 {account.name}")


@user.command("list")
def list_users(db: DbOption = None) -> None:
    """List the accounts and their roles."""
    from kgbot.records.access.accounts import list_accounts

    with connected(db) as connection:
        for account in list_accounts(connection):
            typer.echo(f"{account.name}\t{account.role}")


@user.command()
def password(name: Name, db: DbOption = None) -> None:
    """Set a new password, end the account's sessions and lift its login limit."""
    from kgbot.records.access.accounts import get_account, set_password
    from kgbot.records.access.attempts import forget_attempts

    with connected(db) as connection:
        account = get_account(connection, name)
        set_password(connection, account, read_password())
        forget_attempts(connection, account.name)
    typer.echo(f"已更换 {account.name} 的密码")


@user.command()
def logout(name: Name, db: DbOption = None) -> None:
    """End every session of an account."""
    from kgbot.records.access.accounts import end_sessions, get_account

    with connected(db) as connection:
        end_sessions(connection, account := get_account(connection, name))
    typer.echo(f"{account.name} 已在所有设备上退出")


@user.command()
def remove(name: Name, db: DbOption = None) -> None:
    """Remove a login. A patient's record stays until `kgbot record erase`."""
    from kgbot.records.access.accounts import get_account, remove_account

    with connected(db) as connection:
        remove_account(connection, account := get_account(connection, name))
    typer.echo(f"已删除账号 {account.name}" + ("，档案还在" if account.patient_id else ""))


@user.command()
def log(
    patient: Annotated[str | None, typer.Option(metavar="NAME", help="Only this record.")] = None,
    db: DbOption = None,
) -> None:
    """Show which clinician read which record, newest first."""
    from kgbot.records.patients import accesses, find_patient

    with connected(db) as connection:
        record = find_patient(connection, patient) if patient else None
        if patient and not record:
            fail(f"没有叫“{patient}”的患者")
        for entry in accesses(connection, record):
            at = entry.at.astimezone().isoformat(timespec="seconds")
            typer.echo(f"{at}\t{entry.clinician}\t{entry.patient}\t{entry.action}")
