"""Takes the README's screenshots from the built page: `python -m tools.screenshots`."""

import base64

from playwright.sync_api import Browser, Page, sync_playwright

from builder import BUILT, ROOT
from solitaire import Game, review
from solitaire._coach.simple import simple_game
from tools import chromium

_PHONE = (390, 664)
_GAP = 20


def _opened(browser: Browser, game: Game, played: int) -> Page:
    """The deal, played by clicks so that it is a real game and not practice."""
    page = browser.new_page(
        viewport={"width": _PHONE[0], "height": _PHONE[1]}, device_scale_factor=2
    )
    page.goto(f"{(BUILT / 'game.html').as_uri()}#game=vegas&draw=3&deal={game.deal}")
    page.wait_for_selector("html[data-coach]")
    for move in game.moves[:played]:
        card_and_pile = [f"[data-card='{move[:2]}']", f"[data-pile='{move[-1]}']"]
        for target in ["[data-pile=stock]"] if move == "draw" else card_and_pile:
            page.dispatch_event(target, "click")
    return page


def _picture(page: Page, wait: int = 600) -> str:
    page.wait_for_timeout(wait)
    return f"<img src='data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}'>"


def main() -> None:
    games = [simple_game(Game(deal=deal)) for deal in range(1, 120)]
    won = next(game for game in games if game.won)
    lost = next(game for game in games if game.score > 0 and len(review(game).slips) == 2)
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        hinted = _opened(browser, won, 37)
        hinted.click("[data-do=hint]")
        hinted.wait_for_selector(".hinted")
        reviewed = _opened(browser, lost, len(lost.moves))
        reviewed.click("#menu")
        reviewed.click("dialog [data-do=review]")
        reviewed.wait_for_selector(".results:not(:has(.working))")
        pictures = [_picture(hinted), _picture(reviewed)]
        pictures.append(_picture(_opened(browser, won, len(won.moves)), 3600))

        sheet = browser.new_page(viewport={"width": 3 * _PHONE[0] + 2 * _GAP, "height": _PHONE[1]})
        style = f"body {{margin: 0; display: flex; gap: {_GAP}px}}"
        style += f"img {{width: {_PHONE[0]}px; border-radius: 18px}}"
        sheet.set_content(f"<style>{style}</style>{''.join(pictures)}")
        sheet.screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
