from pathlib import Path

import pytest

from kgbot.pack.layers import read_files


@pytest.fixture(scope="session")
def made_by_format_1():
    """A pack that commit 54ae5c3 accepted, and a database that it wrote."""
    return Path(__file__).with_name("format_1")


@pytest.fixture(scope="session")
def old_files(made_by_format_1):
    return read_files(made_by_format_1 / "clinic")
