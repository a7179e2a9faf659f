"""What the page's benchmarks share: opening a build, playing it, and summing up the times."""

import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from builder import BUILT
from solitaire import KLONDIKE, VEGAS, Game
from solitaire._engine.links import link_to
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._page.families.spider.piles import SpiderPiles

GAME = BUILT / "game.html"
MODES = [(rules, draw) for rules in (VEGAS, KLONDIKE) for draw in (3, 1)]
STOCK, NEW_GAME = "[data-pile='stock']", "[data-do='new-game']"


def new_phone(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 390, "height": 664})
    context.add_init_script(path=Path(__file__).with_name("page_probe.js"))
    return context


@contextmanager
def throttled(page: Page, rate: int) -> Iterator[None]:
    """Only for as long as needed: the throttle keeps a core busy, even in an idle page."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


@contextmanager
def opened(browser: Browser, url: str, storage: dict[str, str] | None = None) -> Iterator[Page]:
    with new_phone(browser) as context:
        if storage:
            context.add_init_script(f"Object.assign(localStorage, {json.dumps(storage)})")
        page = context.new_page()
        page.goto(url)
        page.evaluate("probe.ready")
        yield page


def link(game: Game, played: int = 0) -> str:
    moves = f"&moves={','.join(game.moves[:played])}" if played else ""
    return link_to(game) + moves


def show(page: Page, fragment: str) -> None:
    page.wait_for_selector("html[data-coach]")
    page.evaluate(f"location.hash = '{fragment}'; new Promise((done) => onhashchange = done)")


def spider_taps_of(game: Game) -> list[str]:
    """By place, since a card's name may be its twin's too."""
    replay, targets = Game.from_record(game.record() | {"moves": ""}), []
    for move in game.moves:
        if move == "draw":
            targets.append(STOCK)
        else:
            source = SpiderPiles().source(SPIDER_FAMILY.own(replay.position), move)
            assert source.index is not None
            card = f"[data-pile='{source.pile}'] > :nth-child({source.index + 1} of .card)"
            targets += [
                card,
                f"[data-pile='{SpiderPiles().target(SPIDER_FAMILY.own(replay.position), move)}']",
            ]
        replay.play(move)
    return targets


class Tap(NamedTuple):
    handled: float
    laid_out: float


def time_taps(page: Page, taps: list[str], hurried: bool = False) -> list[Tap]:
    times = page.evaluate("(given) => probe.timeTaps(...given)", [taps, hurried])
    return [Tap(*pair) for pair in times]


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]


def ratio(name: str, ours: list[float], yardstick: list[float], of_what: str) -> None:
    first, second = statistics.median(ours), statistics.median(yardstick)
    print(f"{name}: {first:.1f} ms, {first / second:.2f} times the {second:.1f} ms {of_what}")
