"""The command that serves patients and clinicians."""

from typing import Annotated

import typer

from kgbot.cli.common import PackOption, fail, load_live
from kgbot.cli.storage import DbOption, connected


def serve(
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
) -> None:
    """Serve the web chat and the HTTP API. Ctrl-C stops it."""
    from kgbot.records.database import describe, locate
    from kgbot.records.talk.guests import guest_lifetime
    from kgbot.web import server

    try:
        listener = server.listen(host, port)
    except (OSError, UnicodeError) as error:
        fail(f"不能在 {host} 的 {port} 端口上提供服务，请换一个 --host 或 --port：{error}")
    with listener:
        load_live(pack)  # refuses a faulty pack, and leaves a good one cached for the workers
        with connected(db):
            typer.echo(f"数据库：{describe(locate(db))}", err=True)
            typer.echo(f"访客的对话保存 {guest_lifetime().days} 天，过后自动删除。", err=True)
        address, port = listener.getsockname()[:2]
        hosts = server.allowed_hosts(address, allow_host or [])
        shown = f"[{address}]" if ":" in address else address
        typer.echo(f"请用浏览器打开 http://{shown}:{port}/ ，按 Ctrl-C 停止。", err=True)
        settings = server.Settings(db, str(pack) if pack else None, hosts, rate_limit)
        server.run(settings, listener, workers)
