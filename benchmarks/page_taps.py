"""How long a tap takes on a slow phone, at a person's pace."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.histories import stored_days
from benchmarks.page_driver import (
    in_a_row,
    link,
    new_phone,
    opened,
    percentile,
    slow_the_worker,
    taps_of,
    throttled,
    touch_each,
    won,
)
from benchmarks.page_peers import Entrant
from solitaire import FREECELL, KLONDIKE, SPIDER, Game
from tools.taps import click_each

PACE_MS = 900
_TAPS_A_TURN = 10
_NEVER_DONE = 100  # A Worker slowed so many times is still thinking at the last tap.


class Case(NamedTuple):
    name: str
    game: Callable[[], Game]
    is_late: bool = False  # It begins just before the last deal from the stock.
    is_thinking: bool = False
    days_stored: int = 0


@cache
def _klondike() -> Game:
    return won(Game(KLONDIKE, 3, deal=1))


@cache
def _spider() -> Game:
    return won(Game(SPIDER, suits=4, deal=1))


CASES = (
    Case("Klondike", _klondike),
    Case("Late four-suit Spider", _spider, is_late=True),
    Case("Klondike, the coach thinking", _klondike, is_thinking=True),
    Case("Spider, the coach thinking", _spider, is_late=True, is_thinking=True),
    Case("Klondike, five years stored", _klondike, days_stored=5 * 365),
    Case("Spider, five years stored", _spider, is_late=True, days_stored=5 * 365),
    Case("FreeCell", lambda: won(Game(FREECELL, deal=1))),
)


def taps(browser: Browser, entrants: list[Entrant], count: int, cases: Sequence[Case]) -> None:
    print(f"| Taps | Page | Median | Against {entrants[0].name} | 95th percentile |")
    for case in cases:
        times = _times(browser, entrants, case, count)
        for entrant, waits in zip(entrants, times, strict=True):
            median, slow = percentile(waits, 50), percentile(waits, 95)
            row = f"{median:.0f} ms | {median / percentile(times[0], 50):.2f} | {slow:.0f} ms"
            print(f"| {case.name} | {entrant.name} | {row} |", flush=True)


def _times(browser: Browser, entrants: list[Entrant], case: Case, count: int) -> list[list[float]]:
    """The entrants take turns, so that a noisy machine slows them alike."""
    game = case.game()
    times: list[list[float]] = [[] for _ in entrants]
    with ExitStack() as stack:
        phones = [stack.enter_context(new_phone(browser)) for _ in entrants]
        tables = [
            table_for(phone, entrant, case, game)
            for phone, entrant in zip(phones, entrants, strict=True)
        ]
        for first in range(0, count, _TAPS_A_TURN):
            for waits, (page, targets) in zip(times, tables, strict=True):
                _rest_the_worker(page, False)
                with throttled(page):
                    waits += touch_each(page, targets[first : first + _TAPS_A_TURN], PACE_MS)
                _rest_the_worker(page, True)
        for entrant, (page, _) in zip(entrants, tables, strict=True):
            assert not entrant.is_this_game or _has_followed(page, game), "a tap has missed"
    return times


def _has_followed(page: Page, game: Game) -> bool:
    stored: str = page.evaluate("Object.values(localStorage).join()")
    begun = " ".join(game.moves[:2])
    (played,) = re.findall(f'"moves":"({begun}[^"]*)","history"', stored)
    return " ".join(game.moves).startswith(played)


def _rest_the_worker(page: Page, is_resting: bool) -> None:
    """A slowed one would otherwise take a core from the next entrant."""
    for worker in page.workers:
        worker.evaluate("(isResting) => void Object.assign(self, { isResting })", is_resting)


def table_for(
    phone: BrowserContext, entrant: Entrant, case: Case, game: Game
) -> tuple[Page, list[str]]:
    """The page as the case finds it, and what is then touched. A peer only has its stock tapped."""
    moves = taps_of(game)
    if not entrant.is_this_game:
        page = phone.new_page()
        page.goto(entrant.page.as_uri())
        return page, [entrant.stock] * len(in_a_row(moves))
    if case.is_thinking:
        slow_the_worker(phone, _NEVER_DONE)
    if case.days_stored:
        with opened(phone, build=entrant.page) as page:
            stored = stored_days(case.days_stored)
            page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    page = opened(phone, link(game), entrant.page)
    draws = [number for number, move in enumerate(game.moves) if move == "draw"]
    first = draws[-1] - 2 if case.is_late else 0
    for move in moves[:first]:
        click_each(page, move)
    _rest_the_worker(page, True)
    page.wait_for_timeout(3000)
    return page, in_a_row(moves[first:])
