"""A visit to the host page in a real browser."""

import itertools
from contextlib import contextmanager

from playwright.sync_api import expect

from solitaire import Game
from tests.browser.contexts import new_context
from tests.browser.player import Player

SCORE = "solitaire:score"


def aces_on_top(deal):
    return [move[:2] for move in Game(deal=deal).legal_moves if move.endswith("-F")]


def deals_with_aces(count):
    return (deal for deal in itertools.count(1) if len(aces_on_top(deal)) == count)


class Visit:
    """One tab. `posts` holds the records for which the server gave it an answer."""

    def __init__(self, context, url, link=""):
        self.page, self.url = context.new_page(), url
        self.posts, self.errors = [], []
        self.page.on("response", self._note_post)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_violation)
        self.frame = self.page.frame_locator("iframe")
        self.page.goto(url + link)
        self.wait_for_game()

    def wait_for_game(self):
        self.frame.locator("html[data-ready]").wait_for(state="attached")

    def wait_until_stored(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")

    def reload(self):
        self.page.reload()
        self.wait_for_game()

    def in_game(self, script, argument=None):
        return self.frame.locator("html").evaluate(script, argument)

    def open_deal(self, deal, game="vegas", draw=3):
        self.page.evaluate("link => location.hash = link", f"game={game}&draw={draw}&deal={deal}")
        self.expect_deal(deal)

    def expect_deal(self, deal):
        for run in Game(deal=deal).position.face_up:
            expect(self.frame.locator(f'[data-card="{run[-1]}"]')).to_be_visible()

    @property
    def player(self):
        return Player(self.page, self.page.main_frame.child_frames[0], touch=False)

    def expect_score(self, score):
        expect(self.frame.locator("[data-score]")).to_have_attribute("data-score", str(score))

    def abandon(self, deal):
        """Opens a deal, sends its aces home by taps, and taps New game."""
        self.open_deal(deal)
        self.player.play([f"{ace}-F" for ace in aces_on_top(deal)])
        self.player.press("New game")

    def report(self, game, times=1, **changes):
        """Posts a score from the frame as the game does, without playing it out."""
        message = {"type": SCORE, "score": game.score, "record": game.record() | changes}
        if game.rules.cards_first:
            message["cards_home"] = game.cards_home
        post_each = "(_, all) => all.forEach((message) => parent.postMessage(message, '*'))"
        self.in_game(post_each, [message] * times)

    def expect_bests(self, best, today):
        for name, score in (("best", best), ("today", today)):
            text = "" if score is None else str(score)
            expect(self.page.locator(f"#{name}")).to_have_attribute(f"data-{name}", text)

    def expect_unsent(self, count):
        unsent = self.page.locator("#unsent")
        expect(unsent).to_have_text(f"{count} to send")
        expect(unsent).to_be_visible(visible=count > 0)

    @contextmanager
    def expecting_post(self):
        with self.page.expect_response("**/api/scores*") as answer:
            yield
        answer.value.finished()

    def server_says(self, query="game=vegas&draw=3"):
        return self.page.evaluate("url => fetch(url).then(r => r.json())", f"api/best?{query}")

    def _note_post(self, response):
        if response.request.method == "POST":
            self.posts.append(response.request.post_data_json)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


@contextmanager
def visits(browser):
    """Gives `visit(url)`. No tab may end with a script error or a policy violation."""
    contexts, tabs = [], []

    def visit(url, link="", beside=None, script=None, **options):
        if beside is None:
            contexts.append(new_context(browser, reduced_motion="reduce", **options))
        context = contexts[-1] if beside is None else beside.page.context
        if script:
            context.add_init_script(script)
        tabs.append(Visit(context, url, link))
        return tabs[-1]

    try:
        yield visit
    finally:
        for context in contexts:
            context.close()
    errors = [error for tab in tabs for error in tab.errors]
    assert not errors, errors
