import tracemalloc

import pytest

from solitaire._site import floods
from solitaire._site.floods import PLAYER_BURST, PLAYERS_AT_AN_ADDRESS, FloodError, FloodGuard


def admitted(guard, requests):
    count = 0
    for address, player in requests:
        try:
            guard.admit(address, player)
        except FloodError:
            continue
        count += 1
    return count


@pytest.fixture
def guard():
    return FloodGuard(lambda: 0.0)


def test_changing_the_cookie_does_not_escape_the_guard(guard):
    allowed = PLAYERS_AT_AN_ADDRESS * PLAYER_BURST
    count = admitted(guard, (("192.0.2.1", b"%d" % n) for n in range(2 * allowed)))
    assert count == pytest.approx(allowed, abs=1)
    assert admitted(guard, [("192.0.2.2", b"elsewhere")]) == 1


def test_requests_with_no_cookie_count_as_one_player(guard):
    assert admitted(guard, [("192.0.2.1", None)] * 500) == PLAYER_BURST


def test_an_ipv6_subscriber_is_one_address_but_mapped_ipv4_are_many(guard):
    assert admitted(guard, ((f"2001:db8::{n}", None) for n in range(200))) == PLAYER_BURST
    assert admitted(guard, ((f"::ffff:192.0.2.{n}", None) for n in range(200))) == 200


def test_a_long_rest_earns_no_more_than_one_burst():
    now = 0.0
    guard = FloodGuard(lambda: now)
    for _ in range(2):
        assert admitted(guard, [("192.0.2.1", b"player")] * 500) == PLAYER_BURST
        now += 10_000


def test_memory_is_bounded(guard, monkeypatch):
    monkeypatch.setattr(floods, "MAX_TRACKED", 100)
    tracemalloc.start()
    admitted(guard, (("192.0.2.1", b"%d" % n) for n in range(5000)))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 100_000
