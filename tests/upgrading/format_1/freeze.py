"""Freeze the built-in pack of format 1. Run with commit 54ae5c3 on the path:

python freeze.py kgbot/pack/upgrading/format-1.json.xz
"""

import json
import lzma
import sys
from pathlib import Path

from kgbot.pack.reading.draft import read_layers

from kgbot.pack.layers import builtin_layers

UNREAD = ("tallies", "phrasings", "answers", "filler", "ignore")  # nothing refers to these


def stock(layers):
    draft, words = read_layers(*layers), {}
    for section, found in draft.words.items():
        for word in found if section not in UNREAD else ():
            if not word.mined:
                words.setdefault(section, {}).setdefault(word.owner, []).append(word.text)
    entries = {
        section: {
            name: placed.entry.model_dump(mode="json", by_alias=True, exclude_unset=True)
            for name, placed in members.items()
        }
        for section, members in draft.sections.items()
    }
    return {"entries": entries, "words": words, "schema": "\n".join(draft.schemas.values())}


stocks = {"language": stock(builtin_layers()[:1]), "diabetes": stock(builtin_layers())}
text = json.dumps(stocks, ensure_ascii=False, separators=(",", ":"))
Path(sys.argv[1]).write_bytes(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))
