"""The page in Chromium at phone size, beside any other solitaire's page."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page_driver import GAME, STOCK, link, new_phone, opened
from benchmarks.page_frames import frames, idle
from benchmarks.page_hints import hints, slow_hints
from benchmarks.page_levels import new_games
from benchmarks.page_peers import Entrant
from benchmarks.page_review import reviews
from benchmarks.page_start import starts
from benchmarks.page_taps import CASES, taps
from solitaire import KLONDIKE, Game
from solitaire._engine.modes import MODES, mode_with_key
from solitaire._site.files import INDEX, site_files
from tools import chromium
from tools.taps import click_each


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
        "hints": lambda browser: hints(browser, _entrants(given), given.modes),
        "slow-hints": slow_hints,
        "reviews": lambda browser: reviews(browser, given.modes, given.reviews),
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
    parser.add_argument(
        "--modes", nargs="+", type=mode_with_key, default=MODES, help="of hints and reviews"
    )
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
