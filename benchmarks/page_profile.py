"""Where a tap's time goes, in the main thread's CPU time, which a busy machine hardly changes."""

import json
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.page_driver import NEW_GAME, link, opened, percentile, show, time_taps
from benchmarks.page_taps import won_games
from solitaire import Game
from tools.taps import taps_of

STAGES = ("Python", "painting", "style and layout", "in all")
_MARKS = ("tap", "scene", "handled", "laid out")


def profile_taps(browser: Browser, build: Path, each_mode: int) -> None:
    games = won_games(each_mode)
    with opened(browser, build.as_uri()) as page:
        page.evaluate("probe.markScenes()")
        taps = [tap for game in games for tap in _profile(browser, page, game)]
    print(f"{len(taps):,} taps")
    for stage, times in zip(STAGES, map(list, zip(*taps, strict=True)), strict=True):
        print(
            f"  {stage}: median {percentile(times, 50):.1f} ms, "
            f"99th percentile {percentile(times, 99):.1f} ms"
        )


def _profile(browser: Browser, page: Page, game: Game) -> list[list[float]]:
    """For each tap, the milliseconds of each stage."""
    show(page, link(game))
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    time_taps(page, taps_of(game.moves))
    page.wait_for_selector("#win h2", state="attached")
    time_taps(page, [NEW_GAME])
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    taps = []
    clock: dict[str, float] = {}
    for mark in sorted((one for one in trace if one["name"] in _MARKS), key=lambda one: one["ts"]):
        if mark["name"] == _MARKS[0]:
            clock = {}
        clock.setdefault(mark["name"], mark["tts"] / 1000)
        if mark["name"] == _MARKS[-1]:
            times = [clock[name] for name in _MARKS]
            taps.append([end - start for start, end in pairwise(times)] + [times[-1] - times[0]])
    return taps
