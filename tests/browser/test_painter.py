"""The painter knows no game: it is given tables here that no family of the page deals."""

from playwright.sync_api import expect

from solitaire import Game
from tests.browser.player import DESKTOP, piles_of
from tests.cases import fragment, record_named
from tools import taps

FRESH = record_named("fresh deal")
# Adds to Python's next scene, and says when the last animation that it starts will end.
_PAINT = """(parts) => {
    const parse = JSON.parse;
    JSON.parse = (text) => (text.includes("tick_in") ? { ...parse(text), ...parts } : parse(text));
    document.dispatchEvent(new Event("visibilitychange"));
    JSON.parse = parse;
    const all = document.querySelector("#board").getAnimations({ subtree: true });
    return Math.max(0, ...all.map((one) => one.effect.getComputedTiming().endTime));
}"""
_FREEZE = ("Animation.setPlaybackRate", {"playbackRate": 0})
_ON_TOP_AT = "(point) => document.elementFromPoint(...point).dataset.card"
_ROOT_COLOUR = "getComputedStyle(document.documentElement).backgroundColor"


def pile(name, cards):
    """`cards` are sprite numbers with faces. A column steps down; the stock is squared."""
    is_column = name != "stock"
    return {
        "id": name,
        "kind": name,
        "is_column": is_column,
        "box": [60 * int(name), 200, 50, 400] if is_column else [0, 60, 50, 70],
        "name": name,
        "slot": ["", "", ""],
        "cards": [
            [number, 0, 10 * row * is_column, face, "", face, bool(face), 0]
            for row, (number, face) in enumerate(cards)
        ],
    }


def pile_names(player):
    return player.frame.eval_on_selector_all(".pile", "(all) => all.map((p) => p.dataset.place)")


def deal_of(deck_size, columns, dealt):
    piles = [pile("stock", [(number, "") for number in range(dealt, deck_size)])]
    for column in range(columns):
        numbers = range(column, dealt, columns)
        piles.append(pile(str(column + 1), [(n, "7S" * (n == numbers[-1])) for n in numbers]))
    return {"piles": piles, "pile_order": [one["id"] for one in piles], "deal": True}


def test_a_deal_of_two_decks_replaces_the_piles_and_takes_no_longer(open_game):
    player = open_game(fragment(FRESH), DESKTOP)
    player.settle()
    two_decks = player.frame.evaluate(_PAINT, deal_of(104, 10, 54))
    assert pile_names(player) == ["stock", *map(str, range(1, 11))]
    assert player.frame.locator("#board .card").count() == 104
    twins = player.frame.eval_on_selector_all(
        "[data-card='7S']", "(all) => all.map((one) => one.dataset.column)"
    )
    assert twins == list(map(str, range(1, 11)))

    player.settle()
    one_deck = player.frame.evaluate(_PAINT, deal_of(52, 7, 28))
    assert pile_names(player) == ["stock", *"1234567"]
    assert player.frame.locator("#board .card").count() == 52
    assert 0.9 * one_deck < two_decks < 1.1 * one_deck


def test_a_card_that_keeps_its_place_stays_over_new_ones_under_it(open_game):
    player = open_game(fragment(FRESH))
    for under in (0, 1, 2), (3, 4, 2), (3, 5, 2), (6, 5, 2):
        cards = [(under[0], ""), (under[1], "8H"), (under[2], "7S")]
        player.frame.evaluate(_PAINT, {"piles": [pile("1", cards)], "pile_order": ["1"]})
        assert player.piles() == {"1": ["", "8H", "7S"]}


def test_only_a_face_up_card_in_a_column_names_its_column(open_game):
    player = open_game(fragment(FRESH))
    player.play("AD-F 4H-2 draw")
    named = player.frame.eval_on_selector_all(
        "[data-column]", "(all) => all.map((one) => [one.dataset.column, one.dataset.card])"
    )
    piles = piles_of(Game.from_record(FRESH | {"moves": "AD-F 4H-2 draw"}).position)
    assert named == [[column, card] for column in "1234567" for card in piles[column] if card]


def test_turning_the_waste_over_animates_only_the_cards_in_sight(open_game):
    player = open_game(fragment(FRESH | {"moves": "draw " * 8}))
    player.settle()
    moving = player.frame.evaluate(
        """() => {
            document.querySelector("[data-pile=stock]").click();
            const cards = [...document.querySelectorAll("#board .card")];
            return cards.filter((card) => card.getAnimations({ subtree: true }).length).length;
        }"""
    )
    assert moving == 4  # The three of the fan, and the stock's new top card.


def test_a_card_in_flight_is_over_every_pile_and_waiting_ones_keep_their_order(open_game):
    record = record_named("win")
    game = Game.from_record(record | {"moves": ""})
    for move in record["moves"].split():
        if not game.can_finish:
            game.play(move)
    player = open_game(fragment(FRESH), brisk=False)
    player.settle()
    player.page.context.new_cdp_session(player.page).send(*_FREEZE)
    origin = player.point("4H")
    taps.play(player.frame, "4H-2")
    assert player.frame.evaluate(_ON_TOP_AT, list(origin)) == "4H"

    player = open_game(fragment(game.record()), brisk=False)
    player.settle()
    cards = [card for run in game.position.face_up for card in run]
    points = [player.point(card) for card in cards]
    player.page.context.new_cdp_session(player.page).send(*_FREEZE)
    player.frame.evaluate("document.querySelector('[data-do=finish]').click()")
    assert [player.frame.evaluate(_ON_TOP_AT, list(point)) for point in points] == cards


def test_the_theme_colour_is_the_tables_edge_in_light_and_dark(open_game):
    player, seen = open_game(), set()
    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        edge = "#" + bytes(map(int, player.frame.evaluate(_ROOT_COLOUR)[4:-1].split(","))).hex()
        expect(player.frame.locator("meta[name=theme-color]")).to_have_attribute("content", edge)
        seen.add(edge)
    assert (len(seen), player.frame.locator("html[data-framed]").count()) == (2, 0)


def test_the_root_loses_the_fields_of_a_mode_that_has_gone(open_game):
    player = open_game(fragment(FRESH))
    frame = {"card": [50, 70], "scale": 100, "boxes": {}, "names": {}, "look": "", "language": "en"}
    player.frame.evaluate(_PAINT, {"frame": frame | {"mode": {"game": "spider", "suits": 2}}})
    assert player.frame.locator("html[data-suits='2']:not([data-draw])").count() == 1
