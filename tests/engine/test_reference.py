"""The engine against results computed by independent programs."""

import pytest

from solitaire import Game
from solitaire._engine.klondike.play import after, legal_moves
from tests.cases import GAMES, PERFT


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["name"])
def test_record_replays_to_the_expected_state(case):
    game = Game.from_record(case["record"])
    assert case["expect"] == {
        "score": game.score,
        "cards_home": game.cards_home,
        "won": game.won,
        "can_finish": game.can_finish,
        "legal": sorted(game.legal_moves),
    }
    if game.can_finish:
        game.finish()
        assert game.won


def lines(position, depth):
    moves = legal_moves(position)
    return len(moves) if depth == 1 else sum(lines(after(position, m), depth - 1) for m in moves)


@pytest.mark.parametrize("row", PERFT, ids=lambda row: row["lines"])
def test_count_of_move_sequences(row):
    game = Game.from_record(row | {"format": 1, "draw": int(row["draw"]), "moves": row["opening"]})
    assert lines(game.position, int(row["depth"])) == int(row["lines"])
