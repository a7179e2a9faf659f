"""Two browser profiles play one challenge there and back."""

import re

import pytest

from solitaire import VEGAS, Game
from solitaire._coach.simple import simple_game
from solitaire._site.files import site_files
from tests.browser.contexts import context_on_a_fixed_day
from tests.browser.player import GAME_URL, Player

GAME = simple_game(Game(VEGAS, 1, deal=7))
SITE = "https://cards.example/"
_SHARE_SHEET = "navigator.share = async ({ text }) => { top.shared = text; }"
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css"}


@pytest.fixture(params=["single file", "static site"])
def profile(request, browser):
    """Gives a new person with a browser of their own. The site's files come from memory."""
    files, contexts = site_files(api=False), []

    def serve(route):
        name = route.request.url.removeprefix(SITE).partition("#")[0] or "index.html"
        route.fulfill(body=files[name], content_type=_TYPES.get(name.rpartition(".")[2]))

    def make():
        contexts.append(context_on_a_fixed_day(browser, service_workers="block", has_touch=True))
        contexts[-1].route(SITE + "**", serve)
        contexts[-1].add_init_script(_SHARE_SHEET)
        return Person(contexts[-1].new_page(), SITE if "site" in request.param else GAME_URL)

    yield make
    for context in contexts:
        context.close()


class Person:
    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)
        self.player = Player(self.page, self.page.frames[-1]).wait_until_ready()

    def receive(self, text):
        way = text.split()[-1]
        self.open(way if self.address == SITE else self.address)
        if self.address != SITE:
            self.player.open_chooser("By number")
            self.player.frame.fill("#typed", way)
            self.page.keyboard.press("Enter")

    def share(self, name):
        self.player.open_menu("Share", "Challenge a friend")
        self.player.frame.wait_for_selector(".postcard:has-text(' par')")
        self.player.frame.fill("#typed", name)
        self.page.keyboard.press("Enter")
        return self.page.evaluate("shared")


def test_a_challenge_there_and_back(profile):
    ann, bob = profile(), profile()
    ann.open(ann.address + "#game=vegas&draw=1&deal=7")
    ann.player.skip_through(GAME.moves)
    sent = ann.share("<i>Ann</i>")
    assert (len(sent.split()[-1]) < 300, "file:" in sent) == (True, False)

    bob.receive(sent)
    assert bob.player.text("#notice").startswith("<i>Ann</i> made")
    bob.player.play(GAME.moves[:3])
    ann.receive(bob.share("Bob"))
    ann.player.frame.wait_for_selector(".rivals:has-text('Accuracy'):not(:has-text('…'))")
    compared = " ".join(ann.player.text(".rivals").split())
    assert re.search(r"You Bob Score \S+ \S+ Accuracy .* You parted at move 4\.", compared)
