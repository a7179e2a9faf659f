"""Pictures of every screen in one language, on sheets, for a translator to read in place."""

import base64
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from builder import BUILT
from tools import chromium
from tools.languages.screens import misfits, screens

_WIDTH, _HEIGHT = 333, 600
_SCREENS_A_SHEET = 10
_PATIENCE_MS = 180_000
_MORE_BELOW = """() => {
    const body = document.querySelector("dialog[open] .body"), before = body?.scrollTop;
    body?.scrollBy(0, body.clientHeight - 60);
    return Boolean(body) && body.scrollTop > before + 30;
}"""


def take_pictures(tag: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, locale=tag)
        page.set_default_timeout(_PATIENCE_MS)
        page.goto((BUILT / "game.html").as_uri())
        pictures = []
        for name in screens(page):
            for text in misfits(page):
                print(f"Does not fit, in {name}: {text}")
            page.evaluate("document.activeElement.blur()")  # Its ring is for a keyboard.
            pictures.append(page.screenshot())
            while page.evaluate(_MORE_BELOW):
                pictures.append(page.screenshot())
        for number, first in enumerate(range(0, len(pictures), _SCREENS_A_SHEET), 1):
            path = folder / f"{tag}-{number}.png"
            _sheet(browser, pictures[first : first + _SCREENS_A_SHEET], path)
            print(path)


def _sheet(browser: Browser, pictures: list[bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": 5 * (_WIDTH + 8), "height": 100})
    images = [
        f"<img src='data:image/png;base64,{base64.b64encode(png).decode()}'>" for png in pictures
    ]
    style = "margin: 0; display: flex; flex-wrap: wrap; gap: 8px"
    page.set_default_timeout(_PATIENCE_MS)
    page.set_content(f"<body style='{style}'>{''.join(images)}")
    page.screenshot(path=path, full_page=True)
    page.close()
