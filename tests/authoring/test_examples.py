"""Every rule's examples and every conversation test, against the whole pack."""

import pytest

from kgbot.authoring.starter import starter_files
from kgbot.authoring.testing import run_tests
from kgbot.cli.changes import failure_lines
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers


@pytest.mark.parametrize("starter", [False, True], ids=["built-in", "starter"])
def test_the_examples_pass(bot, starter):
    pack = compile_layers(clinic_layers("clinic", starter_files("clinic"))) if starter else bot.pack
    failures = run_tests(pack).failures
    assert "\n".join(line for failure in failures for line in failure_lines(failure)) == ""
