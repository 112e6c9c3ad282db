"""The patients' own clock, by which 昨晚 and 周一 are read."""

import os
from datetime import datetime
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "Asia/Shanghai"


def patients_zone() -> ZoneInfo:
    name = os.environ.get("KGBOT_TIMEZONE") or DEFAULT_ZONE
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"KGBOT_TIMEZONE 要写成 {DEFAULT_ZONE} 这样，不能是“{name}”") from None


def wall_clock(now: float) -> datetime:
    """With no zone, and to the second."""
    return datetime.fromtimestamp(int(now), patients_zone()).replace(tzinfo=None)
