"""Quick pairs, late clicks, drags, right-clicks and the Back button, by finger and by mouse."""

import time

import pytest

from solitaire import Game
from tests.browser.player import DESKTOP, GAME_FILE, SIDEWAYS, Player, piles_of
from tests.cases import fragment, record_named

FRESH = record_named("fresh deal")  # Face up: 9C 5C AD 4H 6D 2H 2D.
BOTH_DEVICES = pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
_PRESS_WITH_LATE_CLICKS = """async (times) => {
    const target = document.querySelector("[data-pile=stock] .slot");
    const { left, top } = target.getBoundingClientRect();
    const how = { bubbles: true, clientX: left + 9, clientY: top + 9, pointerType: "touch" };
    for (let time = 0; time < times; time++)
        for (const type of ["pointerdown", "pointerup"])
            target.dispatchEvent(new PointerEvent(type, { ...how, isPrimary: true }));
    steady.now += 400;
    for (let time = 0; time < times; time++)
        target.dispatchEvent(new MouseEvent("click", { ...how, detail: 1 }));
}"""
_COUNT_GLIDES_AT_RELEASE = """addEventListener("pointerup", () => {
    const all = document.querySelector("[data-card='9C']").getAnimations();
    window.flights = all.filter((one) => !one.transitionProperty).length;
})"""
_NOTE_WHAT_CALLS_PYTHON = """() => {
    const parse = JSON.parse;
    window.causes = [];
    JSON.parse = (text) => {
        if (text.includes("tick_in")) causes.push(window.event?.type);
        return parse(text);
    };
}"""
_TOUCH_GIVEN_TO_THE_MODE = """([clientX, clientY]) => {
    const how = { bubbles: true, clientX, clientY, pointerType: "touch", detail: 1 };
    for (const type of ["pointerdown", "pointerup", "click"])
        document.querySelector(".mode").dispatchEvent(new PointerEvent(type, how));
}"""
_RESTAMP = """() => {
    const define = Object.defineProperty;
    Object.defineProperty = (owner, name, how) =>
        define(owner, name, name === "timeStamp" ? { value: STAMP } : how);
}"""
_COUNT_SOUNDS = """window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at) }"""


def piles_after(moves):
    return piles_of(Game.from_record(FRESH | {"moves": moves}).position)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_open(player):
    return player.frame.evaluate("document.querySelector('dialog').open")


def go_back(player):
    player.settle()
    assert player.page.evaluate("history.state"), "Back would leave the page"
    player.page.evaluate("history.back()")


def switch_on(player, name):
    player.frame.evaluate(
        """(action) => {
            const button = document.body.appendChild(document.createElement("button"));
            button.dataset.do = action;
            button.click();
            button.remove();
        }""",
        f"switch:{name}",
    )


class Pointer:
    """A finger or the mouse, through the browser's own input pipeline."""

    def __init__(self, player):
        self.player, self.at = player, (0, 0)
        self._session = player.page.context.new_cdp_session(player.page)
        player.settle()

    def touch(self, kind, *points, **when):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", dict(when, type=kind, touchPoints=touches))

    def down(self, target):
        self.at = self.player.point(target)
        if self.player.touch:
            self.touch("touchStart", self.at)
        else:
            self.player.page.mouse.move(*self.at)
            self.player.page.mouse.down()

    def move(self, x, y):
        self.at = (x, y)
        self.touch("touchMove", self.at) if self.player.touch else self.player.page.mouse.move(x, y)
        self.player.next_frame()

    def up(self):
        self.touch("touchEnd") if self.player.touch else self.player.page.mouse.up()

    def is_over(self, card):
        box = self.player.frame.locator(f"[data-card='{card}']").bounding_box()
        return 0 < self.at[0] - box["x"] < 25 and 0 < self.at[1] - box["y"] < 25


@pytest.fixture
def dragging(open_game):
    def start(touch, card="4H"):
        player = open_game(fragment(FRESH), has_touch=touch)
        switch_on(player, "drag")
        pointer = Pointer(player)
        pointer.down(card)
        pointer.move(200, 400)
        return player, pointer

    return start


@BOTH_DEVICES
def test_a_double_tap_on_a_button_or_the_backdrop_is_one_tap(open_game, touch):
    player = open_game(fragment(FRESH), DESKTOP, has_touch=touch)
    player.play("draw")
    new_game = middle(player.button("New game"))
    player.tap_at(*middle(player.button("Menu")), times=2)
    assert is_open(player)
    player.tap_at(*new_game, times=2)
    assert (is_open(player), player.piles()) == (False, piles_after("draw"))


