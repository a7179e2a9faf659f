"""Lines for people."""

import pytest

from solitaire import Game, IllegalMoveError, solve
from solitaire._coach.klondike.search import tidy
from solitaire._native.core import run
from tests.cases import MODES, random_game
from tests.native.positions import end_of


def still_reaches(position, moves, cards):
    try:
        return end_of(position, moves).cards_home >= cards
    except IllegalMoveError:
        return False


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_no_move_of_a_solution_can_be_left_out_nor_a_cards_trip_there_and_back(rules, draw):
    for deal in range(1, 9):
        position = Game(rules, draw, deal=deal).position
        solution = solve(position, goal="cards")
        moves = solution.moves
        for at, move in enumerate(moves):
            rest = moves[at + 1 :]
            assert not still_reaches(position, rest, solution.cards), (deal, at)
            again = [n for n, later in enumerate(rest) if later[:2] == move[:2] != "dr"]
            if again:
                rest = rest[: again[0]] + rest[again[0] + 1 :]
                assert not still_reaches(position, rest, solution.cards), (deal, at)
            position = end_of(position, [move])


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_random_play_is_cut_down_and_loses_no_card(rules, draw):
    played = kept = 0
    for seed in range(15):
        game = random_game(rules, draw, seed, moves=150)
        start = Game(rules, draw, deck=game.deck).position
        tidied = run(tidy(start, game.moves))
        assert end_of(start, tidied).cards_home >= game.cards_home
        assert len(tidied) <= len(game.moves)
        played, kept = played + len(game.moves), kept + len(tidied)
    assert kept < played / 2


def test_an_illegal_line_is_refused():
    with pytest.raises(ValueError, match="legal line"):
        run(tidy(Game(deal=1).position, ["KS-F"]))
