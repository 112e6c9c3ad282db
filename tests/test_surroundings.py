"""No test can depend on when it is run."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta

from tests.support.surroundings import START


def test_a_test_and_the_programs_that_it_starts_share_one_set_clock():
    before = datetime.now(UTC)
    script = "from datetime import *; print(datetime.now(UTC))"
    told = datetime.fromisoformat(
        subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    )
    assert START <= before <= told <= datetime.now(UTC) < START + timedelta(hours=8)
