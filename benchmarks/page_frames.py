"""How smoothly the long animations run on a slow phone, and what a page at rest costs."""

import json
import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page

from benchmarks.page_driver import (
    STOCK,
    link,
    new_phone,
    opened,
    taps_of,
    throttled,
    touch_each,
    won,
)
from solitaire import KLONDIKE, SPIDER, Game
from solitaire._engine.game import finishing_moves_of, restarted
from tools.taps import click_each

_FRAME_US = 1e6 / 60
_IDLE_SECONDS = 20
_ALL_HAVE_ENDED = """async (selector) => {
    const moving = () => document.querySelector(selector).getAnimations({ subtree: true });
    while (!moving().length) await new Promise((resume) => setTimeout(resume, 50));
    performance.mark("begun");
    await Promise.allSettled(moving().map((one) => one.finished));
    performance.mark("ended");
}"""


def frames(browser: Browser, rounds: int) -> None:
    print("| Animation | Frames due | Dropped |")
    counts: dict[str, list[tuple[int, int]]] = {}
    for _ in range(rounds):
        for name, watch in (("Klondike", _klondike), ("Spider", _spider)):
            for animation, count in watch(browser).items():
                counts.setdefault(f"{name}: {animation}", []).append(count)
    for animation, runs in counts.items():
        due, shown = map(sum, zip(*runs, strict=True))
        print(f"| {animation} | {due} | {1 - shown / due:.0%} |")


def _klondike(browser: Browser) -> dict[str, tuple[int, int]]:
    game = won(Game(KLONDIKE, 3, deal=1))
    with new_phone(browser) as phone:
        page, replay = opened(phone, link(game)), restarted(game)
        for move, targets in zip(game.moves, taps_of(game), strict=True):
            if not finishing_moves_of(replay):
                replay.play(move)
                click_each(page, targets)
        return {
            "Finish": _count(browser, page, "#board", lambda: page.tap("[data-do=finish]")),
            "the celebration": _count(browser, page, "#celebration", lambda: None, 0),
            "the deal": _deal(browser, page),
        }


def _spider(browser: Browser) -> dict[str, tuple[int, int]]:
    game = won(Game(SPIDER, suits=1, deal=1))
    *moves, last = taps_of(game)
    with new_phone(browser) as phone:
        page = opened(phone, link(game))
        for targets in moves:
            click_each(page, targets)
        return {
            "the celebration": _count(
                browser, page, "#celebration", lambda: click_each(page, last)
            ),
            "the deal": _deal(browser, page),
        }


def _deal(browser: Browser, page: Page) -> tuple[int, int]:
    return _count(browser, page, "#board", lambda: page.tap("#controls [data-do=new-game]"))


def _count(
    browser: Browser, page: Page, stage: str, begin: Callable[[], None], rest_ms: int = 3000
) -> tuple[int, int]:
    """The frames that were due at 60 a second, and those that the compositor put on screen."""
    page.wait_for_timeout(rest_ms)
    with throttled(page):
        browser.start_tracing(categories=["blink.user_timing", "benchmark"])
        page.evaluate(f"(stage) => void (window.watched = ({_ALL_HAVE_ENDED})(stage))", stage)
        begin()
        page.evaluate("watched")
        trace = json.loads(browser.stop_tracing())["traceEvents"]
    begun, ended = (
        next(one["ts"] for one in trace if one["name"] == n) for n in ("begun", "ended")
    )
    drawn = [one["ts"] for one in trace if one["name"] == "Display::FrameDisplayed"]
    shown = sorted(moment for moment in drawn if begun <= moment <= ended)
    due = round((ended - shown[0]) / _FRAME_US)
    return due, min(due, len(shown))


def idle(browser: Browser) -> None:
    """Unthrottled. Klondike has a clock to keep."""
    session = browser.new_browser_cdp_session()

    def cpu_seconds() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(one["cpuTime"] for one in processes if one["type"] != "browser"))

    for game in (Game(deal=1), Game(KLONDIKE, deal=1)):
        with new_phone(browser) as phone:
            page = opened(phone, link(game))
            touch_each(page, [STOCK], 900)
            time.sleep(15)
            before = cpu_seconds()
            time.sleep(_IDLE_SECONDS)
            share = (cpu_seconds() - before) / _IDLE_SECONDS
            print(f"Idle in {game.rules.title}: {share:.2%} of a core")
