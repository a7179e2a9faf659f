"""Plays the real page as a person does: by touching the screen, and reading what it shows."""

import json
from contextlib import contextmanager
from importlib import resources
from pathlib import Path

from solitaire import Game
from solitaire._engine.modes import Mode
from solitaire._page.families import page_for
from tools import taps

GAME_FILE = Path(str(resources.files("solitaire") / "_built" / "game.html"))
GAME_URL = GAME_FILE.as_uri()
SMALLEST, PHONE, SIDEWAYS, DESKTOP = (333, 420), (390, 664), (667, 320), (1280, 720)
SEEDED_SHUFFLES = """sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    crypto.getRandomValues = (words) => words.fill(sessionStorage.loads)"""

# Where an element comes to rest, whatever it is doing on the way there.
_RESTING_POINT = """(selector) => {
    const element = document.querySelector(selector);
    const pile = element.closest("[data-pile]"), box = pile.getBoundingClientRect();
    const isPile = element === pile;
    return [box.left + (isPile ? 0 : element.offsetLeft) + 12,
            box.top + (isPile ? 0 : element.offsetTop) + 5];
}"""
_PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-place]")].map((pile) =>
    [pile.dataset.place, [...pile.querySelectorAll(".card")].map(
        ({ dataset }) => dataset.card ?? dataset.finished ?? "")]))"""
_FAULTS = """() => {
    const cards = [...document.querySelectorAll("#board .card")], faults = [];
    const deck = document.documentElement.dataset.game === "spider" ? 104 : 52;
    if (cards.length !== deck) faults.push(`${cards.length} cards`);
    for (const card of cards) {
        const box = card.getBoundingClientRect(), pile = card.parentElement.getBoundingClientRect();
        const name = card.dataset.card ?? card.dataset.finished ?? "";
        const text = card.querySelector(".rank")?.textContent ?? "";
        const inView = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        const onPile = box.left >= pile.left - 1 && box.right <= pile.right + 1;
        if (!inView || !onPile) faults.push(`${name || "a card"} is out of place`);
        if (text !== name.slice(0, 1).replace("T", "10")) faults.push(`${name} shows ${text}`);
    }
    return faults;
}"""
# A card that has flown comes down to its own height only when its animation's end is announced.
_SETTLE = """async () => {
    const ending = document.getAnimations().filter((one) => one.effect.getTiming().iterations < 9);
    for (const animation of ending) animation.finish();
    await steady.nextFrame();
    await steady.until(() => !steady.isSteppingBack && !steady.isUnfinished);
}"""
_RESIZED = """async (size) => {
    await steady.until(() => `${[innerWidth, innerHeight]}` === `${size}`);
    await steady.nextFrame();
}"""
# Messages arrive in order, so one more marks the end of those on their way.
_REPORTS = """async () => {
    await steady.until(() => steady.reports.includes("end"));
    steady.reports = steady.reports.filter((report) => report !== "end");
    return steady.reports;
}"""


def piles_of(position):
    """What `Player.piles` should see for a position."""
    piles = page_for(Mode(position.rules, position.variant)).piles
    shown = {pile: piles.contents(position, pile) for pile in piles.shape.piles}
    return {pile: [""] * len(down) + list(up) for pile, (down, up) in shown.items()}


class Player:
    """`frame` is the game's own frame, where that is not the page itself."""

    def __init__(self, page, frame=None, touch=True):
        self.page, self.frame, self.touch = page, frame or page.main_frame, touch

    def wait_until_ready(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached")
        return self

    def wait_for_answers(self):
        """Until the Worker has answered all that it was asked, which may change the screen."""
        self.frame.wait_for_selector("html[data-coach]", state="attached")
        self.frame.evaluate("steady.until(() => !steady.isUnfinished && !steady.awaited.size)")

    def let_time_pass(self, ms):
        self.frame.evaluate("(ms) => { steady.now += ms }", ms)

    def reload(self):
        self.frame.evaluate("steady.until(() => !steady.isSteppingBack)")
        self.page.reload()
        self.wait_until_ready()

    def resize(self, size, around=(0, 0)):
        """`around` is what a host page adds to the frame's width and height."""
        self.page.set_viewport_size({"width": size[0] + around[0], "height": size[1] + around[1]})
        self.frame.evaluate(_RESIZED, size)

    def next_frame(self):
        self.frame.evaluate("steady.nextFrame()")

    def point(self, target):
        return self.point_of(taps.selector_of(target))

    def point_of(self, selector):
        x, y = self.frame.evaluate(_RESTING_POINT, selector)
        if self.frame.parent_frame:
            box = self.frame.frame_element().bounding_box()
            x, y = x + box["x"], y + box["y"]
        return x, y

    def tap(self, target, times=1):
        self.tap_at(*self.point(target), times)

    def tap_at(self, x, y, times=1):
        """Each tap after the first comes quickly, as in a double tap."""
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        tap(x, y)
        for _ in range(times - 1):
            with self.hurrying():
                tap(x, y)

    @contextmanager
    def hurrying(self):
        """Presses come a tenth of a second apart by the page's clock, and not a whole one."""
        self.frame.evaluate("steady.msToEachPress /= 10")
        yield
        self.frame.evaluate("steady.msToEachPress *= 10")

    def play(self, moves):
        for target in taps.targets_of(moves):
            self.tap(target)

    def skip_through(self, moves):
        """Much quicker than taps, for moves that only lead up to what is being tested."""
        taps.play(self.frame, moves)
        self.settle()

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, *texts):
        """Presses dialog buttons and switches by the start of their text."""
        for text in texts:
            self.frame.locator("dialog button", has_text=text).first.click()

    def open_menu(self, *texts):
        self.press("Menu")
        self.choose(*texts)

    def open_chooser(self, *texts):
        self.frame.click("#hud .mode")
        self.choose(*texts)

    def settle(self):
        self.frame.evaluate(_SETTLE)

    def piles(self):
        return self.frame.evaluate(_PILES)

    def faults_on_screen(self):
        return self.frame.evaluate(_FAULTS)

    def saved_game(self):
        """The game in storage, replayed from its moves by CPython."""
        stored = self.frame.evaluate("steady.saved().then(() => ({...localStorage}))")
        latest = json.loads(stored["solitaire:deals"])["data"]["rows"][0][0]
        saved = json.loads(stored["solitaire:deal:" + latest])["data"]
        return Game.from_record(saved["record"] | {"moves": saved["moves"]})

    def text(self, selector):
        self.frame.evaluate("steady.saved()")
        return self.frame.inner_text(selector).replace("\ufe0e", "")

    @property
    def score(self):
        return int(self.frame.get_attribute("[data-score]", "data-score"))

    @property
    def reports(self):
        """The messages that the game has posted to its parent window since it was loaded."""
        self.frame.evaluate("parent.postMessage('end', '*')")
        return self.page.evaluate(_REPORTS)