@BOTH_DEVICES
def test_a_refused_double_tap_leaves_nothing_in_hand(open_game, touch):
    player = open_game(fragment(FRESH), has_touch=touch, brisk=False)
    player.settle()
    player.tap("4H", times=2)
    player.tap("5C")
    assert player.piles() == piles_after("")


@pytest.mark.parametrize("taps", [1, 2])
def test_a_late_click_plays_nothing_but_a_bare_one_does(open_game, taps):
    player = open_game(fragment(FRESH))
    player.frame.evaluate(_PRESS_WITH_LATE_CLICKS, taps)
    assert player.piles() == piles_after("draw " * taps)
    player.skip_through("draw")
    assert player.piles() == piles_after("draw " * (taps + 1))


def test_a_touch_on_a_pile_counts_there_though_the_browser_gives_it_to_a_button(open_game):
    player = open_game(fragment(FRESH))
    player.frame.evaluate(_TOUCH_GIVEN_TO_THE_MODE, player.point("stock"))
    assert (player.piles(), is_open(player)) == (piles_after("draw"), False)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_after_a_button_is_clicked_the_keys_pick_up_again(open_game, key):
    player = open_game(fragment(FRESH), DESKTOP, has_touch=False)
    player.play("draw draw")
    player.tap("9C")
    player.press("Undo")
    player.page.keyboard.press(key)
    assert player.piles() == piles_after("draw")
    assert player.frame.get_attribute("[data-card='9C']", "aria-pressed") == "true"
    player.button("Undo").focus()
    player.page.keyboard.press(key)
    assert player.piles() == piles_after("")


def test_a_cyrillic_keyboard_draws(open_game):
    player = open_game(fragment(FRESH))
    session = player.page.context.new_cdp_session(player.page)
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "в", "code": "KeyD"})
    assert player.piles() == piles_after("draw")


def test_back_closes_a_dialog_and_only_then_leaves(open_game):
    player = open_game(fragment(FRESH))
    player.open_menu("Statistics")
    player.page.evaluate("history.back()")
    player.frame.wait_for_selector("dialog", state="hidden")
    player.press("Menu")
    player.page.keyboard.press("Escape")
    player.page.evaluate("steady.until(() => !history.state)")
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_back_leads_from_a_line_to_its_review_and_from_a_puzzle_to_the_deal(open_game):
    player = open_game(fragment(FRESH | {"moves": "draw"}))
    player.open_menu("Review", "More", "You")
    for shown in ("dialog[open] .review", "#controls [data-do=undo]"):
        go_back(player)
        player.frame.wait_for_selector(shown)
    player.open_chooser("Puzzles")
    player.frame.click("dialog [data-do=puzzle]")
    go_back(player)
    player.frame.wait_for_selector("#controls [data-do=undo]")
    assert player.page.evaluate("history.state") is None


@pytest.mark.parametrize("closing", ["Escape", "by the browser"])
def test_closing_share_shows_the_review_that_it_came_from(open_game, closing):
    player = open_game(fragment(FRESH | {"moves": "draw"}))
    player.open_menu("Review", "More", "Share")
    player.wait_for_answers()  # One that came later would open the review afresh.
    if closing == "Escape":
        player.page.keyboard.press("Escape")
    else:
        player.page.evaluate("document.querySelector('dialog').close()")
    player.frame.wait_for_selector("dialog[open] .review")
    player.page.keyboard.press("Escape")
    player.frame.wait_for_selector("#controls [data-do=undo]")


@pytest.mark.parametrize("stamp", ["-5000", "0", "steady.now - 3000"])
def test_presses_count_whatever_their_time_stamps_say(open_game, stamp):
    player = open_game(fragment(FRESH))
    player.next_frame()
    player.page.evaluate(_RESTAMP.replace("STAMP", stamp))
    player.play("draw AD AD")  # Two slow taps are no double tap.
    assert player.piles() == piles_after("draw")


def test_back_closes_a_dialog_inside_the_sites_frame(visit, url):
    player = visit(url).player
    player.press("Menu")
    player.page.evaluate("history.back()")
    player.frame.wait_for_selector("dialog", state="hidden")
    assert player.frame.locator("html[data-framed][data-ready]").count() == 1


def test_a_sandboxed_frame_leaves_its_hosts_history_alone(new_page, tmp_path):
    (tmp_path / "game.html").write_bytes(GAME_FILE.read_bytes())
    frame = '<iframe sandbox="allow-scripts" width="333" height="420" src="game.html"></iframe>'
    (tmp_path / "host.html").write_text(frame)
    page = new_page()
    page.goto((tmp_path / "host.html").as_uri())
    player, length = (
        Player(page, page.frames[1]).wait_until_ready(),
        page.evaluate("history.length"),
    )
    player.press("Menu")
    assert (is_open(player), page.evaluate("history.length")) == (True, length)


