"""FreeCell in a real browser: whole games by touch and by keys, and its tallest column."""

from benchmarks.freecell import own_moves
from solitaire import FREECELL, Game, solve
from solitaire._engine.freecell.play import lifted_with
from solitaire._engine.game import restarted
from solitaire._engine.links import link_to
from solitaire._page.families.freecell.piles import place_of, target_pile
from tests.browser.player import DESKTOP, SMALLEST, piles_of
from tests.browser.test_frames import FRAMES, assert_meets_the_table
from tests.freecell.cases import played, tallest_game

DEAL = Game(FREECELL, deal=3)
KEYS = {"C1": "a", "C2": "b", "C3": "c", "C4": "d"}


def assert_won(player, game):
    assert "You won" in player.text("#win")
    assert player.reports[0]["record"]["moves"] == " ".join(game.moves)


def test_a_whole_game_is_won_by_taps_in_the_smallest_frame(open_game):
    game = played(DEAL, solve(DEAL).moves)
    player = open_game(link_to(game), SMALLEST, reduced_motion="reduce")
    kinds = player.frame.eval_on_selector_all(
        "[data-pile]", "(all) => all.map((one) => one.dataset.pile)"
    )
    assert "".join(kinds) == "CCCCFFFF12345678"
    player.press("Hint")
    player.frame.wait_for_selector(f".hinted[data-card='{game.moves[0][:2]}']")
    player.play(own_moves(game))
    assert_won(player, game)
    assert player.piles() == piles_of(game.position)


def test_a_whole_game_is_won_by_keys(open_game):
    game = played(DEAL, solve(DEAL).moves)
    player = open_game(link_to(game), DESKTOP, has_touch=False, reduced_motion="reduce")
    replay, own = restarted(game), own_moves(game)
    for move in game.moves:
        if own[:1] == [move]:
            position = replay.position
            source, target = place_of(position, move[:2]).pile, target_pile(position, own.pop(0))
            above = len(lifted_with(position, move[:2])) - 1
            along = ["ArrowUp"] * above + ["Enter"] if above else []
            for key in [
                KEYS.get(source, source),
                *along,
                "f" if move[-1] == "F" else KEYS.get(target, target),
            ]:
                player.page.keyboard.press(key)
        replay.play(move)
    assert_won(player, game)


def test_the_tallest_column_meets_the_table_in_every_frame(open_game):
    game = tallest_game()
    player = open_game(f"{link_to(game)}&moves={','.join(game.moves)}", reduced_motion="reduce")
    for size in FRAMES:
        player.resize(size)
        assert_meets_the_table(player, size, "1", 19)
