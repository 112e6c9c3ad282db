"""Generated sensor readings: three meals a day, days that differ, lows at night, and gaps."""

import math
import random
from datetime import timedelta

MEALS = (8.5, 13.5, 19.5)  # the hours of their peaks


def sensor_readings(midnight, days, pace=5):
    """Times, and whole mg/dL. Only `random()` is used, whose sequence Python keeps."""
    chance = random.Random(17).random
    for day in range(days):
        base, dip = 95 + 50 * chance(), 85 * chance()
        rises = [30 + 140 * chance() for _ in MEALS]
        for minute in range(0, 1440, pace):
            hour = minute / 60
            bumps = zip((3, *MEALS), (-dip, *rises), strict=True)
            level = base + sum(size * math.exp(-((hour - peak) ** 2) / 2) for peak, size in bumps)
            value = max(40, round(level + 16 * (chance() - 0.5)))
            if not (day % 14 == 6 or (day % 5 == 3 and 10 <= hour < 15)):
                yield midnight + timedelta(days=day, minutes=minute), value
