import itertools

import pytest

from solitaire import KLONDIKE, VEGAS, Game, solve
from solitaire._coach.klondike.coach import KLONDIKE_COACH
from solitaire._coach.klondike.hindsight import hindsight
from solitaire._coach.simple import simple_game
from solitaire._engine.modes import Mode
from solitaire._native.core import run
from tests.cases import MODES, random_game

ROUNDS = KLONDIKE_COACH.review_rounds


def review(game):
    return run(KLONDIKE_COACH.hindsight_in_rounds(game, ROUNDS))


def played(game, moves):
    game = Game(game.rules, game.draw, deck=game.deck)
    for move in moves:
        game.play(move)
    return game


def best(game):
    solution = solve(game, goal="cards")
    assert solution.cards == solution.at_most
    return solution.cards


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_nothing_is_found_in_the_best_line(mode):
    for deal in range(1, 6):
        game = Game(*mode, deal=deal)
        found = review(played(game, solve(game, goal="cards").moves))
        assert (found.slips, found.left, found.best, found.complete) == ((), 0, found.reached, True)


def blunders(mode):
    """Games part of the way along a best line, each with a move that loses cards, and how many."""
    for deal in range(1, 60):
        game = Game(*mode, deal=deal)
        line, most = solve(game, goal="cards").moves, best(game)
        for before in (played(game, line[:at]) for at in range(0, len(line) // 2, 4)):
            for move in before.legal_moves:
                if lost := most - best(played(game, (*before.moves, move))):
                    yield before, move, lost


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_blunder_planted_in_a_best_line_is_found(mode):
    found = list(itertools.islice(blunders(mode), 3))
    assert len(found) == 3
    for before, blunder, lost in found:
        after = played(before, (*before.moves, blunder))
        reviewed = review(played(after, after.moves + solve(after, goal="cards").moves))
        (slip,) = reviewed.slips
        assert (slip.at, slip.played, slip.cards_lost) == (len(after.moves), blunder, lost)
        assert best(played(before, (*before.moves, slip.better))) == reviewed.best


@pytest.mark.parametrize("draw", [1, 3])
def test_bisection_finds_the_same_drops_as_solving_every_position(draw):
    for seed in range(8):
        game = (
            random_game(VEGAS, draw, seed, 45)
            if seed % 2
            else simple_game(Game(VEGAS, draw, deal=seed + 1))
        )
        values = [best(played(game, game.moves[:at])) for at in range(len(game.moves) + 1)]
        drops = [(at, values[at - 1] - values[at]) for at in range(1, len(values))]
        found = review(game)
        assert [(slip.at, slip.cards_lost) for slip in found.slips] == [d for d in drops if d[1]]
        assert (found.best, found.left) == (values[0], values[-1] - game.cards_home)
        assert played(game, found.line).cards_home == found.best
        assert played(game, game.moves + found.rest).cards_home == values[-1]
        for slip in found.slips:
            assert (
                played(game, game.moves[: slip.at - 1] + slip.line).cards_home
                == values[slip.at - 1]
            )


def test_a_review_that_is_cut_short_gives_true_bounds_and_only_proven_slips():
    cut_short = 0
    for deal in range(1, 60):
        game = simple_game(Game(KLONDIKE, 3, deal=deal))
        hasty = run(hindsight(game, nodes=1))
        if not hasty.complete and (full := review(game)).complete:
            assert hasty.best <= full.best <= hasty.at_most
            assert {(s.at, s.cards_lost) for s in hasty.slips} <= {
                (s.at, s.cards_lost) for s in full.slips
            }
            cut_short += 1
        if cut_short == 2:
            return
    pytest.fail("no review was cut short")


def test_a_short_search_that_is_complete_agrees_with_a_long_one():
    def verdicts(found):
        return [(slip.at, slip.cards_lost) for slip in found.slips]

    games = [simple_game(Game(VEGAS, 3, deal=deal)) for deal in range(1, 9)]
    pairs = [(run(hindsight(game, 1)), game) for game in games]
    assert any(hasty.complete and hasty.slips for hasty, _ in pairs)
    for hasty, game in pairs:
        assert not hasty.complete or verdicts(hasty) == verdicts(run(hindsight(game, ROUNDS[1])))


@pytest.mark.slow
def test_a_hard_deal_gets_an_early_answer_and_then_the_whole_one():
    early = []
    found = run(
        KLONDIKE_COACH.hindsight_in_rounds(Game(KLONDIKE, 3, deal=8179), ROUNDS, early.append)
    )
    assert 0 < len(early) < len(ROUNDS)
    assert all(one.best < one.at_most == 52 and not one.complete for one in early)
    assert (found.best, found.complete) == (52, True)


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_winnable_deal_can_be_won(mode):
    for seed in range(1, 6):
        game = Game(*mode, deal=run(KLONDIKE_COACH.winnable_deal(Mode(*mode), seed)))
        assert played(game, solve(game).moves).won
