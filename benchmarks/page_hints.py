"""The wait for a hint."""

import statistics
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.freecell import careless_games
from benchmarks.page_driver import (
    THROTTLE,
    link,
    new_phone,
    opened,
    slow_the_worker,
    taps_of,
    throttled,
)
from benchmarks.page_peers import Entrant
from solitaire import FREECELL, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from tools.taps import click_each

# The milliseconds from a move until Hint is pressed, and how many times the Worker is slowed.
PACES = ((0, 1), (500, 1), (1000, THROTTLE))
DEALS, MOVES = 3, 20


def hints(browser: Browser, entrants: list[Entrant], modes: Sequence[Mode]) -> None:
    """Hint is pressed after each of the simple player's first moves, which are the hardest."""
    print("| Mode | Pause | Worker | Page | Wait |")
    for mode in modes:
        games = [simple_game(new_game(mode, deal)) for deal in range(1, DEALS + 1)]
        for pause, rate in PACES:
            for entrant in (one for one in entrants if one.is_this_game):
                played = [_waits_in(browser, entrant.page, game, pause, rate) for game in games]
                waits = _spread([wait for waits in played for wait in waits])
                print(f"| {mode.title} | {pause} ms | ÷ {rate} | {entrant.name} | {waits} |")


def slow_hints(browser: Browser) -> None:
    """FreeCell's, with page and Worker throttled. Each is at a new position, so needs a search."""
    fresh = [Game(FREECELL, deal=deal) for deal in range(1, 21)]
    for name, games in (("fresh deals", fresh), ("careless games", islice(careless_games(3), 20))):
        with new_phone(browser) as phone:
            slow_the_worker(phone, THROTTLE)
            page = opened(phone)
            with throttled(page):
                waits = [_wait_at_end(page, game) for game in games]
        print(f"FreeCell, throttled, {name}: hints {_spread(waits)}")


def _waits_in(browser: Browser, build: Path, game: Game, pause: int, rate: int) -> list[float]:
    with new_phone(browser) as phone:
        slow_the_worker(phone, rate)
        page, waits = opened(phone, link(game), build), []
        for taps in taps_of(game)[:MOVES]:
            click_each(page, taps)
            page.wait_for_timeout(pause)
            waits.append(_wait(page))
        return waits


def _wait_at_end(page: Page, game: Game) -> float:
    fragment = link(game, len(game.moves))
    page.evaluate(f"location.hash = '{fragment}'; new Promise((done) => onhashchange = done)")
    return _wait(page)


def _wait(page: Page) -> float:
    asked = ["[data-do=hint]", ["[data-do=hint][aria-busy=false]"]]
    waits: list[float] = page.evaluate("(given) => probe.timeAnswers(...given)", asked)
    return waits[0]


def _spread(waits: Sequence[float]) -> str:
    return (
        f"median {statistics.median(waits):.0f} ms, mean {statistics.fmean(waits):.0f} ms, "
        f"slowest {max(waits):.0f} ms of {len(waits)}"
    )
