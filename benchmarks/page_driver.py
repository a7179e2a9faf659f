"""What the page's benchmarks share: a slow phone, and a finger that plays on it."""

import statistics
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.freecell import own_moves
from builder import BUILT
from solitaire import FREECELL, SPIDER, Game, solve
from solitaire._engine.game import restarted
from solitaire._engine.links import link_to
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._page.families.spider.piles import SpiderPiles
from tools import taps

GAME = BUILT / "game.html"
STOCK = taps.selector_of("stock")
THROTTLE = 4


def new_phone(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 390, "height": 664}, has_touch=True)
    context.add_init_script(path=Path(__file__).with_name("page_probe.js"))
    return context


def slow_the_worker(phone: BrowserContext, rate: int, works_ahead: bool = True) -> None:
    """Chromium's throttle does not reach it."""
    script = Path(__file__).with_name("slow_worker.js").read_text("utf-8").rstrip().rstrip(";")
    phone.add_init_script(f"({script})({rate}, {int(works_ahead)})")


@contextmanager
def throttled(page: Page) -> Iterator[None]:
    """Only for as long as needed: the throttle keeps a core busy, even in an idle page."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def opened(phone: BrowserContext, fragment: str = "", build: Path = GAME) -> Page:
    page = phone.new_page()
    page.goto(build.as_uri() + fragment)
    page.wait_for_selector("html[data-coach]")
    return page


def link(game: Game, played: int = 0) -> str:
    moves = f"&moves={','.join(game.moves[:played])}" if played else ""
    return link_to(game) + moves


def won(game: Game) -> Game:
    for move in solve(game, goal="win").moves:
        game.play(move)
    return game


def taps_of(game: Game) -> list[list[str]]:
    """What to touch for each move. In Spider a card is found by its place, since it has twins."""
    if game.rules is FREECELL:
        return [taps.taps_of([move]) for move in own_moves(game)]
    if game.rules is not SPIDER:
        return [taps.taps_of([move]) for move in game.moves]
    replay, piles, targets = restarted(game), SpiderPiles(), []
    for move in game.moves:
        position = SPIDER_FAMILY.own(replay.position)
        source, target = piles.source(position, move), piles.target(position, move)
        card = f"[data-pile='{source.pile}'] > :nth-child({(source.index or 0) + 1} of .card)"
        targets.append([card, f"[data-pile='{target}']"] if target else [STOCK])
        replay.play(move)
    return targets


def in_a_row(moves: Iterable[list[str]]) -> list[str]:
    return [target for move in moves for target in move]


def touch_each(page: Page, targets: Iterable[str], pace_ms: int) -> list[float]:
    """Real touches. Gives the time from each to the end of the frame that answers it."""
    page.evaluate("void probe.taps.splice(0)")
    for target in targets:
        due = time.monotonic() + pace_ms / 1000
        time.sleep(pace_ms / 1000 * 0.7)  # The cards have landed by then.
        point = page.evaluate("(target) => probe.pointOf(target)", target)
        time.sleep(max(0, due - time.monotonic()))
        page.touchscreen.tap(*point)
    time.sleep(pace_ms / 1000)
    waits: list[float] = page.evaluate("Promise.all(probe.taps)")
    return waits


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]
