"""The solver against a search that tries every legal move of the real game."""

import itertools
import os
from dataclasses import replace

import pytest

from solitaire._coach.klondike.search import is_dead_end, search
from solitaire._engine.klondike.play import after, legal_moves
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._native.core import run
from tests.cases import MODES
from tests.native.positions import brute_force, late_position, lost_positions

# SOLVER_EFFORT=50 compares that many times more positions, and larger ones.
EFFORT = int(os.environ.get("SOLVER_EFFORT", "1"))
ORACLE_POSITIONS = 2000 * min(EFFORT, 10)
ALL_REDUCTIONS = 255


def assert_exact(native, position, best, turns_up, reductions_off):
    for solution in (
        run(search(position, "cards")),
        native.run(search(position, "cards", reductions_off=reductions_off)),
    ):
        assert (solution.cards, solution.at_most) == (best, best), position
    assert native.run(search(position, "win")).at_most >= best, position
    over = stock_is_seen(position) and not turns_up and best == position.cards_home
    assert native.run(is_dead_end(position)) == over, position
    return over


@pytest.mark.parametrize("mode", range(len(MODES)))
def test_small_decks(native, mode):
    compared = dead_ends = 0
    for position, solution, left_out in lost_positions(native, mode):
        if answer := brute_force(native, position, left_out, ORACLE_POSITIONS):
            assert (solution.cards, solution.at_most) == (answer[0], answer[0]), position
            dead_ends += assert_exact(native, position, *answer, compared % (ALL_REDUCTIONS + 1))
            if (compared := compared + 1) == 500 * EFFORT:
                break
    assert 0 < dead_ends < compared


def test_late_positions(native):
    compared = dead_ends = 0
    for seed in range(500 * EFFORT):
        position = late_position(seed)
        if answer := brute_force(native, position, 0, ORACLE_POSITIONS):
            dead_ends += assert_exact(native, position, *answer, seed % (ALL_REDUCTIONS + 1))
            compared += 1
    assert compared > 150 * EFFORT
    assert 0 < dead_ends < compared


def test_the_oracle_plays_by_the_engines_rules(native):
    positions = map(late_position, itertools.count())
    small = ((p, answer) for p in positions if (answer := brute_force(native, p, 0, 200)))
    for start, answer in itertools.islice(small, 30):
        seen, pending = {start}, [start]
        while pending:
            position = pending.pop()
            for move in legal_moves(position):
                if (following := without_pass_count(after(position, move))) not in seen:
                    seen.add(following)
                    pending.append(following)
        turns_up = any(position.face_down != start.face_down for position in seen)
        assert answer == [max(position.cards_home for position in seen), turns_up]


def without_pass_count(position):
    return replace(position, pass_number=1) if position.turnovers_left is None else position
