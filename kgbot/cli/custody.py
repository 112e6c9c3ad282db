"""The `kgbot record` commands that see to whose a record is, and to what is nobody's."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from kgbot.cli.record import Name
from kgbot.cli.storage import DbOption, connected

commands = typer.Typer()


@commands.command("list")
def list_records(db: DbOption = None) -> None:
    """List the records: id, the clinic's name for the patient, and login; - for none."""
    from kgbot.records.patients import list_patients

    with connected(db) as connection:
        for one in list_patients(connection):
            login = one.name if one.has_login else "-"
            typer.echo(f"id:{one.id}\t{one.clinic_name or '-'}\t{login}")


@commands.command()
def invite(name: Name, db: DbOption = None) -> None:
    """Print a code with which the patient takes the clinic's record into their account."""
    from kgbot.records.access import invitations
    from kgbot.records.patients import clinic_record

    with connected(db) as connection:
        record, news = clinic_record(connection, name)
        code = invitations.invite(connection, record)
    typer.echo(code)
    terms = f"{invitations.LIFETIME.days} 天内有效，只能用一次"
    typer.echo(f"{news}请把邀请码交给本人，在注册时或“账号”页上填写。{terms}。", err=True)


@commands.command()
def erase_guests(
    older_than: Annotated[
        int | None,
        typer.Option(min=0, max=36500, metavar="DAYS", help="Instead of their lifetime; 0 is all."),
    ] = None,
    db: DbOption = None,
) -> None:
    """Remove the guests' conversations that are past their lifetime, as the server does hourly."""
    from kgbot.records.talk import guests

    with connected(db) as connection:
        age = guests.guest_lifetime() if older_than is None else timedelta(days=older_than)
        erased = guests.erase_guests(connection, datetime.now(UTC) - age, thorough=True)
    typer.echo(f"已删除 {erased} 段访客的对话。")
