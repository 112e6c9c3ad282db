"""A file in the pack's folder that stands in for each `based_on` that its author left out."""

import tempfile
from pathlib import Path

import msgspec

from kgbot.pack.layers import MAX_FILE_BYTES

PINS = ".based-on.json"


def read_pins(folder: Path) -> dict[str, str]:
    """One that is missing, spoiled or a link is begun again."""
    path = folder / PINS
    if path.is_symlink() or not path.is_file():
        return {}
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(MAX_FILE_BYTES), type=dict[str, str])
    except (OSError, ValueError):
        return {}


def write_pins(folder: Path, pins: dict[str, str]) -> None:
    """Replaces the file, so that a link in its place is never written through."""
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        fresh = Path(scratch) / PINS
        fresh.write_bytes(msgspec.json.encode(pins))
        fresh.replace(folder / PINS)
