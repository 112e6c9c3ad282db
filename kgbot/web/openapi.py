"""What the OpenAPI document says beyond the routes' own signatures."""

from datetime import datetime
from typing import Any

import msgspec
from fastapi import FastAPI
from pydantic import BaseModel

from kgbot.dialogue.turn import Turn
from kgbot.records.talk.conversations import Question

SCHEMAS = "#/components/schemas/"
DESCRIPTION = """\
Keep the cookies that responses set: they identify a guest or a login. After logging in, send the
`csrf_token` of the response as the `X-CSRF-Token` header with every request but a GET."""

Responses = dict[int | str, dict[str, Any]]


class Refusal(BaseModel):
    detail: str


class Exchange(msgspec.Struct):
    """A message and its reply. `number` counts from 1, and is null if it was not `saved`."""

    conversation: str
    number: int | None
    id: str
    at: datetime
    helped: bool | None
    turn: Turn
    saved: bool
    question: Question | None


def returns(schema: dict[str, Any]) -> Responses:
    return {200: {"content": {"application/json": {"schema": schema}}}}


REFUSALS: Responses = {
    "4XX": {"model": Refusal, "description": "Refused; the reason is in Chinese."}
}
EXCHANGE = returns({"$ref": f"{SCHEMAS}Exchange"})
TRANSCRIPT = returns({"type": "array", "items": {"$ref": f"{SCHEMAS}Exchange"}})


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds the engine's own types, which FastAPI cannot read."""
        document = super().openapi()
        _, engine_types = msgspec.json.schema_components(
            [Exchange], ref_template=SCHEMAS + "{name}"
        )
        document["components"]["schemas"] |= engine_types
        return document
