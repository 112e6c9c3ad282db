"""Responses that FastAPI has no class for."""

import msgspec
from fastapi import Response


def json_response(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)
