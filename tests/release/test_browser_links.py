"""Version 1.0's links, daily deals, hooks and host storage, in a real browser."""

import json
from functools import partial
from importlib import resources
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire import KLONDIKE, VEGAS, Game
from tests.browser.contexts import new_context
from tests.release.samples import DATA, PINNED

pytestmark = pytest.mark.slow

GAME_URL = Path(str(resources.files("solitaire") / "_built" / "game.html")).as_uri()
LINKS = {
    "#deal=1234": (VEGAS, 3, 1234, []),
    "#game=klondike&draw=1&deal=7": (KLONDIKE, 1, 7, []),
    "#draw=1&deck=" + PINNED["decks"]["1"].replace(" ", ""): (VEGAS, 1, 1, []),
    "#game=vegas&draw=3&deal=7&moves=QS-2,draw": (VEGAS, 3, 7, ["QS-2", "draw"]),
    "#Game=vegas&deal=1%2C234&moves=draw+draw": (VEGAS, 3, 1234, ["draw", "draw"]),
}


@pytest.fixture
def context(browser):
    return partial(new_context, browser)


def opened(page, link=""):
    page.goto(GAME_URL + link)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def expect_board(page, game):
    position = game.position
    showing = [card for run in position.face_up for card in run] + list(position.waste[-1:])
    for card in showing:
        expect(page.locator(f"[data-pile] [data-card='{card}']")).to_be_visible()
    for card in (card for pile in position.face_down for card in pile):
        expect(page.locator(f"[data-card='{card}']")).to_have_count(0)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
    expect(page.locator("html")).to_have_attribute("data-game", game.rules.name)
    expect(page.locator("html")).to_have_attribute("data-draw", str(game.draw))


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:40])
def test_a_link_opens_its_game(context, link):
    rules, draw, deal, moves = LINKS[link]
    game = Game(rules, draw, deal=deal)
    for move in moves:
        game.play(move)
    with context() as browsing:
        expect_board(opened(browsing.new_page(), link), game)


def test_a_daily_deal_before_2027_keeps_its_number(context):
    with context(timezone_id="UTC", locale="en-GB") as browsing:
        page = browsing.new_page()
        page.clock.set_fixed_time("2026-12-25T12:00:00Z")
        opened(page).get_by_role("button", name="Daily", exact=True).click()
        expect_board(page, Game(deal=PINNED["daily"]["2026-12-25"]))


def test_the_hooks_that_other_programs_drive_the_page_by(context):
    with context(locale="en-GB") as browsing:
        page = opened(browsing.new_page(), "#deal=7")
        expect(page.locator("[data-hud]").first).to_be_attached()
        for name in ("Undo", "Hint", "New game"):
            button = page.locator("[data-controls]").get_by_role("button", name=name, exact=True)
            expect(button).to_be_visible()
        page.get_by_role("button", name="Menu", exact=True).click()
        expect(page.get_by_role("button", name="Settings")).to_be_visible()
        page.get_by_role("button", name="Statistics", exact=True).click()
        expect(page.get_by_role("button", name="Export", exact=True)).to_be_visible()
        expect(page.locator("input[type=file]")).to_have_count(1)


def test_the_host_page_sends_the_score_that_was_waiting(context, site):
    stored = json.loads((DATA / "stored" / "host-1.json").read_text("utf-8"))
    (waiting,) = (json.loads(text) for key, text in stored.items() if ":outbox:" in key)
    with context(service_workers="block") as browsing:
        restore = f"Object.assign(localStorage, {json.dumps(stored)})"
        browsing.add_init_script(f"if (self === top) {restore}")
        page = browsing.new_page()
        with page.expect_response("**/api/scores*") as answer:
            page.goto(str(site.base_url))
        assert answer.value.request.post_data_json == waiting["record"]
        expect(page.locator("#best")).to_have_attribute("data-best", str(waiting["score"]))
