"""Allowances that keep one player, or one address, from taking the whole server."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

PLAYER_BURST, PLAYER_PER_SECOND = 120, 2.0
PLAYERS_AT_AN_ADDRESS = 50
NEWCOMER_BURST, NEWCOMERS_PER_SECOND = 200, 1 / 60
MOVES_IN_A_REQUEST = 200
MAX_TRACKED = 20_000


class FloodError(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        """How long until the request would be let in."""


class Allowance:
    """A token bucket for each key, held as the time at which the bucket is full again."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._interval, self._clock = burst, 1 / per_second, clock
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def check(self, key: Hashable) -> None:
        if key in self._full_at:
            wait = self._full_at[key] - (self._burst - 1) * self._interval - self._clock()
            if wait > 0:
                raise FloodError(wait)

    def spend(self, key: Hashable, tokens: int = 1) -> None:
        now = self._clock()
        self._full_at[key] = max(self._full_at.pop(key, now), now) + tokens * self._interval
        if len(self._full_at) > MAX_TRACKED:
            self._full_at.popitem(last=False)


class FloodGuard:
    """A cookie costs nothing to change, so the address has an allowance too.

    A refusal spends nothing: one player's flood does not lock out the others at that address.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._players = Allowance(PLAYER_BURST, PLAYER_PER_SECOND, clock)
        self._addresses = Allowance(
            PLAYERS_AT_AN_ADDRESS * PLAYER_BURST, PLAYERS_AT_AN_ADDRESS * PLAYER_PER_SECOND, clock
        )
        self._newcomers = Allowance(NEWCOMER_BURST, NEWCOMERS_PER_SECOND, clock)

    def admit(self, address: str, player: bytes | None) -> None:
        """Counts one request. Those from one address with no cookie count as one player's."""
        self._players.check(player or _network(address))
        self._addresses.check(_network(address))
        self._spend(address, player, 1)

    def admit_replay(self, address: str, player: bytes | None, moves: int) -> None:
        """Counts a long record as the many requests whose time it takes."""
        if extra := moves // MOVES_IN_A_REQUEST:
            self._addresses.check(_network(address))
            self._spend(address, player, extra)

    def admit_newcomer(self, address: str) -> None:
        """Counts a player's first score, since that is what makes the database grow."""
        self._newcomers.check(_network(address))
        self._newcomers.spend(_network(address))

    def _spend(self, address: str, player: bytes | None, tokens: int) -> None:
        self._players.spend(player or _network(address), tokens)
        self._addresses.spend(_network(address), tokens)


@lru_cache(maxsize=1024)
def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    return address
