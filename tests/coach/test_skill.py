import statistics
from itertools import permutations

import pytest

from benchmarks.players import spoilt_game
from solitaire import VEGAS, Game, hint
from solitaire._coach.evaluator import Stretch
from solitaire._coach.klondike import evaluator
from solitaire._coach.simple import simple_game
from solitaire._native.core import Core
from tests.cases import MODES, random_game, record_named
from tests.coach.games import is_near, skill, with_swapped, with_unseen_shuffled

every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)


@every_mode
def test_skill_and_luck_ignore_the_unseen_cards(rules, draw):
    game = random_game(rules, draw, seed=3, moves=12)
    assert skill(with_unseen_shuffled(game, 1)) == skill(game)


@every_mode
def test_with_every_card_seen_a_win_left_unplayed_costs_skill_and_no_luck(rules, draw):
    won = Game.from_record(record_named("win", rules, draw))
    left = Game.from_record(won.record() | {"moves": " ".join(won.moves[:-1])})
    full, short = skill(won), skill(left)
    assert (sum(full), sum(short)) == pytest.approx((208, 203) if rules is VEGAS else (1, 0))
    assert full[0] - short[0] == pytest.approx(5 if rules is VEGAS else 1)
    assert full[1] == pytest.approx(short[1])


def test_playing_on_into_a_coin_toss_is_worth_the_mean_of_its_two_sides():
    heads = Game(VEGAS, 3, deal=159)
    while len(hidden := sum(heads.position.face_down, ())) > 2:
        heads.play(hint(heads, player="simple").move)
    ends = [simple_game(heads), simple_game(with_swapped(heads, dict(permutations(hidden))))]
    assert [end.won for end in ends] == [True, False]

    stopped, lucky, unlucky = (skill(game) for game in (heads, *ends))
    gain = statistics.fmean(end.score for end in ends) - heads.score
    assert (lucky[0] + unlucky[0]) / 2 - stopped[0] == pytest.approx(gain, abs=0.02)
    assert lucky[1] > stopped[1] > unlucky[1]


def test_skipping_the_stretches_that_the_policy_plays_too_changes_nothing(monkeypatch):
    def always(start, played):
        first = yield from evaluator.play_out(Stretch((), start), 0, 128)
        return first + (yield from evaluator.play_out(Stretch((), start), 1, 128))

    games = [simple_game(Game(VEGAS, draw, deal=1)) for draw in (1, 3)]
    quick = [skill(game) for game in games]
    monkeypatch.setattr(evaluator.KLONDIKE_EVALUATOR, "own_results", always)
    assert [skill(game) for game in games] == quick


@every_mode
def test_a_deal_given_up_at_once_is_all_the_players_doing(monkeypatch, rules, draw):
    monkeypatch.setattr(evaluator, "WORLDS", (2, 2))
    games = (Game(rules, draw, deal=deal) for deal in range(1, 501))
    skills = [skill(game)[0] for game in games]
    assert is_near(skills, -52 if rules is VEGAS else 0), "run python -m tools.skill_means"


@pytest.mark.slow
def test_luck_averages_zero_and_spoilt_players_rank_in_order():
    # Wins are rare, so 40 deals may hold none: luck is judged over all, and no deal is used twice.
    call, skills, lucks = Core().call, [], []
    for share, first in ((0, 1), (0.15, 41), (0.5, 81)):
        games = (spoilt_game(Game(deal=deal), share, call) for deal in range(first, first + 40))
        worths = [skill(game) for game in games]
        lucks += [worth[1] for worth in worths]
        skills.append(statistics.fmean(worth[0] for worth in worths))
    assert is_near(lucks, 0)
    assert skills == sorted(skills, reverse=True)
