"""Walks through every screen of the game, for the accessibility tests."""

from solitaire import KLONDIKE
from tests.cases import fragment, record_named, stuck_game
from tools.languages.screens import other_families

_FROM_THE_MENU = (
    *[("Settings", "Choose a game", name) for name in ("By number", "Daily deals", "Puzzles")],
    *[("Recent deals",), ("How to play",), ("Share",), ("Share", "Challenge a friend")],
    ("Settings", "Choose a game"),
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
    for names in _FROM_THE_MENU:
        player.choose(*names)
        yield names[-1].lower(), player
        player.page.keyboard.press("Escape")
        if player.frame.locator("dialog[open] .review").count():  # Share leads back to it.
            player.press("Close")
        player.press("Menu")
    player.choose("Statistics")
    yield "statistics", player
    player.choose("Reset")
    yield "reset", player
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("?")
    yield "keys", player
    player.page.keyboard.press("Escape")
    player.open_menu("Settings", "Four-colour", "memory aid", "Left-handed")
    yield "settings", player
    player.choose("Choose a game", "Klondike")
    player.press("Play")
    player.play("draw draw draw")
    yield "options", player
    for name in other_families(player.page):
        yield name, player
    player = open_game(fragment(record_named("win", KLONDIKE)))
    yield "win", player
