"""Responses that FastAPI has no class for."""

from urllib.parse import quote

import msgspec
from fastapi import Response


def json_response(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def download(content: bytes, media_type: str, name: str) -> Response:
    named = f'filename="{name}"' if name.isascii() else f"filename*=UTF-8''{quote(name)}"
    headers = {"Content-Disposition": f"attachment; {named}"}
    return Response(content, media_type=media_type, headers=headers)
