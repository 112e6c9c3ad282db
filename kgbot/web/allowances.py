"""How much one caller may add to the database by chatting."""

from limits import RateLimitItemPerDay
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from kgbot.records.access.attempts import LOOPBACK
from kgbot.records.talk.conversations import Owner

BYTES_A_DAY = 10_000_000  # of one guest or patient: some 2,000 ordinary turns
OWNERS_PER_ADDRESS = 20


class Allowances:
    """Each worker counts for itself, from its start."""

    def __init__(self) -> None:
        self.limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, owner: Owner, address: str, size: int) -> bool:
        """False, and nothing is spent, if there is no room for so many bytes."""
        limits = [(RateLimitItemPerDay(BYTES_A_DAY), str(owner))]
        if address not in LOOPBACK:  # a guest can always drop their cookie
            limits.append((RateLimitItemPerDay(BYTES_A_DAY * OWNERS_PER_ADDRESS), address))
        return all(self.limiter.test(*limit, cost=size) for limit in limits) and all(
            self.limiter.hit(*limit, cost=size) for limit in limits
        )
