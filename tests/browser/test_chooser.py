"""From a first visit to a player's own game, and where the sheets lie."""

from solitaire import KLONDIKE
from tests.browser.player import PHONE, SMALLEST
from tests.cases import fragment, record_named


def test_five_taps_lead_to_an_easy_klondike_with_one_card_a_draw_and_dragging(open_game):
    player = open_game(size=PHONE)
    for name in ("Dragging", "Klondike", "Draw 1", "Easy", "Play"):
        player.button(name).tap()
    game = player.saved_game()
    assert (game.rules, game.draw, player.text("#hud .badge")) == (KLONDIKE, 1, "Easy")
    assert player.button("Dragging").get_attribute("aria-pressed") == "true"


def test_on_a_phone_dialogs_lie_low_and_no_choice_moves_another(open_game):
    player, places = open_game(size=PHONE), set()
    player.open_chooser()
    for choice in ("Klondike", "Expert", "Spider", "Winnable", "FreeCell", "Vegas"):
        player.choose(choice)
        places.add(tuple(player.frame.locator("dialog").bounding_box().values()))
    ((_, top, _, height),) = places
    assert top + height == PHONE[1] - 58
    player.press("Close")
    player.open_menu("How to play")
    assert not player.button("Keys").is_visible()


def test_the_sheet_of_a_win_leaves_the_celebration_and_the_buttons_in_view(open_game):
    for size in (SMALLEST, (1280, 720)):
        player = open_game(fragment(record_named("win", KLONDIKE)), size)
        stage, sheet, buttons = (
            player.frame.locator(part).evaluate("(part) => part.getBoundingClientRect().toJSON()")
            for part in ("#celebration", "#win", "#controls")
        )
        assert size[1] / 2 < stage["bottom"] <= sheet["top"] < sheet["bottom"] <= buttons["top"]
