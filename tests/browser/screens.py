"""Walks through every screen of the game, for the accessibility tests and the screenshots."""

from solitaire import KLONDIKE
from tests.cases import fragment, record_named, stuck_game


def screens(open_game):
    """Yields each screen's name, and the player who is looking at it."""
    game = stuck_game()
    player = open_game(fragment(game.record(), 0))
    yield "deal", player
    player.skip_through(game.moves[:12])
    player.press("Hint")
    player.frame.wait_for_selector(".hinted")
    yield "hint", player
    player.skip_through(game.moves[12:])
    player.frame.wait_for_selector("#controls .lit")
    yield "stuck", player
    player.press("New game")
    yield "left", player
    player.frame.click("[data-do=review-previous]")
    player.frame.wait_for_selector(".results:not(:has(.working))")
    yield "review", player
    player.choose("Move ")
    yield "study", player
    player.press("Review", "Close", "Menu")
    yield "menu", player
    for name in ("Play a deal number", "Recent deals", "Copy a link", "How to play", "Keys"):
        player.choose(name)
        yield name.lower(), player
        player.press("Back")
    player.choose("Choose a game")
    yield "games", player
    player.press("Close", "Menu")
    player.choose("Statistics")
    yield "statistics", player
    player.choose("Reset")
    yield "reset", player
    player.press("Close", "Menu")
    player.choose("Settings", "Four-colour", "memory aid", "Left-handed", "Klondike")
    yield "settings", player
    player.press("Close")
    player.play("draw draw draw")
    yield "options", player
    player = open_game(fragment(record_named("win", KLONDIKE)))
    yield "win", player
