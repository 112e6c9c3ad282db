"""People's names as keys, and the hashes that stand in for secrets."""

import hashlib
import re
import unicodedata

from kgbot.records.errors import RecordError

NAME = re.compile(r"\w[\w.@·-]{0,39}")


def folded(name: str) -> str:
    """One spelling for width and case, since a phone's keyboard changes both."""
    return unicodedata.normalize("NFKC", name).strip().lower()


def valid_name(name: str) -> str:
    if not NAME.fullmatch(folded(name)):
        raise RecordError("名字要用 1 到 40 个汉字、字母或数字，中间不能有空格")
    return folded(name)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
