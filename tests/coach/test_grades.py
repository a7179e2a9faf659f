import itertools
import json
import re

import pytest

from benchmarks.review import with_unseen_shuffled
from builder import ROOT
from solitaire import KLONDIKE, VEGAS, Game, IllegalMoveError, hint, solve
from solitaire._coach.evaluator import Stretch
from solitaire._coach.families import coach_for
from solitaire._coach.klondike.evaluator import KLONDIKE_EVALUATOR
from solitaire._coach.options import verdict_on_try
from solitaire._coach.simple import simple_game
from solitaire._coach.wording import grade_of
from solitaire._engine.game import mode_of, new_game
from solitaire._engine.klondike.play import after
from solitaire._engine.modes import MODES
from solitaire._inputs import read_board
from solitaire._native.core import run
from solitaire._page.play.puzzle_queue import all_puzzles
from tests.cases import DATA
from tests.coach.endgames import ERROR, credits_after, endgame
from tests.coach.games import account, first_moves, legs_of, tried
from tests.coach.test_fair import position_of

GRADED = [mode for mode in MODES if mode.family.hides_cards]  # The others' reviews are proofs.
every_mode = pytest.mark.parametrize("mode", GRADED, ids=lambda mode: mode.key)
PUZZLES = [puzzle for _, puzzle in all_puzzles({})]


def graded_moves(game):
    return [decision for decision in account(game).decisions if decision.played]


@pytest.mark.slow
@every_mode
def test_the_card_that_a_move_turns_up_plays_no_part_in_its_grade(mode):
    game = first_moves(simple_game(new_game(mode, 5)), 4)
    other = with_unseen_shuffled(game, 1)
    for move in game.legal_moves[:4]:
        assert tried(game, move) == tried(other, move)
        assert graded_moves(first_moves(game, 4, move)) == graded_moves(first_moves(other, 4, move))


def test_an_ace_passed_for_good_is_found_in_a_deal_that_cannot_be_won():
    deals = (Game(VEGAS, 1, deal=deal) for deal in itertools.count(1))
    game = next(g for g in deals if g.position.stock[0][0] == "A" and not solve(g).winnable)
    ace = game.position.stock[0]
    last = graded_moves(first_moves(game, 0, "draw", "draw"))[-1]
    assert (last.at, last.played, last.better, last.kind) == (2, "draw", f"{ace}-F", "passed_card")
    assert last.grade != "inaccuracy"


def test_an_even_guess_is_no_mistake():
    # Nothing seen tells the two black nines apart.
    columns = ["JS TH", "QD", "KD", "9C", "9S", "KH", "QH"]
    position = position_of(KLONDIKE, 1, columns, hidden=(0, 1, 2, 3, 3, 5, 6), pass_number=2)
    assert {tried(position, move).outcome for move in ("9C-1", "9S-1")} <= {"best", "good"}


@every_mode
def test_stopping_is_a_decision(mode):
    game = new_game(mode, 7)
    (stop,) = account(game).decisions
    assert (stop.at, stop.played, stop.grade, stop.kind) == (1, None, "blunder", "stopped_early")
    assert (stop.better, stop.clear) == (hint(game, options=False).move, False)


@pytest.mark.slow
def test_hints_way_on_sees_through_a_gain_that_starts_by_bringing_cards_down():
    retreats = 0
    for record in (DATA / "hint-stops.jsonl").read_text("utf-8").splitlines():
        position = Game.from_record(json.loads(record)).position
        line = run(KLONDIKE_EVALUATOR.hinted(position, None))
        assert line.reveal or line.end.cards_home > position.cards_home
        retreats += line.moves[0] != "draw" and KLONDIKE_EVALUATOR.is_idle(position, line.moves[0])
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
    at_once = Stretch(("QD-2",), position, "QD-2")
    assert KLONDIKE_EVALUATOR.postponed(at_once, turn_first) == turn_first.end
    assert tried(position, "QD-2").outcome in ("best", "good")


@pytest.mark.parametrize(
    ("stock", "grade"),
    [
        ("7C 8C", None),  # Both go home, and the 7♥ is on top again.
        ("7C KS", "Inaccuracy"),  # It is lost if the king comes first: 2.5 credits.
        ("KS", "Mistake"),  # One card: 5.
        ("8H 9H KS", "Mistake"),  # Three cards, but two in one order of the six: 14.17.
        ("8H 9H", "Blunder"),  # Three cards: 15.
    ],
)
def test_drawing_over_a_card_falls_to_the_mean_of_every_order_of_the_stock(stock, grade):
    position = endgame(stock)
    verdict = tried(position, "draw")
    assert (verdict.outcome == "worse") == bool(grade)
    if grade:
        said, *figures = re.fullmatch(r"(\w+): from (.*) to (.*)\.", verdict.sentence).groups()
        exact = [credits_after(position, move) for move in ("7H-F", "draw")]
        assert (said, [int(one) for one in figures]) == (grade, pytest.approx(exact, abs=ERROR))


def test_each_grade_begins_where_the_manual_says():
    manual = (ROOT / "docs" / "coach.md").read_text("utf-8")
    rows = re.findall(r"^\| (\w+) \| (\d+) credits.* \| \2% \|$", manual, re.MULTILINE)
    assert len(rows) == 3
    for (milder, _), (grade, least) in itertools.pairwise(rows):
        assert (grade_of(int(least) - 1), grade_of(int(least))) == (milder.lower(), grade.lower())


def test_a_try_may_wait_but_not_break_the_rules():
    position = Game(KLONDIKE, 3, deal=7).position
    while position.pass_number == 1:
        position = after(position, "draw")
    assert tried(position, "draw").outcome == "waits"
    with pytest.raises(IllegalMoveError):
        tried(position, "KS-F")


@pytest.mark.slow
@every_mode
def test_every_mode_has_varied_puzzles_each_with_one_best_move(mode):
    evaluator = coach_for(mode.rules).evaluator
    games = [(Game.from_record(puzzle.record), puzzle) for puzzle in PUZZLES]
    own = [(game, puzzle) for game, puzzle in games if mode_of(game) == mode]
    assert len({puzzle.better for _, puzzle in own}) >= 4, "run python -m tools.puzzles"
    for game, puzzle in own:
        leg, position = legs_of(game)[-1], game.position
        for move in evaluator.choices(position):
            outcome = run(verdict_on_try(leg, move)).outcome
            if evaluator.is_same_choice(position, move, puzzle.better):
                assert outcome == "best"
            elif not evaluator.is_idle(position, move):
                assert outcome == "worse", "run python -m tools.puzzles"
        assert run(verdict_on_try(leg, puzzle.played)).outcome == "worse"
