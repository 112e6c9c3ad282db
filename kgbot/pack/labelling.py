"""The mined tables that label Diachat's acts and slots. A pack keeps them packed until used."""

import zlib

import msgspec

from kgbot.pack.model import KEEP, Tallies

SPEAKERS = {"patient": "患者", "doctor": "医生"}
TERMS, SPANS = "槽位词", "片段"
PHRASE_ACTS, TURN_ACTS = "分句", "整句"  # each follows the name of a speaker
ACT_TABLES = [speaker + part for speaker in SPEAKERS.values() for part in (PHRASE_ACTS, TURN_ACTS)]
TABLES = (TERMS, SPANS, *ACT_TABLES)
RETIRED = ("取舍", "槽位")  # a pack may still hold these, whose work SPANS does


def slot_parts(slot: str) -> tuple[str, ...]:
    """The labels whose weights add up to that of 饮食.时间: 取, 饮食, *.时间 and its own."""
    domain, _, name = slot.partition(".")
    return KEEP, domain, f"*.{name}", slot


def packed(tables: dict[str, Tallies]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(tables), level=1)


def unpacked(content: bytes) -> dict[str, Tallies]:
    return msgspec.msgpack.decode(zlib.decompress(content), type=dict[str, Tallies])
