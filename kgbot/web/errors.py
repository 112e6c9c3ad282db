"""Failures as `{"detail": reason}`. None repeats what was sent."""

import logging

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import iter_route_contexts
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kgbot.authoring.editing.conflicts import MergeError
from kgbot.authoring.editing.files import EditError
from kgbot.records import errors
from kgbot.web.pages import missing_page

STATUSES: dict[type[Exception], int] = {
    errors.WrongPasswordError: 401,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooManyAttemptsError: 429,
}
# For the refusals that the framework makes itself, in English.
REASONS = {
    400: "读不懂这个请求，或者网址里的站名不对。情况紧急请打 120。",
    404: "没有这个网址。",
    405: "这个网址不能这样用。",
    413: "内容太大，没有接收。消息请用几句话再发一次，文件请分开导入。情况紧急请马上打 120。",
}

log = logging.getLogger("kgbot")


def refusal(status: int, reason: str, retry_after: int | None = None) -> JSONResponse:
    headers = {"Retry-After": str(retry_after)} if retry_after else None
    return JSONResponse({"detail": reason}, status, headers)


def in_chinese(app: ASGIApp) -> ASGIApp:
    """The checks of a body's size and the host's name answer in plain text, past any handler."""

    async def translating(scope: Scope, receive: Receive, send: Send) -> None:
        is_replaced = False

        async def send_translated(message: Message) -> None:
            nonlocal is_replaced
            if (status := message.get("status")) in REASONS and is_plain(message):
                is_replaced = True
                await refusal(status, REASONS[status])(scope, receive, send)
            elif not is_replaced:
                await send(message)

        await app(scope, receive, send_translated)

    return translating


def is_plain(start: Message) -> bool:
    return Headers(raw=start["headers"]).get("content-type", "").startswith("text/plain")


def methods_at(request: Request) -> str:
    """Starlette would name those of the first route only."""
    routes = iter_route_contexts(request.app.routes)
    here = (route for route in routes if route.path_regex.match(request.scope["path"]))
    return ", ".join(sorted({method for route in here for method in route.methods or ["GET"]}))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def turned_away(request: Request, error: HTTPException) -> Response:
        status, reason = error.status_code, error.detail
        if status == 404 and "text/html" in request.headers.get("accept", ""):
            return await missing_page(request)
        reason = REASONS.get(status, reason) if reason.isascii() else reason
        headers = {"Allow": methods_at(request)} if status == 405 else error.headers
        return JSONResponse({"detail": reason}, status, headers)

    @app.exception_handler(errors.RecordError)
    @app.exception_handler(EditError)
    async def refused(_: Request, error: Exception) -> JSONResponse:
        return refusal(STATUSES.get(type(error), 400), str(error))

    @app.exception_handler(MergeError)
    async def unmerged(_: Request, error: MergeError) -> JSONResponse:
        conflicts = msgspec.to_builtins(error.conflicts)
        return JSONResponse({"detail": str(error), "conflicts": conflicts}, 409)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        return refusal(422, f"请求的内容不对（{'；'.join(faults)}）")

    @app.exception_handler(IntegrityError)
    async def overtaken(_: Request, error: IntegrityError) -> JSONResponse:
        return refusal(409, "这份资料刚被别的操作改过，这次没有保存，请刷新后再试。")

    @app.exception_handler(SQLAlchemyError)
    async def unavailable(_: Request, error: SQLAlchemyError) -> JSONResponse:
        log.error("the database failed: %s", errors.cause(error))
        return refusal(503, "数据库暂时用不了，请稍后再试。情况紧急请打 120。")

    @app.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> JSONResponse:
        return refusal(500, "程序出错了，请稍后再试。情况紧急请打 120。")
