"""Walks through every screen of the game, for the accessibility tests."""

from solitaire import KLONDIKE
from tests.cases import fragment, record_named, stuck_game
from tools.languages.screens import other_families

_FROM_THE_MENU = (
    *("Play a deal number", "Recent deals", "Copy a link", "How to play", "Keys"),
    *("Choose a game", "Calendar", "Puzzles", "Challenge a friend"),
)


def screens(open_game):
    """Yields each screen's name, and the player who is looking at it."""
    game = stuck_game()
    player = open_game(fragment(game.record(), 0))
    yield "deal", player
    player.skip_through(game.moves[:12])
    player.press("Hint")
    player.frame.wait_for_selector(".hinted")
    yield "hint", player
    player.press("Hint")
    player.frame.wait_for_selector("#notice .options")
    yield "options of a hint", player
    player.open_menu("Can I still win?")
    yield "can I still win", player
    player.press("Keep playing")
    player.skip_through(game.moves[12:])
    player.frame.wait_for_selector("#controls .lit")
    yield "stuck", player
    player.press("New game")
    yield "left", player
    player.open_menu("Recent deals")
    player.frame.click("[data-do^=review-past]")
    player.frame.wait_for_selector(".body.review:not(:has(.working))")
    yield "review", player
    player.frame.click("[data-do=unfold]")
    player.wait_for_answers()
    yield "more of a review", player
    player.frame.click("[data-do=unfold]")
    player.frame.click(".large")
    yield "key moment", player
    player.press("Menu")
    yield "menu", player
    for name in _FROM_THE_MENU:
        player.choose(name)
        yield name.lower(), player
        player.page.keyboard.press("Escape")
        if player.frame.locator("dialog[open] .review").count():  # Share leads back to it.
            player.press("Close")
        player.press("Menu")
    player.choose("Statistics")
    yield "statistics", player
    player.choose("Reset")
    yield "reset", player
    player.page.keyboard.press("Escape")
    player.press("Menu")
    player.choose("Settings", "Four-colour", "memory aid", "Left-handed", "Klondike")
    yield "settings", player
    player.choose("Deal Klondike")
    player.play("draw draw draw")
    yield "options", player
    for name in other_families(player.page):
        yield name, player
    player = open_game(fragment(record_named("win", KLONDIKE)))
    yield "win", player
