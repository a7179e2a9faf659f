"""The wait for a review on a slow phone, whose Worker is as slow as its page."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from benchmarks.page_driver import (
    THROTTLE,
    in_a_row,
    link,
    new_phone,
    opened,
    slow_the_worker,
    taps_of,
    throttled,
    touch_each,
)
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode

TAP_MS = 400  # Faster than people play, which leaves the Worker less time.
MENU_MS = 1000  # From the last move until Review is pressed.
_STAGES = (".review .large:not(.working)", ".body.review:not(:has(.working))")


@contextmanager
def _slow_phone(browser: Browser, fragment: str, works_ahead: bool = True) -> Iterator[Page]:
    with new_phone(browser) as phone:
        slow_the_worker(phone, THROTTLE, works_ahead)
        page = opened(phone, fragment)
        with throttled(page):
            yield page


def _waits(page: Page) -> list[float]:
    page.evaluate("document.querySelector('#menu').click()")
    page.wait_for_timeout(MENU_MS)
    asked = ["dialog [data-do=review]", _STAGES]
    waits: list[float] = page.evaluate("(given) => probe.timeAnswers(...given)", asked)
    return waits


def _medians(waits: list[list[float]]) -> str:
    return " | ".join(
        f"{statistics.median(stage) / 1000:.2f} s" for stage in zip(*waits, strict=True)
    )


def reviews(browser: Browser, modes: Sequence[Mode], each_mode: int) -> None:
    """The games are the simple player's, which errs about as often as a person does."""
    print("| Mode | Just played: first screen | Complete | Never seen: first screen | Complete |")
    for mode in modes:
        played, unseen = [], []
        games = [simple_game(new_game(mode, deal)) for deal in range(1, 2 * each_mode + 2)]
        for game in games[:each_mode]:  # Playing one takes about a minute.
            with _slow_phone(browser, link(game)) as page:
                touch_each(page, in_a_row(taps_of(game)), TAP_MS)
                played.append(_waits(page))
        for game in games:
            with _slow_phone(browser, link(game, len(game.moves)), works_ahead=False) as page:
                unseen.append(_waits(page))
        print(f"| {mode.title} | {_medians(played)} | {_medians(unseen)} |", flush=True)
