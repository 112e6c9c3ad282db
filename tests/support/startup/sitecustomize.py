"""Set the calendar of a test, and of each Python that it starts, by KGBOT_TEST_CLOCK_SHIFT.

Python imports this file as it starts, since conftest.py puts the folder on PYTHONPATH. Only
`datetime.now` and `date.today` move: timeouts and the times of files stay true.
"""

import ctypes
import gc
import os
import time
from datetime import date, datetime

SHIFT = float(os.environ["KGBOT_TEST_CLOCK_SHIFT"])  # seconds


def replace_method(builtin, name, method):
    """In place, as a subclass would not be the type that msgspec and the drivers expect."""
    gc.get_referents(vars(builtin))[0][name] = classmethod(method)
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(builtin))


replace_method(datetime, "now", lambda cls, tz=None: cls.fromtimestamp(time.time() + SHIFT, tz))
replace_method(date, "today", lambda cls: cls.fromtimestamp(time.time() + SHIFT))
