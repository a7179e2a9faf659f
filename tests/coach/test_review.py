"""The review can be believed. `benchmarks.review` asks the same of far more games."""

import re
import statistics
from dataclasses import replace

import pytest

from benchmarks.clashes import clashes
from benchmarks.players import played_by
from benchmarks.review import with_unseen_shuffled
from solitaire import KLONDIKE, SPIDER, VEGAS, Game, hint, review
from solitaire._coach.account import account_of
from solitaire._coach.families import coach_for
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES, mode_with_key
from solitaire._native.core import Core, run
from tests.coach.games import account, first_moves, tried

every_mode = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)


def with_par(game):
    coach = coach_for(game.rules)
    found, par = run(coach.review(game, coach.review_rounds[:1]))
    return found, par.cards_home


def game_of(player, mode, deal):
    return played_by(player, new_game(mode, deal), Core().call)


@pytest.mark.slow
@every_mode
def test_no_review_contradicts_itself_and_following_hint_scores_100(mode):
    for player, deal in (("coach", 2), ("simple", 2), ("spoilt-3-in-10", 2)):
        game = game_of(player, mode, deal)
        found, par_cards = with_par(game)
        assert clashes(game, found, par_cards) == []
        if player == "coach":
            assert (found.accuracy, found.decisions, par_cards) == (100, (), game.cards_home)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [
        lambda found: replace(found, summary="Your play was worth −106."),
        lambda found: replace(found, summary="Well played, but the cards were against you."),
        lambda found: replace(found, decisions=found.decisions[:-1]),
        lambda found: replace(found, outlook=(*found.outlook[:-1], (39, 3))),
        lambda found: replace(found, slips=[replace(found.slips[0], mistake=True)]),
        lambda found: replace(found, moments=[replace(found.moments[0], after=0)]),
    ],
)
def test_the_search_for_contradictions_finds_them(fault):
    game = simple_game(Game(deal=11))
    found, par_cards = with_par(game)
    assert not clashes(game, found, par_cards) and clashes(game, fault(found), par_cards)


@pytest.mark.slow
@pytest.mark.parametrize(
    "mode", [one for one in MODES if one.family.hides_cards], ids=lambda mode: mode.key
)
def test_the_unseen_cards_change_no_accuracy_verdict_or_figure(mode):
    game = first_moves(game_of("spoilt-3-in-10", mode, 2), 20)
    shuffled = with_unseen_shuffled(game, 1)
    assert shuffled.deck != game.deck
    assert account(shuffled) == account(game)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [MODES[0], mode_with_key("spider-2")], ids=lambda mode: mode.key)
def test_players_made_worse_on_purpose_rank_in_order(mode):
    means = [
        statistics.fmean(account(game_of(player, mode, deal)).accuracy for deal in range(1, 9))
        for player in ("fast", "spoilt-1-in-10", "spoilt-3-in-10")
    ]
    assert means[0] > means[1] > means[2]


@pytest.mark.slow
def test_a_mistake_has_the_same_figures_as_hints_options_and_accuracy_is_their_product():
    game = simple_game(Game(deal=11))
    found, kept = review(game), 100
    assert len(found.decisions) > 1
    for decision in found.decisions:
        advice = hint(first_moves(game, decision.at - 1))
        assert (advice.move, advice.options[0].value) == (decision.better, decision.before)
        kept *= (decision.after + 52 + 20) / (decision.before + 52 + 20)
    assert found.accuracy == round(kept)
    assert found.summary.endswith("but luck spared you a worse result.")


@pytest.mark.slow
def test_the_cards_are_not_blamed_for_a_deal_that_hint_wins():
    game = simple_game(Game(deal=1941))
    found, par_cards = with_par(game)
    assert (game.score, par_cards, found.cards) == (-52, 52, "average")
    assert found.decisions and "careful play does better" in found.summary


@pytest.mark.slow
def test_a_move_is_a_mistake_in_hindsight_only_if_it_is_graded():
    moves = (
        "9S-7 draw draw AD-F draw draw draw QD-5 draw draw 8H-7 draw draw draw 5C-1 draw draw 7H-3 "
        "draw 6C-3 draw draw 3H-2 2C-2 draw 5D-3 4S-3 draw 3D-3 draw 4H-1 draw AH-F draw 2S-3 draw "
        "draw 2D-F draw draw 4D-6"
    )
    found = review(first_moves(Game(VEGAS, 1, deal=12), 0, *moves.split()))
    graded = [decision.at for decision in found.decisions]
    assert 35 in [slip.at for slip in found.slips]
    assert all(slip.mistake == (slip.at in graded) for slip in found.slips)


@pytest.mark.parametrize("deal", [Game(KLONDIKE, deal=7), Game(SPIDER, deal=7)], ids=str)
def test_quitting_a_winnable_deal_is_put_down_to_the_stopping(deal):
    game = deal.copy()
    for _ in range(2):
        game.play(hint(game, options=False).move)
    found = review(game)
    assert found.summary.startswith("You stopped early, when your chance to win was still")
    assert (found.moments[-1].at, found.moments[-1].verdict, found.outlook[-1]) == (
        3,
        "blunder",
        (2, 0),
    )


def test_a_deal_with_no_real_choice_has_no_accuracy():
    games = (simple_game(Game(deal=deal)) for deal in range(1, 2000))
    found = review(next(game for game in games if set(game.moves) == {"draw"}))
    assert (found.accuracy, found.summary) == (None, "The cards left you no real choice.")


@pytest.mark.slow
def test_a_great_move_is_hints_where_the_obvious_one_has_a_cost():
    games = (game_of("coach", MODES[1], deal) for deal in range(1, 30))
    game, great = next(
        (game, one) for game in games for one in account(game).moments if one.verdict == "great"
    )
    before = first_moves(game, great.at - 1)
    obvious = hint(before, player="simple").move
    values = {option.move: option.value for option in hint(before).options}
    assert great.before == great.after == values[game.moves[great.at - 1]]
    assert values[obvious] <= great.before - 10
    assert f"{values[obvious]:+.0f}".replace("-", "−") in great.text


@pytest.mark.slow
def test_a_game_studied_as_it_is_played_and_undone_gets_the_same_account():
    game = simple_game(Game(deal=11))
    study = coach_for(VEGAS).study(game)
    for moves in (game.moves[:9], ("draw",) * 4, game.moves[:30], game.moves[:29], game.moves):
        found = run(account_of(run(study.legs(moves)), True))
    assert found == account(game)
    assert all(leg.is_judged for leg in run(study.legs(game.moves)))


@pytest.mark.slow
def test_a_graded_move_tried_again_is_no_better_than_it_was_graded():
    """It is worse where the player went on from it better than Hint does."""
    games, same = [simple_game(Game(SPIDER, suits=2, deal=deal)) for deal in (9, 15, 30)], []
    for game, decision in [(g, one) for g in games for one in account(g).decisions if one.played]:
        verdict = tried(first_moves(game, decision.at - 1), decision.played)
        before, after = (int(one) / 100 for one in re.findall(r"\d+", verdict.sentence))
        assert before == decision.before and after <= decision.after
        same.append(after == decision.after)
    assert sum(same) > len(same) / 2


def test_a_game_with_no_moves_has_no_moments():
    found = review(Game(deal=7))
    assert (found.summary, found.accuracy, found.moments) == ("No move was made.", None, ())
