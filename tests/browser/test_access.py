"""Keyboard, screen reader, reduced motion and the dark table."""

import re
from itertools import product

import pytest

from builder import ROOT
from solitaire import Game
from solitaire._engine.families import FAMILIES
from solitaire._page.saved import settings
from solitaire._page.view.dialogs import DIALOGS
from solitaire._text.cards import card_name
from tests.browser.player import DESKTOP, SMALLEST, piles_of
from tests.browser.screens import screens
from tests.cases import fragment, record_named
from tools.languages.screens import open_dialog

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FRESH, WIN = record_named("fresh deal"), record_named("win")
NO_TIPS = f"localStorage['solitaire:settings'] ??= '{settings.KEY.sealed({'newcomer': False})}'"
_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`))"""
_IN_THE_CORNER = """() => [...document.querySelectorAll("dialog[open], #table button, #win")].some(
    (one) => { const box = one.getBoundingClientRect();
               return box.right > innerWidth - 56 && box.bottom > innerHeight - 56; })"""


def focused(player):
    name = "(one) => one.ariaLabel ?? one.querySelector('.unseen-text').textContent"
    return player.page.eval_on_selector(":focus", name)


@pytest.mark.parametrize(("size", "scheme"), [(SMALLEST, "light"), (DESKTOP, "dark")])
def test_on_every_screen_axe_finds_nothing_and_the_corner_is_clear(open_game, size, scheme):
    found, visited = {}, set()
    for name, player in screens(lambda link: open_game(link, size, color_scheme=scheme)):
        player.wait_for_answers()
        player.settle()
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(AXE.read_text("utf-8"))
        found[name] = player.page.evaluate(_VIOLATIONS)
        assert not player.page.evaluate(_IN_THE_CORNER), name
        visited.add(open_dialog(player.page))
    assert set(product([one.games[0].name for one in FAMILIES], DIALOGS)) - visited == set()
    assert len(found) == 24 + (len(FAMILIES) - 1) * (1 + len(DIALOGS))
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_a_whole_game_by_keyboard(open_game):
    player, game = open_game(fragment(WIN, 0)), Game.from_record(WIN | {"moves": ""})
    press = player.page.keyboard.press
    for move in WIN["moves"].split():
        if game.can_finish:
            break
        columns = [str(n) for n, run in enumerate(game.position.face_up, 1) if move[:2] in run]
        if move == "draw":
            press("d")
        elif columns or move[:2] in game.position.waste:
            press(columns[0] if columns else "w")
            press(move[-1].lower())
        else:
            press("w")
            press("Escape")
            while focused(player) != card_name(move[:2]):
                press("ArrowRight")
            press("Enter")
            press(move[-1])
        game.play(move)
    press("e")
    assert player.score == 208


def test_arrows_move_a_visible_focus_and_enter_moves_cards(open_game):
    player = open_game(fragment(FRESH), script=NO_TIPS, has_touch=False)
    for key in ("Tab", "Tab", "Tab"):
        player.page.keyboard.press(key)
    assert focused(player) == "draw from the stock, 24 cards left"
    for key in ["ArrowDown", *["ArrowRight"] * 3, "Enter", "ArrowLeft", "ArrowLeft", "Space"]:
        player.page.keyboard.press(key)
        player.page.evaluate("steady.saved()")  # Or what two keys say is read out as one.
    assert player.piles() == piles_of(Game.from_record(FRESH | {"moves": "4H-2"}).position)
    assert focused(player) == "5 of clubs"
    assert player.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    assert player.text("#speech") == "4 of hearts to column 2. column 4 shows 3 of clubs"


def test_a_dialog_holds_the_focus_and_returns_it(open_game):
    player = open_game(has_touch=False)
    player.page.keyboard.press("ArrowDown")
    before = focused(player)
    player.page.keyboard.press("?")
    assert "Draw from the stock" in player.text("dialog")
    for _ in range(8):
        player.page.keyboard.press("Tab")
        assert not player.page.evaluate("!!document.activeElement.closest('#table')")
    player.page.keyboard.press("Escape")
    assert (player.frame.locator("dialog[open]").count(), focused(player)) == (0, before)


def test_a_screen_reader_plays_by_clicks_on_named_things_and_hears_the_score(open_game):
    player = open_game(fragment(FRESH), script=NO_TIPS)
    for name in ("ace of diamonds", "diamonds foundation, empty"):
        player.button(name).dispatch_event("click")
    assert player.text("#speech").endswith("column 3 shows 9 of diamonds. −47 credits")
    assert player.frame.get_by_role("group", name="column 7, 7 cards, 6 face down").count() == 1


def test_the_document_gives_no_hidden_card_away(open_game):
    deck = FRESH["deck"].split()
    face_up = {0, 7, 13, 18, 22, 25, 27}
    hidden = [card for at, card in enumerate(deck) if at not in face_up]
    other = [card if at in face_up else hidden.pop() for at, card in enumerate(deck)]
    in_flight, at_rest = [], []
    for cards in (deck, other):
        player = open_game(fragment(FRESH | {"deck": " ".join(cards)}), script=NO_TIPS, brisk=False)
        player.settle()
        # Which backs are drawn depends on which cards are in flight, so none lands by itself.
        devtools = player.page.context.new_cdp_session(player.page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        player.play("draw")
        player.press("Undo")
        player.wait_for_answers()
        assert player.frame.evaluate("document.getAnimations().length") >= 3
        in_flight.append(player.frame.inner_html("#table"))
        player.settle()
        at_rest.append(player.frame.inner_html("#table"))
    assert (in_flight[0], at_rest[0]) == (in_flight[1], at_rest[1])
    assert len(re.findall("data-card", in_flight[0])) == 7


def test_with_reduced_motion_nothing_moves_but_the_card_that_went_is_ringed(open_game):
    player = open_game(fragment(FRESH), reduced_motion="reduce")
    player.page.evaluate(
        """() => { window.animated = []; const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            animated.push([this.dataset.card, ...Object.keys(frames)]);
            return animate.call(this, frames, timing); }; }"""
    )
    player.play("AD-F")
    assert player.page.evaluate("animated") == [["AD", "boxShadow"]]


def test_the_table_follows_the_system_into_the_dark_unless_told_not_to(open_game):
    player = open_game()

    def felt():
        return player.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")

    light = felt()
    player.page.emulate_media(color_scheme="dark")
    assert felt() != light
    player.open_menu("Settings", "Dark table")
    assert felt() == light


def test_the_four_colour_deck_has_four(open_game):
    player = open_game("#deal=1234")
    inks = "(faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size"
    assert player.frame.eval_on_selector_all(".face", inks) == 2
    player.open_menu("Settings", "Four-colour")
    assert player.frame.eval_on_selector_all(".face", inks) == 4


def test_a_long_press_shows_a_tight_column_in_full(open_game):
    player = open_game("#deal=1234", SMALLEST, has_touch=False)
    player.page.mouse.move(*player.point("7"))
    player.page.mouse.down()
    player.frame.wait_for_selector("[data-pile='7'] .spread")
    player.page.mouse.up()
    assert player.frame.locator(".spread").count() == 0
