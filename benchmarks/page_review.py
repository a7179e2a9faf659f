"""The wait for a review on a slow phone, and what working ahead costs a tap.

Chromium's throttle does not reach a Worker, so `slow_worker.js` slows that down as much.
"""

import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.page_driver import GAME, link, new_phone, percentile, spider_taps_of, throttled
from solitaire import SPIDER, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES
from tools.taps import taps_of

THROTTLE = 4
TAP_MS = 400  # Faster than people play, which leaves the Worker less time.
MENU_MS = 1000  # From the last move until Review is pressed.
_STAGES = (".review .large:not(.working)", ".body.review:not(:has(.working))")


@contextmanager
def _slow_phone(browser: Browser, fragment: str, works_ahead: bool = True) -> Iterator[Page]:
    script = Path(__file__).with_name("slow_worker.js").read_text("utf-8")
    with new_phone(browser) as context:
        context.add_init_script(f"({script.rstrip().rstrip(';')})({THROTTLE}, {int(works_ahead)})")
        page = context.new_page()
        page.goto(GAME.as_uri() + fragment)
        page.wait_for_selector("html[data-coach]")
        with throttled(page, THROTTLE):
            yield page


def _play(page: Page, game: Game) -> list[float]:
    """Each tap's time."""
    taps = spider_taps_of(game) if game.rules == SPIDER else taps_of(game.moves)
    times = page.evaluate("(given) => probe.timePacedTaps(...given)", [taps, TAP_MS])
    return [laid_out for _, laid_out in times]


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


def reviews(browser: Browser, each_mode: int) -> None:
    """The games are the simple player's, which errs about as often as a person does."""
    print("| Mode | Just played: first screen | Complete | Never seen: first screen | Complete |")
    for mode in MODES:
        played, unseen = [], []
        games = [simple_game(new_game(mode, deal)) for deal in range(1, 2 * each_mode + 2)]
        for game in games[:each_mode]:  # Playing one takes about a minute.
            with _slow_phone(browser, link(game)) as page:
                _play(page, game)
                played.append(_waits(page))
        for game in games:
            with _slow_phone(browser, link(game, len(game.moves)), works_ahead=False) as page:
                unseen.append(_waits(page))
        print(f"| {mode.title} | {_medians(played)} | {_medians(unseen)} |", flush=True)


def working_ahead(browser: Browser, games: int) -> None:
    times: dict[bool, list[float]] = {True: [], False: []}
    for game in (simple_game(Game(deal=deal)) for deal in range(1, games + 1)):
        for works_ahead, taps in times.items():
            with _slow_phone(browser, link(game), works_ahead) as page:
                taps += _play(page, game)
    for rank in (50, 95):
        working, idle = (percentile(taps, rank) for taps in times.values())
        print(f"A tap, {rank}th percentile: {working:.1f} ms working ahead, {idle:.1f} ms not")
