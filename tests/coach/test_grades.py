import itertools
import json
import re

import pytest

from builder import ROOT
from solitaire import KLONDIKE, VEGAS, Game, IllegalMoveError, solve
from solitaire._coach.driver import RefusedError
from solitaire._coach.klondike.choices import choices_at, is_idle, is_same_choice
from solitaire._coach.klondike.fair import fair_game
from solitaire._coach.klondike.grades import grade_game, grade_of, grade_try
from solitaire._coach.klondike.stretches import Follower, Stretch, play_out, postponed
from solitaire._engine.klondike.play import after
from solitaire._inputs import read_board
from solitaire._native.core import run
from solitaire._page.play.puzzle_queue import built_in_puzzles
from tests.cases import DATA, MODES, random_game
from tests.coach.endgames import SAMPLING_ERROR, credits_after, endgame
from tests.coach.games import with_unseen_shuffled

every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)


@pytest.mark.slow
def test_the_unseen_cards_change_no_grade_cost_or_reason():
    for seed, puzzle in enumerate(built_in_puzzles()[::2]):
        game = Game.from_record(puzzle.record)
        game.play(puzzle.played)
        decisions = run(grade_game(game))
        assert (len(game.moves), puzzle.better) in [(one.at, one.better) for one in decisions]
        assert run(grade_game(with_unseen_shuffled(game, seed))) == decisions


@pytest.mark.slow
@every_mode
def test_nor_does_the_card_that_a_move_turns_up(rules, draw):
    game = random_game(rules, draw, seed=5, moves=6)
    other = with_unseen_shuffled(game, 1)
    for move in game.legal_moves:
        assert run(grade_try(game.position, move)) == run(grade_try(other.position, move))
        one, two = game.copy(), other.copy()
        one.play(move)
        two.play(move)
        assert run(grade_game(one, stopped=False)) == run(grade_game(two, stopped=False))


@pytest.mark.slow
@every_mode
def test_the_coachs_own_games_have_no_mistakes(rules, draw):
    for deal in (1, 2):
        decisions = run(grade_game(run(fair_game(Game(rules, draw, deal=deal)))))
        assert [one for one in decisions if one.grade != "inaccuracy"] == []


def test_an_ace_passed_for_good_is_found_in_a_deal_that_cannot_be_won():
    deals = (Game(VEGAS, 1, deal=deal) for deal in itertools.count(1))
    game = next(g for g in deals if g.position.stock[0][0] == "A" and not solve(g).winnable)
    ace = game.position.stock[0]
    game.play("draw")
    game.play("draw")
    last = run(grade_game(game, stopped=False))[-1]
    assert (last.at, last.played, last.better, last.kind) == (2, "draw", f"{ace}-F", "passed_card")
    assert last.grade != "inaccuracy"


def test_stopping_is_a_decision_and_each_is_reported_as_it_is_found():
    game, reported = Game(deal=7), []
    (stop,) = run(grade_game(game, reported.append))
    assert (stop.at, stop.played, stop.grade, stop.kind) == (1, None, "blunder", "stopped_early")
    assert (stop.better in game.legal_moves, stop.clear, reported) == (True, False, [stop])
    assert run(grade_game(game, stopped=False)) == ()


@pytest.mark.slow
def test_a_line_sees_through_a_gain_that_starts_by_bringing_cards_down():
    retreats = 0
    for record in (DATA / "hint-stops.jsonl").read_text("utf-8").splitlines():
        position = Game.from_record(json.loads(record)).position
        line = run(Follower().stretch_from(position))
        assert line.reveal or line.end.cards_home > position.cards_home
        retreats += any(move != "draw" and is_idle(position, move) for move in line.moves[:1])
    assert retreats


def test_uncovering_before_turning_the_waste_over_costs_nothing():
    """The quick policy does better after one order than the other, though nothing is lost."""
    position = read_board(
        {
            "pass": 2,
            "home": "4C AD 4H 3S",
            "waste": "5C 7D 8D QC JH 5D TS 7S",
            "columns": [
                "9D 8C 7H 6S 5H 4S 3D",
                "KS",
                "KD QS JD TC 9H 8S",
                "6C",
                "?? ?? QH JC TD 9S 8H 7C 6D",
                "?? 6H",
                "?? ?? ?? QD JS TH",
            ],
        }
    ).position
    turn_first = Stretch(("draw", "QD-2"), after(position, "draw"), "QD-2")
    assert postponed(position, "QD-2", turn_first) == turn_first
    assert run(grade_try(position, "QD-2")).outcome in ("best", "good")


@pytest.mark.parametrize(
    ("stock", "grade"),
    [
        ("7C 8C", None),  # Both go home, and the 7♥ is on top again.
        ("7C KS", "inaccuracy"),  # It is lost if the king comes first: 2.5 credits.
        ("KS", "mistake"),  # One card: 5.
        ("8H 9H KS", "mistake"),  # Three cards, but two in one order of the six: 14.17.
        ("8H 9H", "blunder"),  # Three cards: 15.
    ],
)
def test_drawing_over_a_card_costs_what_every_order_of_the_stock_loses_on_average(stock, grade):
    position = endgame(stock)
    lost = credits_after(position, "7H-F") - credits_after(position, "draw")
    verdict = run(grade_try(position, "draw"))
    assert (verdict.cost, verdict.grade) == (pytest.approx(lost, abs=SAMPLING_ERROR), grade)


@pytest.mark.parametrize(("rules", "column", "unit"), [(VEGAS, 0, 1), (KLONDIKE, 1, 100)])
def test_each_grade_begins_where_the_manual_says(rules, column, unit):
    manual = (ROOT / "docs" / "coach.md").read_text("utf-8")
    rows = re.findall(r"^\| (\w+) \| (\d+) credits.* \| (\d+)% \|$", manual, re.MULTILINE)
    assert len(rows) == 3
    for (milder, *_), (grade, *least) in itertools.pairwise(rows):
        cost = int(least[column]) / unit
        assert grade_of(rules, cost) == grade.lower()
        assert grade_of(rules, 0.999 * cost) == milder.lower()


def check_puzzle(puzzle):
    position = Game.from_record(puzzle.record).position
    best = run(grade_try(position, puzzle.better))
    assert (best.outcome, best.cost, best.grade) == ("best", 0, None)
    assert any(is_same_choice(puzzle.played, move) for move in choices_at(position))
    for move in choices_at(position):
        if not is_same_choice(move, puzzle.better):
            verdict = run(grade_try(position, move))
            assert (verdict.outcome, verdict.better) == ("worse", puzzle.better)
            assert verdict.sentence.lower().startswith(verdict.grade)


def test_a_try_is_rated():
    check_puzzle(built_in_puzzles()[0])
    position = Game(KLONDIKE, 3, deal=7).position
    assert run(grade_try(position, "draw")).outcome == "waits"
    with pytest.raises(IllegalMoveError):
        run(grade_try(position, "KS-F"))


@pytest.mark.slow
def test_every_built_in_puzzle_has_one_best_move():
    for puzzle in built_in_puzzles():
        check_puzzle(puzzle)


def test_the_core_refuses_lines_that_no_one_world_fits():
    position = Game(deal=7).position
    for lines, message in [
        ([Stretch((), position), Stretch((), after(position, "draw"))], "hide different cards"),
        ([Stretch((), position, "KS-F")], "move"),
        ([Stretch((), position)], "worlds"),
    ]:
        with pytest.raises(RefusedError, match=message):
            run(play_out(lines, 0 if message == "worlds" else 4, 0))
