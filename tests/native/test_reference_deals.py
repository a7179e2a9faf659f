"""Whole deals with known answers. SOLVER_DEALS=1000 runs the whole table."""

import os

import pytest

from solitaire import KLONDIKE, VEGAS, Game, solve
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.search import is_dead_end, search, tidy
from solitaire._engine.cards import ALL_CARDS
from solitaire._native.core import Core, run
from tests.cases import MODES
from tests.native.positions import DEALS, end_of, late_position, proven_answer, reference_answer

# Some of the rows before these take seconds in Klondike Draw 3.
ROWS = DEALS[: int(os.environ["SOLVER_DEALS"])] if "SOLVER_DEALS" in os.environ else DEALS[250:350]
REDUCTIONS = {
    "safe cards": 1,
    "spaces on demand": 2,
    "relaxed bound": 4,
    "backjumps": 8,
    "shared takes": 16,
    "open draw one": 32,
    "open probes": 64,
    "restarts": 128,
}
# Any change to the search changes these. Replace them once the benchmark shows a gain.
NODE_SIGNATURE = [129_989, 178_600, 84_576, 5_314]


def count_nodes(call, position, reductions_off=0):
    """The solution and the nodes that it took, stopping after about 50,000."""
    nodes = 0
    goal = position.rules.goal
    task = search(position, goal, keep_going=lambda n: n < 50_000, reductions_off=reductions_off)

    def counting(export, words):
        nonlocal nodes
        reply = call(export, words)
        nodes += reply[2] if export == "klondike_continue" else 0
        return reply

    return run_task(task, counting), nodes


def signature(call):
    return [
        sum(count_nodes(call, Game(*mode, deal=deal).position)[1] for deal in range(1, 41))
        for mode in MODES
    ]


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_reference_table(rules, draw):
    for row in ROWS:
        game = Game(rules, draw, deck=row["deck"])
        solution = solve(game, seconds=None)
        assert proven_answer(solution, rules) == reference_answer(row, rules, draw), row
        assert end_of(game.position, solution.moves).cards_home == solution.cards


@pytest.mark.parametrize("name", REDUCTIONS)
def test_each_reduction_changes_the_search_but_no_answer(name):
    call = Core().call
    with_it = without_it = proven = 0
    for rules, draw in MODES:
        for row in ROWS[:15]:
            position = Game(rules, draw, deck=row["deck"]).position
            solution, nodes = count_nodes(call, position, REDUCTIONS[name])
            answer = proven_answer(solution, rules)
            assert answer in (None, reference_answer(row, rules, draw)), row
            proven += answer is not None
            without_it += nodes
            with_it += count_nodes(call, position)[1]
    assert proven >= 50
    assert with_it != without_it


def test_node_signature():
    assert signature(Core().call) == NODE_SIGNATURE


def test_the_native_build_searches_alike_under_the_sanitizers(sanitized):
    assert signature(sanitized.call) == NODE_SIGNATURE


def test_every_export_under_the_sanitizers(sanitized):
    for seed in range(60):
        position = late_position(seed)
        solution = sanitized.run(search(position, "cards", 1, lambda nodes: nodes < 50_000))
        assert sanitized.run(tidy(position, solution.moves)) == run(tidy(position, solution.moves))
        assert sanitized.run(is_dead_end(position)) == run(is_dead_end(position))


@pytest.mark.parametrize("rules", [VEGAS, KLONDIKE])
@pytest.mark.parametrize("draw", [1, 3])
def test_unshuffled_decks_with_their_long_chains_of_parents(sanitized, rules, draw):
    by_suit = sorted(ALL_CARDS, key=lambda card: card[1])
    for deck in (ALL_CARDS, ALL_CARDS[::-1], by_suit, by_suit[::-1]):
        solution = sanitized.run(search(Game(rules, draw, deck=deck).position, "cards"))
        assert solution.cards == solution.at_most