@BOTH_DEVICES
def test_a_dragged_card_follows_the_pointer_without_python_and_lands(dragging, touch):
    player, pointer = dragging(touch)
    player.page.evaluate(_NOTE_WHAT_CALLS_PYTHON)
    for point in [(300, 300), (40, 500), player.point("5C")]:
        pointer.move(*point)
        assert pointer.is_over("4H")
    pointer.up()
    assert {"pointermove", "pointerup"} & set(player.page.evaluate("causes")) == {"pointerup"}
    player.settle()
    assert (player.piles(), player.faults_on_screen()) == (piles_after("4H-2"), [])
    assert player.frame.locator(".held").count() == 0


@BOTH_DEVICES
def test_a_card_dropped_elsewhere_glides_back_and_taps_still_work(dragging, touch):
    player, pointer = dragging(touch, "9C")
    player.page.evaluate(_COUNT_GLIDES_AT_RELEASE)
    pointer.up()
    assert player.page.evaluate("flights") == 1
    player.settle()
    assert player.faults_on_screen() == []
    player.play("4H-2")
    assert player.piles() == piles_after("4H-2")


@BOTH_DEVICES
def test_a_drag_survives_a_rotation_and_a_scene(dragging, touch):
    player, pointer = dragging(touch)
    pointer.move(200, 200)
    player.resize(SIDEWAYS)
    player.page.keyboard.press("ArrowRight")
    assert pointer.is_over("4H")
    pointer.move(*player.point("5C"))
    pointer.up()
    assert player.piles() == piles_after("4H-2")


def test_a_button_takes_a_tap_straight_after_a_quick_drag(open_game):
    player = open_game(fragment(FRESH))
    switch_on(player, "drag")
    finger, undo = Pointer(player), middle(player.button("Undo"))
    (left, top), (right, _) = player.point("4H"), player.point("5C")
    path = [("touchMove", (left + (right - left) * at / 5, top + 10 * at)) for at in range(1, 6)]
    drag = [("touchStart", (left, top)), *path, ("touchEnd",)]
    start = time.time()  # The browser goes by the stamps that it is given, however slow this is.
    for step, touch in enumerate([*drag, ("touchStart", undo), ("touchEnd",)]):
        finger.touch(*touch, timestamp=start + 0.012 * step)
    player.frame.wait_for_selector("[data-do=redo][aria-disabled=false]")


def test_a_try_at_dragging_is_explained_and_a_tap_then_makes_the_move(open_game):
    player = open_game(fragment(FRESH))
    finger = Pointer(player)
    finger.down("4H")
    finger.move(200, 400)
    finger.up()
    assert "tap a card" in player.text("#notice")
    player.tap("5C")
    assert player.piles() == piles_after("4H-2")


def test_a_second_finger_does_not_disturb_a_drag(dragging):
    player, pointer = dragging(True)
    stock, target = player.point("stock"), player.point("5C")
    pointer.touch("touchStart", pointer.at, stock)
    pointer.touch("touchMove", target, (300, 500))
    pointer.touch("touchEnd")
    assert player.piles() == piles_after("4H-2")


@BOTH_DEVICES
def test_a_lost_pointer_puts_the_card_back(dragging, touch):
    player, pointer = dragging(touch)
    pointer.move(*player.point("5C"))
    pointer.touch("touchCancel") if touch else player.page.evaluate(
        "dispatchEvent(new Event('blur'))"
    )
    player.frame.wait_for_selector(".dragged", state="detached")
    player.settle()
    assert (player.piles(), player.faults_on_screen()) == (piles_after(""), [])


def test_a_right_click_sends_a_card_home_and_on_the_felt_all_that_are_safe(open_game):
    player = open_game(fragment(FRESH), DESKTOP, has_touch=False)
    player.page.mouse.click(*player.point("AD"), button="right")
    assert player.piles() == piles_after("AD-F")
    player.press("Undo")
    player.page.mouse.click(20, 400, button="right")
    assert player.piles() == piles_after("AD-F 2D-F")


def test_there_is_no_sound_until_it_is_chosen(open_game):
    player = open_game(fragment(FRESH), script=_COUNT_SOUNDS)
    player.play("AD-F")
    heard = "new Promise((r) => setTimeout(() => r(sounds)))"
    assert player.page.evaluate(heard) == 0
    switch_on(player, "sound")
    before = player.page.evaluate(heard)
    player.play("draw 2D-F")
    assert player.page.evaluate(heard) == before + 1
