"""Failures as `{"detail": reason}`. Neither a response nor the log repeats what was sent."""

import logging
import traceback

import msgspec
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from kgbot.authoring.editing.files import EditError
from kgbot.authoring.editing.merging import MergeError
from kgbot.records import errors

STATUSES: dict[type[Exception], int] = {
    errors.WrongPasswordError: 401,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooManyAttemptsError: 429,
}

log = logging.getLogger("kgbot")


def refusal(status: int, reason: str, retry_after: int | None = None) -> JSONResponse:
    headers = {"Retry-After": str(retry_after)} if retry_after else None
    return JSONResponse({"detail": reason}, status, headers)


def handle_errors(app: FastAPI) -> None:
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


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception arose, but not its message, which may quote a patient."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.format_tb(error.__traceback__)
            record.exc_text = "".join(frames) + type(error).__name__
        return super().format(record)
