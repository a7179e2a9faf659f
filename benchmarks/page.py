"""The page in Chromium at phone size: its size, start, taps, memory, hints and reviews."""

import argparse
import json
import statistics
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from builder import BUILT
from builder.page import assemble, bundle
from solitaire import KLONDIKE, VEGAS, Game, solve
from solitaire._coach.simple import simple_game
from solitaire._page.book import Entry
from solitaire._page.ledger import Ledger, Mode
from solitaire._page.shelf import Shelf
from tools import chromium

HERE = Path(__file__).parent
GAME = BUILT / "game.html"
MODES = [(rules, draw) for rules in (VEGAS, KLONDIKE) for draw in (3, 1)]
STOCK, NEW_GAME = "[data-pile='stock']", "[data-do='new-game']"


@contextmanager
def opened(browser: Browser, url: str, storage: dict[str, str] | None = None) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.add_init_script(path=HERE / "page_probe.js")
        if storage:
            context.add_init_script(f"Object.assign(localStorage, {json.dumps(storage)})")
        page = context.new_page()
        page.goto(url)
        page.evaluate("probe.ready")
        yield page


def link(game: Game, played: int = 0) -> str:
    moves = f"&moves={','.join(game.moves[:played])}" if played else ""
    return f"#game={game.rules.name}&draw={game.draw}&deal={game.deal}{moves}"


def show(page: Page, fragment: str) -> None:
    page.wait_for_selector("html[data-coach]")
    page.evaluate(f"location.hash = '{fragment}'; new Promise((done) => onhashchange = done)")


def taps_of(moves: Iterable[str]) -> list[str]:
    targets = []
    for move in moves:
        card_and_pile = [f"[data-card='{move[:2]}']", f"[data-pile='{move[-1]}']"]
        targets += [STOCK] if move == "draw" else card_and_pile
    return targets


class Tap(NamedTuple):
    handled: float
    laid_out: float


def time_taps(page: Page, taps: list[str], hurried: bool = False) -> list[Tap]:
    times = page.evaluate("(given) => probe.timeTaps(...given)", [taps, hurried])
    return [Tap(*pair) for pair in times]


def won_games(each_mode: int) -> list[Game]:
    """Best lines, whose open boards with cards still in the stock give the hard Finish checks."""
    games = []
    for mode in MODES:
        candidates = (Game(*mode, deal=deal) for deal in range(1, 1000))
        lines = ((game, solve(game, goal="win")) for game in candidates)
        wins = ((game, solution) for game, solution in lines if solution.winnable)
        for _, (game, solution) in zip(range(each_mode), wins, strict=False):
            for move in solution.moves:
                game.play(move)
            games.append(game)
    return games


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]


def ratio(name: str, ours: list[float], yardstick: list[float], of_what: str) -> None:
    first, second = statistics.median(ours), statistics.median(yardstick)
    print(f"{name}: {first:.1f} ms, {first / second:.2f} times the {second:.1f} ms {of_what}")


def size(browser: Browser) -> None:
    print(f"Size: {GAME.stat().st_size:,} bytes")


def start(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(folder, "bare.html")
        template = "<!doctype html><meta charset='utf-8'>{{parts}}{{script}}"
        bare.write_bytes(assemble(template, bundle(HERE / "bare_page.js"), "", {}))
        times: dict[Path, list[float]] = {GAME: [], bare: []}
        for _ in range(21):
            for path in times:
                with opened(browser, path.as_uri()) as page:
                    times[path].append(page.evaluate("probe.ready"))
    ratio("Start", times[GAME], times[bare], "of a page that only boots MicroPython")


def taps(browser: Browser) -> None:
    games = won_games(2)
    for throttle in (1, 4):
        times: list[Tap] = []
        with opened(browser, GAME.as_uri()) as page:
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            for game in games:
                show(page, link(game))
                times += time_taps(page, taps_of(game.moves))
                page.wait_for_selector("#win h2", state="attached")
                times += time_taps(page, [NEW_GAME])
        for stage in Tap._fields:
            taken = [getattr(tap, stage) for tap in times]
            print(
                f"{len(times):,} taps, throttled {throttle}x, {stage.replace('_', ' ')}: "
                f"median {percentile(taken, 50):.1f} ms, "
                f"99th percentile {percentile(taken, 99):.1f} ms, slowest {max(taken):.0f} ms"
            )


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
            python = page.evaluate("Module.HEAPU8.length")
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
                page.wait_for_selector(f"[data-hud]:has-text('{moves:,} moves')")
                times[moves].append(page.evaluate("probe.ready"))
    ratio("Reopening 2,000 moves", times[2000], times[10], "for 10 moves")


def stored(browser: Browser) -> None:
    storage: dict[str, str] = {}
    ledger = Ledger(
        Shelf(lambda key: "", lambda key, text: bool(storage.setdefault(key, text))), "1"
    )
    for mode in (Mode(rules, draw, False) for rules, draw in MODES):
        book = ledger.book(mode)
        for number in range(2500):
            deal, moves = str(10**11 + number), "7H-3 " * 120
            book.add(
                Entry(deal, book.origin, 10**12 + number, "2026-01-01", -7, False, True, moves)
            )
        ledger.save(mode, book)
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


def coach(browser: Browser) -> None:
    """Chromium's throttle does not reach a Worker, so these are at full speed."""
    for mode in MODES:
        hints: list[float] = []
        reviews: list[float] = []
        with opened(browser, GAME.as_uri()) as page:
            for game in (simple_game(Game(*mode, deal=deal)) for deal in range(1, 22)):
                for played in range(1, len(game.moves) * 2 // 3, 12):
                    show(page, link(game, played))
                    answered = "[data-do=hint][aria-busy=false]"
                    hints.append(page.evaluate(f"probe.timeAnswer('[data-do=hint]', '{answered}')"))
                show(page, link(game, len(game.moves)))
                page.click("#menu")
                reviews.append(
                    page.evaluate("probe.timeAnswer('dialog [data-do=review]', '.chart')")
                )
                page.keyboard.press("Escape")
        print(
            f"{mode}: {len(hints)} hints, median {percentile(hints, 50):.0f} "
            f"ms, 99th percentile {percentile(hints, 99):.0f} ms; {len(reviews)} reviews, median "
            f"{percentile(reviews, 50):.0f} ms, slowest {max(reviews):.0f} ms"
        )


PARTS: dict[str, Callable[[Browser], None]] = {
    part.__name__: part for part in (size, start, taps, memory, reopen, stored, coach)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    chosen = parser.parse_args().only
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        print(f"Chromium {browser.version}")
        for name in chosen:
            PARTS[name](browser)


if __name__ == "__main__":
    main()
