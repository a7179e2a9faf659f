"""How soon the cards show, and how soon they answer."""

import json
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.page_driver import link, new_phone, throttled, time_taps
from solitaire import Game
from solitaire._coach.simple import simple_game
from tools.taps import taps_of

STAGES = ("cards on screen", "taking taps", "a first tap played and laid out")
_TAP_AT_ONCE = "?tap"  # Read by the probe, where there is no link.
_TRACED = ["blink.user_timing", "devtools.timeline", "disabled-by-default-devtools.timeline"]
_Times = list[list[float]]  # For each start, the time of each stage.
_Timer = Callable[[Page, str], list[float]]


def starts(browser: Browser, build: Path, rounds: int) -> None:
    """By the clock, with the CPU throttled four times."""
    _report("Returning player", _returning(browser, build, rounds, _by_the_clock))
    first: _Times = []
    for _ in range(rounds // 3):
        with new_phone(browser) as phone:
            first.append(_time_start(phone, build, _by_the_clock))
    _report("First visit", first)


def start_work(browser: Browser, build: Path, rounds: int) -> None:
    """In the main thread's CPU time, which leaves out waits and other threads' work."""
    _report(
        "Returning player, CPU time", _returning(browser, build, rounds, partial(_by_cpu, browser))
    )


def _returning(browser: Browser, build: Path, rounds: int, timer: _Timer) -> _Times:
    with new_phone(browser) as phone:
        _leave_a_game(phone, build)
        return [_time_start(phone, build, timer) for _ in range(rounds)]


def _leave_a_game(phone: BrowserContext, build: Path) -> None:
    game = simple_game(Game(deal=1))
    with phone.new_page() as page:
        page.goto(build.as_uri() + _TAP_AT_ONCE + link(game))
        page.evaluate("probe.ready")
        time_taps(page, taps_of(game.moves[:12]))
        page.goto("about:blank")


def _time_start(phone: BrowserContext, build: Path, timer: _Timer) -> list[float]:
    with phone.new_page() as page:
        times = timer(page, build.as_uri() + _TAP_AT_ONCE)
        page.keyboard.press("ControlOrMeta+z")  # Each round starts from the same table.
        page.goto("about:blank")
    return times


def _by_the_clock(page: Page, url: str) -> list[float]:
    with throttled(page, 4):
        page.goto(url)
        return list(page.evaluate("probe.start"))


def _by_cpu(browser: Browser, page: Page, url: str) -> list[float]:
    browser.start_tracing(page=page, categories=_TRACED)
    page.goto(url)
    page.evaluate("probe.start")
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    cards = next(event for event in trace if event["name"] == "cards")
    ours = [
        event for event in trace if (event["pid"], event["tid"]) == (cards["pid"], cards["tid"])
    ]
    timed = [event for event in ours if "tts" in event]  # "tts" is the thread's own clock.

    def ends(name: str) -> list[int]:
        return [one["tts"] + one.get("tdur", 0) for one in timed if one["name"] == name]

    navigations = (one for one in ours if one["name"] == "navigationStart")
    asked = next(one["ts"] for one in navigations if url in str(one["args"]))
    begun = min(one["tts"] for one in timed if one["ts"] >= asked)
    painted = min(end for end in ends("Paint") if end > cards["tts"])
    return [(end - begun) / 1000 for end in (painted, *ends("ready"), *ends("played"))]


def _report(who: str, times: _Times) -> None:
    for stage, taken in zip(STAGES, zip(*times, strict=True), strict=False):
        print(f"{who}, {stage}: {statistics.median(taken):.0f} ms")
