"""A first visit over a slow network: the page is put to use while it is still arriving."""

import asyncio
import threading
from contextlib import contextmanager

import pytest
from fastapi import FastAPI
from fastapi.responses import StreamingResponse

from solitaire import SPIDER, Game
from tests.browser.contexts import new_context
from tests.browser.player import GAME_FILE, PHONE, Player, piles_of
from tests.browser.test_frames import FRAMES
from tests.site.servers import running

_BOXES = """(selector) => [...document.querySelectorAll(selector)].map((pile) => {
    const { left, top, right, bottom } = pile.lastElementChild.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


class Download:
    """The page, of which only so much is sent as the test allows."""

    def __init__(self):
        self.page, self.allowed, self.is_over = GAME_FILE.read_bytes(), 0, threading.Event()

    def stop_inside(self, part):
        self.allowed = self.page.index(f'id="{part}-part">'.encode()) + 100

    def finish(self):
        self.allowed = len(self.page)

    async def pieces(self):
        sent = 0
        while sent < len(self.page) and not self.is_over.is_set():
            piece = self.page[sent : self.allowed]
            sent += len(piece)
            yield piece
            await asyncio.sleep(0.01)


@contextmanager
def arriving(browser, part, fragment="", **options):
    download, app, faults = Download(), FastAPI(), []
    download.stop_inside(part)
    app.add_route("/", lambda _: StreamingResponse(download.pieces(), media_type="text/html"))
    viewport = {"width": PHONE[0], "height": PHONE[1]}
    with (
        running(app) as url,
        new_context(browser, has_touch=True, viewport=viewport, **options) as context,
    ):
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.goto(url + fragment, wait_until="commit")
        try:
            yield Player(page), download
            assert faults == [] or download.is_over.is_set()
        finally:
            download.is_over.set()


def test_the_cards_lie_face_down_near_their_places_in_every_frame(browser):
    with arriving(browser, "snapshot") as (player, download):
        player.page.wait_for_selector("#face-down .card")
        early = {}
        for size in FRAMES:
            player.resize(size)
            early[size] = player.page.evaluate(_BOXES, "[data-pile]")
        assert player.page.locator("[data-card], .face").count() == 0
        download.finish()
        player.wait_until_ready()
        for size in FRAMES:
            player.resize(size)
            player.settle()
            real = player.page.evaluate(_BOXES, "[data-pile]")
            assert early[size] == [pytest.approx(box, abs=10) for box in real], size


def test_taps_are_kept_and_the_cards_play_before_the_rest_has_come(browser):
    with arriving(browser, "snapshot") as (player, download):
        player.page.wait_for_selector("#face-down .card")
        player.tap("stock", times=2)
        download.stop_inside("links")
        player.wait_until_ready()
        assert player.saved_game().moves == ("draw", "draw")
        player.page.keyboard.press("Shift")
        player.tap("stock")
        assert player.saved_game().moves == ("draw",) * 3
        player.press("Menu")
        assert player.page.locator("dialog[open]").count() == 0
        download.finish()
        player.page.wait_for_selector("dialog[open]")
        player.wait_for_answers()


def test_a_link_in_another_language_shows_no_game_until_both_have_come(browser):
    with arriving(browser, "links", "#game=spider&deal=7", locale="de") as (player, download):
        player.page.wait_for_selector("#face-down .card")
        assert player.page.locator(".card:visible").count() == 1
        player.tap("stock")
        download.stop_inside("dialogs")
        player.wait_until_ready()
        assert player.piles() == piles_of(Game(SPIDER, deal=7).position)
        assert player.page.get_attribute("html", "lang") == "de"
        assert player.page.url.endswith("/")


@pytest.mark.parametrize("part", ["snapshot", "dialogs"])
def test_a_page_that_is_cut_short_says_so(browser, part):
    with arriving(browser, part) as (player, download):
        player.page.wait_for_selector(".card")
        download.is_over.set()
        player.page.wait_for_selector("#failure:has-text('Only part of the game')")


def test_the_deal_of_a_link_flies_onto_the_table(open_game):
    count_flights = """{
        const animate = Element.prototype.animate;
        window.flown = new Set();
        Element.prototype.animate = function (...given) {
            if (this.matches(".card")) flown.add(this);
            return animate.apply(this, given);
        };
    }"""
    assert open_game("#deal=7", script=count_flights).page.evaluate("flown.size") >= 28


def test_a_plain_first_visit_turns_its_top_cards_over_where_they_lie(open_game):
    note_animations = """{
        const animate = Element.prototype.animate;
        window.animated = [];
        Element.prototype.animate = function (...given) {
            animated.push(this.classList[0]);
            return animate.apply(this, given);
        };
    }"""
    animated = open_game(script=note_animations).page.evaluate("animated")
    assert sorted(animated) == ["back"] * 7 + ["face"] * 7
