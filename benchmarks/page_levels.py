"""How long New game takes at Expert on a slow phone, against a plain shuffle."""

import statistics

from playwright.sync_api import Browser

from benchmarks.page_driver import (
    THROTTLE,
    link,
    new_phone,
    opened,
    slow_the_worker,
    throttled,
    touch_each,
)
from benchmarks.page_taps import PACE_MS
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES, Mode

_GAMES = 20
_NEW_GAME = "#controls [data-do=new-game]"
_NOTE_WAITS = """new MutationObserver(() => {
    window.waited ||= notice.textContent.includes("Finding");
}).observe(notice, { subtree: true, childList: true, characterData: true })"""


def new_games(browser: Browser) -> None:
    print("| Mode | Level | Median | Slowest | Searched in sight |")
    for mode in MODES:
        for level in ("any", "expert") if mode.family.grades else ():
            waits, has_waited = _times(browser, mode, level)
            times = f"{statistics.median(waits):.0f} ms | {max(waits):.0f} ms"
            print(f"| {mode.title} | {level} | {times} | {has_waited} |", flush=True)


def _times(browser: Browser, mode: Mode, level: str) -> tuple[list[float], bool]:
    """From the moment that the level is first chosen, so that no deal has been found ahead."""
    with new_phone(browser) as phone:
        slow_the_worker(phone, THROTTLE)
        page = opened(phone, link(new_game(mode, 1)))
        page.evaluate("void " + _NOTE_WAITS)
        with throttled(page):
            for button in (".mode", f"[data-do='set-level:{level}']", "dialog .close"):
                page.click(button)
            waits = touch_each(page, [_NEW_GAME] * _GAMES, PACE_MS)
        assert len(waits) == _GAMES and (level == "any" or level.title() in page.inner_text("#hud"))
        return waits, page.evaluate("Boolean(window.waited)")
