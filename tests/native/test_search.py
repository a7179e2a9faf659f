"""Limits, windows and guards: what callers of `search` and `solve` rely on."""

import pytest

from solitaire import KLONDIKE, VEGAS, Game, UnreadableError, solve
from solitaire._coach.driver import ask, run_task
from solitaire._coach.klondike.search import SOLVER, is_dead_end, search
from solitaire._native.core import Core, run
from tests.native.positions import DEALS, end_of, late_position, reference_answer

HARD = DEALS[838]  # Over 100,000 nodes in every mode, and lost.


def opening(row, rules=VEGAS, draw=3):
    return Game(rules, draw, deck=row["deck"]).position


def test_a_stopped_search_gives_a_real_line_and_a_true_bound():
    best = reference_answer(HARD, VEGAS, 3)
    solution = solve(opening(HARD), seconds=0)
    assert solution.cards <= best <= solution.at_most
    assert solution.cards < solution.at_most
    assert end_of(opening(HARD), solution.moves).cards_home == solution.cards


@pytest.mark.parametrize("draw", [1, 3])
def test_the_bounds_hold_after_every_slice_and_slicing_changes_nothing(draw):
    core, stops = Core(), 0

    def replies(position, nodes):
        ticket, over = ask(core.call, *next(search(position, "cards"))), False
        while not over:
            over, *reply = ask(core.call, "klondike_continue", [*ticket, nodes])
            yield reply

    for row in DEALS[:40]:
        position, best = opening(row, VEGAS, draw), reference_answer(row, VEGAS, draw)
        visited, cards, bounds = zip(*replies(position, 97), strict=True)
        assert list(cards) == sorted(cards)
        assert list(bounds) == sorted(bounds, reverse=True)
        assert list(replies(position, 2**30)) == [[sum(visited), best, best]]
        assert cards[-1] == bounds[-1] == best
        stops += len(visited)
    assert stops > 500


def test_a_stopped_search_gives_no_verdict():
    assert solve(opening(HARD, KLONDIKE), seconds=0).winnable is None


def test_a_node_budget_gives_the_same_result_every_time():
    def budgeted():
        asked = []
        task = search(opening(HARD), "cards", keep_going=lambda n: asked.append(n) or n < 40_000)
        return run(task), asked

    first = budgeted()
    solve(Game(deal=1))
    assert budgeted() == first
    assert first[1] == [16_384, 32_768, 49_152]


def test_a_full_cache_slows_the_search_but_does_not_stop_it():
    solution = solve(opening(HARD, VEGAS, 1), megabytes=1, seconds=None)
    assert solution.cards == solution.at_most == reference_answer(HARD, VEGAS, 1)


def test_memory_stays_within_the_limit():
    core = Core()
    before = core._memory.data_len(core._store)
    task = search(opening(HARD), "cards", megabytes=1, keep_going=lambda nodes: nodes < 100_000)
    run_task(task, core.call)
    assert core._memory.data_len(core._store) - before == 2**20


@pytest.mark.parametrize("row", DEALS[1:9])
def test_a_window_answers_whether_a_count_can_be_reached(row):
    position, best = opening(row, VEGAS, 1), reference_answer(row, VEGAS, 1)
    for count in {1, best - 1, best, min(best + 1, 52), 52}:
        solution = run(search(position, "cards", at_least=count, at_most=count))
        assert solution.cards <= best <= solution.at_most
        assert solution.cards >= count if count <= best else solution.at_most < count


def test_the_goal_follows_the_game_unless_given():
    assert solve(opening(DEALS[1], VEGAS, 1)).at_most == 3
    lost = opening(DEALS[17], KLONDIKE, 1)
    most = solve(lost, goal="cards")
    assert solve(lost).cards < most.cards == most.at_most


def test_a_game_is_solved_from_where_it_stands_and_left_alone():
    game = Game(deck=DEALS[0]["deck"])
    moves = solve(game).moves
    for move in moves[:-3]:
        game.play(move)
    assert len(solve(game).moves) == 3
    assert game.moves == moves[:-3]
    for move in moves[-3:]:
        game.play(move)
    assert (solve(game).winnable, solve(game).moves) == (True, ())


@pytest.mark.parametrize(
    "limits",
    [
        {"goal": "points"},
        {"goal": ""},
        {"seconds": -1},
        {"seconds": float("nan")},
        {"seconds": "5"},
        {"megabytes": 0},
        {"megabytes": 2049},
        {"megabytes": 1.5},
    ],
)
def test_bad_limits_are_named(limits):
    with pytest.raises(UnreadableError, match=f"the {next(iter(limits))} must be"):
        solve(Game(deal=1), **limits)


def test_a_deal_number_is_not_a_game():
    with pytest.raises(TypeError, match=r"solitaire\.Game"):
        solve(1234)


def test_a_wrong_line_from_the_core_is_never_returned():
    with pytest.raises(RuntimeError, match="illegal: KS cannot be lifted"):
        run(SOLVER.check_line(opening(HARD), ["draw", "KS-F"], 0))
    with pytest.raises(RuntimeError, match="brings 0 home, not 1"):
        run(SOLVER.check_line(opening(HARD), ["draw"], 1))


def test_other_questions_may_come_between_slices():
    core, dead_end = Core(), late_position(2)

    def meddle(nodes):
        assert run_task(is_dead_end(dead_end), core.call) == run(is_dead_end(dead_end))
        return nodes < 50_000

    def drive(task):
        return run_task(task, core.call)

    undisturbed = drive(search(opening(HARD), "cards", keep_going=lambda nodes: nodes < 50_000))
    assert drive(search(opening(HARD), "cards", keep_going=meddle)) == undisturbed


def test_a_second_search_does_not_pass_for_the_first():
    with pytest.raises(RuntimeError, match="another search"):
        run(search(opening(HARD), "cards", keep_going=lambda _: bool(solve(Game(deal=1)))))
