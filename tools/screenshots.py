"""Takes screenshots of the built page.

`python -m tools.screenshots` makes the README's picture. Given a folder, it also puts there a
sheet of the main screens for each kind of device.
"""

import base64
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from builder import BUILT, ROOT
from solitaire import Game
from solitaire._coach.simple import simple_game
from tools import chromium
from tools.taps import click_each, play

_README_PHONE = (390, 720)
_DEVICES = {
    "small-phone": (333, 420),
    "tall-phone": (390, 800),
    "tablet": (820, 1100),
    "desktop": (1280, 720),
}
_GAP = 20
_WON_DEAL, _MID_GAME = 13, 41  # The simple player wins this deal of Vegas, Draw 3.
_REVIEWED_DEAL = 28  # In this one it ends in profit, but makes a blunder.


def _screens(browser: Browser, size: tuple[int, int], sharpness: int) -> dict[str, bytes]:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, device_scale_factor=sharpness
    )
    screens = {}

    def take(name: str, *clicks: str, wait: int = 500) -> None:
        click_each(page, clicks)
        page.wait_for_timeout(wait)
        screens[name] = page.screenshot()

    moves = simple_game(Game(deal=_WON_DEAL)).moves
    played = next(at for at in range(_MID_GAME, len(moves)) if moves[at][-1].isdigit())
    page.goto(f"{(BUILT / 'game.html').as_uri()}#game=vegas&draw=3&deal={_WON_DEAL}")
    page.wait_for_selector("html[data-ready]")
    take("first visit", wait=4000)
    play(page, moves[:played])
    take("mid-game", f"[data-card='{moves[played][:2]}']")
    page.click(".mode")
    take("chooser")
    page.keyboard.press("Escape")
    page.click("#menu")
    take("menu")
    page.click("[data-do=close]")
    page.mouse.move(1, size[1] / 2)
    page.wait_for_timeout(400)
    play(page, moves[played:])
    take("win", wait=3600)
    page.goto(f"{(BUILT / 'game.html').as_uri()}#game=vegas&draw=3&deal={_REVIEWED_DEAL}")
    page.wait_for_selector("[data-score='-52']")
    play(page, simple_game(Game(deal=_REVIEWED_DEAL)).moves)
    page.click("#menu")
    page.click("dialog [data-do=review]")
    page.wait_for_selector(".body.review:not(:has(.working))")
    take("review")
    take("moment", ".large", "[data-do=show-answer]", wait=900)
    page.close()
    return screens


def _sheet(browser: Browser, pictures: Sequence[bytes], width: int, path: Path) -> None:
    across = min(len(pictures), max(2, 2200 // width))
    page = browser.new_page(viewport={"width": across * (width + _GAP) - _GAP, "height": 100})
    style = f"body {{margin: 0; display: flex; flex-wrap: wrap; gap: {_GAP}px}}"
    style += f"img {{width: {width}px; border-radius: 18px}}"
    images = [
        f"<img src='data:image/png;base64,{base64.b64encode(png).decode()}'>" for png in pictures
    ]
    page.set_content(f"<style>{style}</style>{''.join(images)}")
    page.screenshot(path=path, omit_background=True, full_page=True)
    page.close()


def main(folder: Path | None) -> None:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        screens = _screens(browser, _README_PHONE, 2)
        pictures = [screens[name] for name in ("mid-game", "review", "moment")]
        _sheet(browser, pictures, _README_PHONE[0], ROOT / "docs" / "screenshot.png")
        if folder:
            for device, size in _DEVICES.items():
                pictures = list(_screens(browser, size, 1).values())
                _sheet(browser, pictures, size[0], folder / f"{device}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
