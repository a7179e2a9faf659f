"""How soon the cards show, and how soon they answer, with the CPU throttled four times."""

import statistics
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext

from benchmarks.page_driver import link, new_phone, taps_of, throttled, time_taps
from solitaire import Game
from solitaire._coach.simple import simple_game

STAGES = ("cards on screen", "taking taps", "a first tap played and laid out")
_TAP_AT_ONCE = "?tap"  # Read by the probe.
_Times = dict[Path, list[list[float]]]


def compare_starts(browser: Browser, builds: list[Path], rounds: int) -> None:
    """The builds take turns, so that a busy machine slows them alike."""
    returning: _Times = {build: [] for build in builds}
    first: _Times = {build: [] for build in builds}
    with ExitStack() as stack:
        phones = {build: stack.enter_context(new_phone(browser)) for build in builds}
        for build, phone in phones.items():
            _leave_a_game(phone, build)
        for _ in range(rounds):
            for build, phone in phones.items():
                returning[build].append(_time_start(phone, build))
    _report("Returning player", returning)
    for _ in range(rounds // 3):
        for build in builds:
            with new_phone(browser) as phone:
                first[build].append(_time_start(phone, build))
    _report("First visit", first)


def _leave_a_game(phone: BrowserContext, build: Path) -> None:
    game = simple_game(Game(deal=1))
    with phone.new_page() as page:
        page.goto(build.as_uri() + link(game))
        page.evaluate("probe.ready")
        time_taps(page, taps_of(game.moves[:12]))
        page.goto("about:blank")


def _time_start(phone: BrowserContext, build: Path) -> list[float]:
    with phone.new_page() as page:
        with throttled(page, 4):
            page.goto(build.as_uri() + _TAP_AT_ONCE)
            times: list[float] = page.evaluate("probe.start")
        page.keyboard.press("ControlOrMeta+z")  # Each round starts from the same table.
        page.goto("about:blank")
    return times


def _report(who: str, times: _Times) -> None:
    if not all(times.values()):
        return
    for at, stage in enumerate(STAGES):
        ours, *others = (statistics.median(run[at] for run in runs) for runs in times.values())
        beside = "".join(f", {ours / other:.2f} of the other's {other:.0f} ms" for other in others)
        print(f"{who}, {stage}: {ours:.0f} ms{beside}")
