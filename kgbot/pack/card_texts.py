"""The terms of the cards' texts. A turn seldom reads them, so each card's are kept compressed."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import msgpack

QUICKEST = 1  # of zlib's levels


def compressed(cards: Iterable[Iterable[str]], terms: Mapping[str, str]) -> dict[str, bytes]:
    """From each card's texts. They all get the same bytes."""
    bundles: dict[str, bytes] = {}
    for texts in cards:
        own = {text: terms[text] for text in texts}
        bundles |= dict.fromkeys(own, zlib.compress(msgpack.encode(own), QUICKEST))
    return bundles


@lru_cache(maxsize=16)
def opened(bundle: bytes) -> dict[str, str]:
    return msgpack.decode(zlib.decompress(bundle), type=dict[str, str])


class TextTerms(Mapping[str, str]):
    """Each text's terms, separated by spaces."""

    def __init__(self, bundles: dict[str, bytes]) -> None:
        self.bundles = bundles

    def __getitem__(self, text: str) -> str:
        return opened(self.bundles[text])[text]

    def __iter__(self) -> Iterator[str]:
        return iter(self.bundles)

    def __len__(self) -> int:
        return len(self.bundles)
