"""The command that serves patients and clinicians."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kgbot.cli.common import PackOption, fail, load_live
from kgbot.cli.storage import DbOption, connected, explaining

LOOPBACK = ("127.0.0.1", "::1", "localhost")


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: DbOption = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes; one for each core.")] = 1,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The site's public name, behind a proxy. Repeatable."),
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(min=1, help="Requests a minute from one browser.")
    ] = 300,
    pack: PackOption = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Fictional records, on a throwaway database.")
    ] = False,
) -> None:
    """Serve the web chat and the HTTP API. Ctrl-C stops it."""
    from kgbot.web import server

    if demo:
        require_isolation(context, host)
    try:
        listener = server.listen(host, port)
    except (OSError, UnicodeError) as error:
        fail(f"不能在 {host} 的 {port} 端口上提供服务，请换一个 --host 或 --port：{error}")
    with listener, ExitStack() as stack:
        if demo:
            db, pack = stack.enter_context(demo_clinic())
        else:
            prepare(db, pack)
        address, port = listener.getsockname()[:2]
        hosts = server.allowed_hosts(address, allow_host or [])
        shown = f"[{address}]" if ":" in address else address
        typer.echo(f"请用浏览器打开 http://{shown}:{port}/ ，按 Ctrl-C 停止。", err=True)
        settings = server.Settings(db, str(pack) if pack else None, hosts, rate_limit, demo)
        server.run(settings, listener, workers)


def prepare(db: str | None, pack: Path | None) -> None:
    from kgbot.records.database import describe, locate
    from kgbot.records.talk.guests import guest_lifetime

    load_live(pack)  # refuses a faulty pack, and leaves a good one cached for the workers
    with connected(db):
        typer.echo(f"数据库：{describe(locate(db))}", err=True)
        typer.echo(f"访客的对话保存 {guest_lifetime().days} 天，过后自动删除。", err=True)


def require_isolation(context: typer.Context, host: str) -> None:
    """KGBOT_DB and KGBOT_PACK are passed over; the same given as options are refused."""
    if host not in LOOPBACK:
        fail("演示不用密码就能进，所以只在本机提供：请去掉 --host。")
    for name in ("db", "pack", "allow_host"):
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            fail(f"演示只在本机、只用虚构的资料：请去掉 --{name.replace('_', '-')}。")


@contextmanager
def demo_clinic() -> Iterator[tuple[str, Path]]:
    from kgbot.web.demo.clinic import throwaway_clinic

    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP"):  # as Ctrl-C does, so that the folder is removed
            signal.signal(ending, signal.default_int_handler)
    typer.echo("正在准备演示，人物和数据都是虚构的。", err=True)
    with explaining(), throwaway_clinic() as (db, pack):
        typer.echo(f"数据库 {db} 在退出时删除。", err=True)
        yield db, pack
