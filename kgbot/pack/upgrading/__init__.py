"""Turn a clinic's pack of format 1 into one of format 2. The engine reads only format 2."""

from collections.abc import Mapping
from contextlib import suppress

from kgbot.pack.problems import PackError

MANIFEST = "pack.yaml"


def is_format_1(files: Mapping[str, bytes]) -> bool:
    import yaml  # these are slow to import, and the built-in pack never needs them

    from kgbot.pack.decoding import text_of
    from kgbot.pack.files.yaml_tree import MisreadError, Tree

    with suppress(MisreadError, PackError, yaml.YAMLError):  # the compiler reports these
        manifest = Tree(MANIFEST, text_of(files.get(MANIFEST, b""))).data
        return isinstance(manifest, dict) and manifest.get("format") == "1"
    return False


def in_current_format(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A pack's files, by their paths within it, upgraded if they need to be."""
    if not is_format_1(files):
        return dict(files)
    from kgbot.pack.upgrading.upgrade import upgrade  # its libraries are slow to import

    return dict(upgrade(files).files)
