"""Random taps, keys, resizes and reloads. Set RANDOM_STEPS=20000 for the long run."""

import os
import random

from solitaire._engine.spider.moves import move_parts
from tests.browser.player import SEEDED_SHUFFLES, piles_of
from tests.page.monkey import SIZES

KEYS = [*"1234567dwfcurhe?m", "Space", "Enter", "Escape", "Tab"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
_MIDDLES = """(all) => all.map((one) => one.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
_UNDER_REVIEW = "[data-hud] .badge:text-is('Review')"


def play(player, move):
    if player.frame.get_attribute("html", "data-game") != "spider" or move == "draw":
        player.play(move)
        return
    _, source, target = move_parts(move)
    for column in (source, target):  # Whichever card of the run fits is the one that moves.
        top = f"[data-place='{column + 1}'] > :last-child"
        player.tap_at(*player.point_of(top))


def step(player, chance):
    roll, page = chance.random(), player.page
    busy = page.locator(f"dialog[open], {_UNDER_REVIEW}").count()
    if busy or roll < 0.08:
        place = (
            "dialog[open] button"
            if player.frame.locator("dialog[open]").count()
            else "#table button"
        )
        player.tap_at(*chance.choice(page.eval_on_selector_all(place, _MIDDLES)))
    elif roll < 0.45 and (moves := player.saved_game().legal_moves):
        play(player, chance.choice(moves))
    elif roll < 0.7:
        size = page.viewport_size
        player.tap_at(
            chance.randrange(size["width"]),
            chance.randrange(size["height"]),
            chance.choice([1, 1, 2, 3]),
        )
    elif roll < 0.975:
        page.keyboard.press(chance.choice(KEYS))
    elif roll < 0.995:
        player.resize(chance.choice(SIZES))
    else:
        player.reload()


def test_the_screen_always_equals_the_state(open_game):
    chance = random.Random(2026)
    player = open_game(script=SEEDED_SHUFFLES, brisk=False)
    player.page.on("filechooser", lambda chooser: None)
    for number in range(int(os.environ.get("RANDOM_STEPS", "100"))):
        step(player, chance)
        player.wait_for_answers()
        player.settle()
        if not player.frame.locator(_UNDER_REVIEW).count():
            game = player.saved_game()
            assert (player.piles(), player.score) == (piles_of(game.position), game.score), number
        if number % 10 == 0:
            assert player.faults_on_screen() == [], number
