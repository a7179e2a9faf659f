"""The page in Chromium at phone size, beside any other solitaire's page."""

import argparse
import statistics
import tempfile
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.freecell import careless_games
from benchmarks.page_driver import (
    GAME,
    STOCK,
    THROTTLE,
    link,
    new_phone,
    opened,
    slow_the_worker,
    throttled,
)
from benchmarks.page_frames import frames, idle
from benchmarks.page_levels import new_games
from benchmarks.page_peers import Entrant
from benchmarks.page_review import reviews
from benchmarks.page_start import starts
from benchmarks.page_taps import CASES, taps
from solitaire import FREECELL, KLONDIKE, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES
from solitaire._site.files import INDEX, site_files
from tools import chromium
from tools.taps import click_each

THINKING_MS = 500  # From a move until Hint is pressed, by a quick player.


def memory(browser: Browser) -> None:
    with new_phone(browser) as phone:
        page = opened(phone, link(Game(KLONDIKE, 3, deal=1)))
        session = phone.new_cdp_session(page)
        stint = 112 * 9  # Whole passes, so that the same cards show at each reading.
        for moves in range(stint, 3 * stint, stint):
            for _ in range(stint):
                click_each(page, [STOCK])
            page.wait_for_timeout(5000)
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"]
            nodes = session.send("Memory.getDOMCounters")["nodes"]
            python = page.evaluate("probe.pythonBytes()")
            print(
                f"After {moves:,} moves: MicroPython {python / 1e6:.1f} MB, "
                f"JavaScript {heap / 1e6:.1f} MB, {nodes} nodes"
            )


def hints(browser: Browser) -> None:
    """Chromium's throttle does not reach a Worker, so these are at full speed."""
    for mode in MODES:
        games = [simple_game(new_game(mode, deal)) for deal in range(1, 6)]
        for pause in (0, THINKING_MS):
            with new_phone(browser) as phone:
                page = opened(phone)
                waits = [wait for game in games for wait in _hint_waits(page, game, pause)]
            print(f"{mode.title}, {pause} ms after the move: hints {_spread(waits)}")


def slow_hints(browser: Browser) -> None:
    """FreeCell's, with page and Worker throttled. Each is at a new position, so needs a search."""
    fresh = [Game(FREECELL, deal=deal) for deal in range(1, 21)]
    for name, games in (("fresh deals", fresh), ("careless games", islice(careless_games(3), 20))):
        with new_phone(browser) as phone:
            slow_the_worker(phone, THROTTLE)
            page = opened(phone)
            with throttled(page):
                waits = [wait for game in games for wait in _hint_wait(page, game, len(game.moves))]
        print(f"FreeCell, throttled, {name}: hints {_spread(waits)}")


def _hint_waits(page: Page, game: Game, pause: int) -> list[float]:
    moments = range(1, len(game.moves) * 2 // 3, 20)
    return [wait for played in moments for wait in _hint_wait(page, game, played, pause)]


def _hint_wait(page: Page, game: Game, played: int, pause: int = 0) -> list[float]:
    fragment, asked = link(game, played), ["[data-do=hint]", ["[data-do=hint][aria-busy=false]"]]
    page.evaluate(f"location.hash = '{fragment}'; new Promise((done) => onhashchange = done)")
    if pause:
        page.wait_for_timeout(pause)
    waits: list[float] = page.evaluate("(given) => probe.timeAnswers(...given)", asked)
    return waits


def _spread(waits: Sequence[float]) -> str:
    return f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms of {len(waits)}"


def _starts(browser: Browser, entrants: list[Entrant], rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in site_files(api=False).items():
            Path(folder, name).write_bytes(content)
        starts(browser, [*entrants, Entrant("the site", Path(folder, INDEX))], rounds)


def _entrants(given: argparse.Namespace) -> list[Entrant]:
    """The first is the yardstick."""
    peers = [
        Entrant(page, Path(page).resolve(), card, stock, card) for page, card, stock in given.peer
    ]
    builds = [Entrant(str(page), page.resolve()) for page in given.build]
    return [*peers, *builds, Entrant("this game", GAME)]


def main() -> None:
    parts: dict[str, Callable[[Browser], None]] = {
        "size": lambda browser: print(f"Size: {GAME.stat().st_size:,} bytes"),
        "start": lambda browser: _starts(browser, _entrants(given), given.rounds),
        "taps": lambda browser: taps(browser, _entrants(given), given.taps, CASES[: given.cases]),
        "levels": new_games,
        "frames": lambda browser: frames(browser, given.rounds),
        "idle": idle,
        "memory": memory,
        "hints": hints,
        "slow-hints": slow_hints,
        "reviews": lambda browser: reviews(browser, given.reviews),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument(
        "--peer",
        nargs=3,
        action="append",
        default=[],
        metavar=("PAGE", "CARD", "STOCK"),
        help="another solitaire's HTML file, and selectors for a dealt card and for its stock",
    )
    parser.add_argument(
        "--build", type=Path, action="append", default=[], help="another build of this game"
    )
    parser.add_argument("--rounds", type=int, default=5, help="of starts, and of animations")
    parser.add_argument("--taps", type=int, default=40, help="in each case")
    parser.add_argument("--cases", type=int, default=len(CASES), help="of taps")
    parser.add_argument("--reviews", type=int, default=3, help="games to play and review a mode")
    parser.add_argument("--lang", default="en", help="the browser's language, such as ja")
    given = parser.parse_args()
    # A context's emulated locale ends too soon for the page to save its early table.
    language = f"--accept-lang={given.lang}"
    with sync_playwright() as playwright, chromium.launch(playwright, language) as browser:
        print(f"Chromium {browser.version}")
        for name in given.only:
            parts[name](browser)


if __name__ == "__main__":
    main()
