"""The early table, and what is done to it before Python is ready."""

import json
import re
from pathlib import Path

import pytest

from solitaire import Game
from tests.browser.contexts import new_context
from tests.browser.player import GAME_URL, SIDEWAYS, Player, piles_of

KEY = "solitaire:early-table"
SAMPLE = Path(__file__).parent.parent / "data" / "stored" / "early-table-1.json"
AS_A_NEW_TAB = "sessionStorage.clear();"  # A reload has an early table of its own.
# Python waits until the test calls boot().
HOLD_BOOT = """{
    const compile = WebAssembly.compile, allowed = new Promise((go) => { window.boot = go; });
    WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes));
}"""


def after(moves, deal=7):
    game = Game(deal=deal)
    for move in moves.split():
        game.play(move)
    return piles_of(game.position)


def come_back(player, fragment="", before=""):
    """`before` runs after the page was left, and before it opens again."""
    page = player.page
    page.goto("about:blank")
    page.add_init_script(f"if (location.protocol === 'file:') {{ {HOLD_BOOT}; {before} }}")
    page.goto(GAME_URL + fragment)


def boot(player):
    player.page.evaluate("boot()")
    player.wait_until_ready()


def cards_in_view(player):
    return player.page.locator(".card:visible").count()


@pytest.fixture
def player(open_game):
    """Has drawn once in deal 7."""
    player = open_game("#deal=7")
    player.play("draw")
    return player


def test_the_saved_table_shows_before_python_and_its_taps_are_played(player):
    player.tap("JS")  # A card in the hand is not saved, so the early table must not hold it.
    player.page.wait_for_selector(".held")
    come_back(player)
    assert player.piles() == after("draw")
    assert player.page.locator(".held, html[data-ready]").count() == 0
    player.tap("stock", times=2)
    player.page.keyboard.press("ControlOrMeta+z")
    assert player.piles() == after("draw")
    boot(player)
    assert player.piles() == after("draw draw")
    assert player.saved_game().moves == ("draw", "draw")


def test_it_is_kept_while_the_page_stays_open_and_names_no_hidden_card(player):
    in_view = {card for pile in after("draw").values() for card in pile if card}
    waste_top = after("draw")["waste"][-1]
    player.page.evaluate(f"steady.until(() => localStorage['{KEY}']?.includes('{waste_top}'))")
    scene = player.page.evaluate(f"JSON.parse(localStorage['{KEY}']).scene")
    assert set(re.findall(r'"([2-9TJQKA][CDHS])"', scene)) == in_view
    second = Player(player.page.context.new_page())
    come_back(second)
    assert second.piles() == after("draw")


def test_a_link_never_shows_the_saved_deal_and_taps_meanwhile_are_dropped(player):
    stock = player.point("stock")
    come_back(player, "#deal=8")
    assert cards_in_view(player) == 0
    player.tap_at(*stock)
    boot(player)
    assert player.piles() == after("", deal=8)


def test_a_link_that_arrives_meanwhile_withdraws_it(player):
    come_back(player)
    player.tap("stock")
    player.page.evaluate("location.hash = 'deal=8'")
    player.page.wait_for_selector("#board", state="hidden")
    boot(player)
    assert (player.piles(), cards_in_view(player) > 0) == (after("", deal=8), True)


def test_it_is_not_shown_in_a_window_of_another_size(player):
    player.page.goto("about:blank")
    player.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    come_back(player)
    assert cards_in_view(player) == 0


def test_turning_the_phone_meanwhile_withdraws_it(player):
    come_back(player)
    player.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    player.page.wait_for_selector("#board", state="hidden")
    boot(player)
    assert (player.piles(), player.faults_on_screen()) == (after("draw"), [])


def test_taps_are_dropped_if_another_tab_has_moved_meanwhile(player):
    come_back(player)
    player.tap("stock")
    other = Player(player.page.context.new_page())
    other.page.goto(GAME_URL)
    other.wait_until_ready().play("draw draw")
    # A browser takes a moment to tell other tabs.
    player.page.evaluate("steady.until(() => /(draw.?){3}/.test(Object.values(localStorage)))")
    boot(player)
    assert player.piles() == after("draw draw draw")


@pytest.mark.parametrize(
    "spoil",
    [
        "(text) => text.slice(0, 200)",
        "(text) => text.replace('stock', 'stack')",
        "(text) => JSON.stringify({...JSON.parse(text), keys: 3})",
        "(text) => JSON.stringify({...JSON.parse(text), format: 2})",
        f"() => {json.dumps(SAMPLE.read_text('utf-8'))}",
    ],
    ids=["cut short", "altered", "misshapen", "newer", "of another build"],
)
def test_one_that_cannot_be_trusted_is_ignored(player, spoil):
    come_back(
        player, before=AS_A_NEW_TAB + f"localStorage['{KEY}'] = ({spoil})(localStorage['{KEY}'])"
    )
    assert cards_in_view(player) == 0
    boot(player)
    assert player.piles() == after("draw")


def test_one_from_before_the_last_move_is_ignored(player):
    player.reload()
    stale = player.page.evaluate(f"localStorage['{KEY}']")
    player.play("draw")
    come_back(player, before=AS_A_NEW_TAB + f"localStorage['{KEY}'] = {json.dumps(stale)}")
    assert (bool(stale), cards_in_view(player)) == (True, 0)


def test_a_newer_release_keeps_its_own(player):
    player.page.evaluate(f"localStorage['{KEY}'] = '{{\"format\":2}}'")
    player.play("draw")
    player.reload()
    assert player.page.evaluate(f"localStorage['{KEY}']") == '{"format":2}'


def test_one_of_a_deal_that_another_tab_has_moved_in_is_not_kept(player):
    other = Player(player.page.context.new_page())
    other.page.goto(GAME_URL)
    other.wait_until_ready().play("draw")
    other.page.close()
    player.page.evaluate("steady.until(() => /(draw.?){2}/.test(Object.values(localStorage)))")
    come_back(player)
    shown = player.piles()
    boot(player)
    assert player.piles() == after("draw draw")
    assert shown in ({}, player.piles())


def test_a_review_leaves_the_deal_itself_to_be_shown(player):
    player.open_menu("End and review")
    player.page.wait_for_selector(".review .large:not(.working)")
    come_back(player)
    assert player.piles() == after("draw")


@pytest.mark.parametrize("leave", ["close", "reload"])
def test_a_tap_survives_the_tab_going_before_it_was_saved(player, leave):
    page, context = player.page, player.page.context
    player.saved_game()
    page.evaluate("void (window.requestAnimationFrame = window.setTimeout = () => 0)")
    player.tap("stock")
    assert (player.piles(), page.evaluate("steady.isUnfinished")) == (after("draw draw"), True)
    getattr(page, leave)()
    again = Player(context.new_page())
    again.page.goto(GAME_URL)
    assert again.wait_until_ready().piles() == after("draw draw")


def test_the_site_shows_it_in_its_frame(browser, url):
    with new_context(browser, has_touch=True, service_workers="block") as context:
        page = context.new_page()

        def framed():
            frame = page.wait_for_selector("iframe").content_frame()
            frame.wait_for_selector("[data-card]")
            return Player(page, frame)

        page.goto(f"{url}#deal=7")
        framed().wait_until_ready().play("draw")
        page.add_init_script(HOLD_BOOT)
        page.reload()
        assert framed().piles() == after("draw")
