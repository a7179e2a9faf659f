"""The page in Chromium at phone size: its size, start, taps, memory, hints and reviews."""

import argparse
import re
import statistics
from collections.abc import Callable, Sequence

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.histories import stored_results
from benchmarks.page_driver import (
    GAME,
    MODES,
    NEW_GAME,
    STOCK,
    link,
    opened,
    ratio,
    show,
    time_taps,
)
from benchmarks.page_profile import profile_taps
from benchmarks.page_review import reviews, working_ahead
from benchmarks.page_start import start_work, starts
from benchmarks.page_taps import klondike_taps, spider_taps, won_spider_game
from solitaire import Game
from solitaire._coach.simple import simple_game
from solitaire._engine.modes import Mode
from tools import chromium
from tools.taps import taps_of


def size(browser: Browser) -> None:
    print(f"Size: {GAME.stat().st_size:,} bytes")


def memory(browser: Browser) -> None:
    with opened(browser, GAME.as_uri() + "#game=klondike&draw=3&deal=1") as page:
        session = page.context.new_cdp_session(page)
        stint = 112 * 9  # Whole passes, so that the same cards show at each reading.
        for moves in range(stint, 6 * stint, stint):
            time_taps(page, [STOCK] * stint, hurried=True)
            page.wait_for_timeout(500)
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"]
            nodes = session.send("Memory.getDOMCounters")["nodes"]
            python = page.evaluate("probe.pythonBytes()")
            print(
                f"After {moves:,} moves: MicroPython {python / 1e6:.1f} MB, "
                f"JavaScript {heap / 1e6:.1f} MB, {nodes} nodes"
            )


def reopen(browser: Browser) -> None:
    saves, times = {}, {2000: list[float](), 10: list[float]()}
    for moves in times:
        url = f"{GAME.as_uri()}#game=klondike&draw=3&deal=1&moves={'draw,' * moves}"
        with opened(browser, url) as page:
            saves[moves] = page.evaluate("({...localStorage})")
    for _ in range(11):
        for moves, save in saves.items():
            with opened(browser, GAME.as_uri(), save) as page:
                assert re.sub(r"\D", "", page.inner_text(".counts span")) == str(moves)
                times[moves].append(page.evaluate("probe.ready"))
    ratio("Reopening 2,000 moves", times[2000], times[10], "for 10 moves")


def stored(browser: Browser) -> None:
    storage: dict[str, str] = {}
    for mode in MODES:
        storage |= stored_results(Mode(*mode), 2500)
    games = [simple_game(Game(deal=deal)) for deal in range(1, 9)]
    times: dict[bool, list[float]] = {True: [], False: []}
    leaving: dict[bool, list[float]] = {True: [], False: []}
    for game in games:
        for full in times:
            with opened(browser, GAME.as_uri(), storage if full else None) as page:
                show(page, link(game))
                times[full] += [tap.laid_out for tap in time_taps(page, taps_of(game.moves))]
                leaving[full] += [tap.laid_out for tap in time_taps(page, [NEW_GAME])]
    print(f"10,000 deals take {sum(map(len, storage.values())):,} characters of storage")
    ratio("A tap with 10,000 deals stored", times[True], times[False], "with none")
    ratio("New game with 10,000 deals stored", leaving[True], leaving[False], "with none")


def _waits(page: Page, button: str, *answers: str) -> list[float]:
    waits: list[float] = page.evaluate("(given) => probe.timeAnswers(...given)", [button, answers])
    return waits


def _hint_waits(page: Page, game: Game, every: int) -> list[float]:
    waits = []
    for played in range(1, len(game.moves) * 2 // 3, every):
        show(page, link(game, played))
        waits += _waits(page, "[data-do=hint]", "[data-do=hint][aria-busy=false]")
    return waits


def _spread(waits: Sequence[float]) -> str:
    return f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms of {len(waits)}"


def hints(browser: Browser) -> None:
    """Chromium's throttle does not reach a Worker, so these are at full speed."""
    for mode in MODES:
        with opened(browser, GAME.as_uri()) as page:
            games = [simple_game(Game(*mode, deal=deal)) for deal in range(1, 6)]
            waits = [wait for game in games for wait in _hint_waits(page, game, 20)]
        print(f"{mode}: hints {_spread(waits)}")


def spider_hints(browser: Browser) -> None:
    for suits in (1, 2, 4):
        game = won_spider_game(suits)
        with opened(browser, GAME.as_uri()) as page:
            print(f"Spider, {suits}: hints {_spread(_hint_waits(page, game, 4))}")


def main() -> None:
    parts: dict[str, Callable[[Browser], None]] = {
        "size": size,
        "start": lambda browser: starts(browser, GAME, given.rounds),
        "start-work": lambda browser: start_work(browser, GAME, given.rounds),
        "taps": lambda browser: klondike_taps(browser, GAME, given.games, given.throttle),
        "profile": lambda browser: profile_taps(browser, GAME, given.games),
        **{part.__name__: part for part in (memory, reopen, stored)},
        "hints": hints,
        "reviews": lambda browser: reviews(browser, given.reviews),
        "ahead": lambda browser: working_ahead(browser, given.games),
        "spider-taps": lambda browser: spider_taps(browser, GAME, given.throttle),
        "spider-hints": spider_hints,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--rounds", type=int, default=21, help="starts to time")
    parser.add_argument("--games", type=int, default=2, help="games to tap through in each mode")
    parser.add_argument("--reviews", type=int, default=3, help="games to play and review a mode")
    parser.add_argument("--throttle", type=int, nargs="+", default=[1, 4], help="for the taps")
    parser.add_argument("--lang", default="en", help="the browser's language, such as ja")
    given = parser.parse_args()
    # A context's emulated locale ends too soon for the page to save its early table.
    language = f"--accept-lang={given.lang}"
    with sync_playwright() as playwright, chromium.launch(playwright, language) as browser:
        with opened(browser, GAME.as_uri()) as page:
            print(f"Chromium {browser.version}, in {page.get_attribute('html', 'lang')}")
        for name in given.only:
            parts[name](browser)


if __name__ == "__main__":
    main()
