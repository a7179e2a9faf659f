import statistics
from itertools import permutations

import pytest

from benchmarks.skill import spoilt_game
from solitaire import KLONDIKE, VEGAS, Game, hint
from solitaire._coach.klondike import means
from solitaire._coach.klondike import skill as skill_module
from solitaire._coach.klondike.skill import sentence_for, skill_and_luck
from solitaire._coach.simple import simple_game
from solitaire._engine.modes import Mode
from solitaire._native.core import Core, run
from tests.cases import MODES, random_game, record_named
from tests.coach.games import is_near, with_swapped, with_unseen_shuffled

every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)


@every_mode
def test_skill_and_luck_ignore_the_unseen_cards(rules, draw):
    game = random_game(rules, draw, seed=3, moves=12)
    assert run(skill_and_luck(with_unseen_shuffled(game, 1))) == run(skill_and_luck(game))


@every_mode
def test_with_every_card_seen_a_win_left_unplayed_costs_skill_and_no_luck(rules, draw):
    won = Game.from_record(record_named("win", rules, draw))
    left = Game.from_record(won.record() | {"moves": " ".join(won.moves[:-1])})
    full, short = run(skill_and_luck(won)), run(skill_and_luck(left))
    assert (full.result, short.result) == ((208, 203) if rules is VEGAS else (1, 0))
    assert full.skill - short.skill == pytest.approx(5 if rules is VEGAS else 1)
    assert full.luck == pytest.approx(short.luck)


def test_playing_on_into_a_coin_toss_is_worth_the_mean_of_its_two_sides():
    heads = Game(VEGAS, 3, deal=159)
    while len(hidden := sum(heads.position.face_down, ())) > 2:
        heads.play(hint(heads, player="simple").move)
    ends = [simple_game(heads), simple_game(with_swapped(heads, dict(permutations(hidden))))]
    assert [end.won for end in ends] == [True, False]

    stopped, lucky, unlucky = (run(skill_and_luck(game)) for game in (heads, *ends))
    gain = statistics.fmean(end.score for end in ends) - heads.score
    assert (lucky.skill + unlucky.skill) / 2 - stopped.skill == pytest.approx(gain, abs=0.02)
    assert lucky.luck > stopped.luck > unlucky.luck


def test_skipping_the_stretches_that_the_policy_plays_too_changes_nothing(monkeypatch):
    def never(start, line):
        return False
        yield

    games = [simple_game(Game(VEGAS, draw, deal=1)) for draw in (1, 3)]
    quick = [run(skill_and_luck(game)) for game in games]
    monkeypatch.setattr(skill_module, "is_policy_stretch", never)
    assert [run(skill_and_luck(game)) for game in games] == quick


@every_mode
def test_a_deal_given_up_at_once_is_all_the_players_doing(rules, draw):
    games = (Game(rules, draw, deal=deal) for deal in range(1, 501))
    skills = [run(skill_and_luck(game, worlds=4)).skill for game in games]
    assert is_near(skills, -52 if rules is VEGAS else 0), "run python -m tools.skill_means"


@pytest.mark.slow
def test_luck_averages_zero_and_spoilt_players_rank_in_order():
    # Wins are rare, so 40 deals may hold none: luck is judged over all, and no deal is used twice.
    call, skills, lucks = Core().call, [], []
    for share, first in ((0, 1), (0.15, 41), (0.5, 81)):
        games = (spoilt_game(Game(deal=deal), share, call) for deal in range(first, first + 40))
        worths = [run(skill_and_luck(game)) for game in games]
        lucks += [worth.luck for worth in worths]
        skills.append(statistics.fmean(worth.skill for worth in worths))
    assert is_near(lucks, 0)
    assert skills == sorted(skills, reverse=True)


@pytest.mark.parametrize(
    ("result", "skill", "sentence"),
    [
        (-17, 12.4, "You lost 17 credits. Your play was worth +12; the cards cost you 29."),
        (3, -20.5, "You won 3 credits. Your play was worth −20; the cards gave you 23."),
        (-2, -2.2, "You lost 2 credits. Your play was worth −2; the cards made no difference."),
    ],
)
def test_the_sentence_in_vegas(result, skill, sentence):
    assert sentence_for(Mode(VEGAS, 3), result, skill) == sentence


@pytest.mark.parametrize(
    ("won", "skill", "ending"),
    [
        (0, -0.31, "the usual 40% chance to win the cards added 31%; your play cost you 71%."),
        (1, -0.31, "the usual 40% chance to win the cards added 131%; your play cost you 71%."),
        (0, 0.004, "the usual 40% chance to win the cards added 0%; your play cost you 40%."),
        (1, 0.0, "the usual 40% chance to win the cards added 100%; your play cost you 40%."),
        (0, 0.387, "Your play earned a chance of 39% to win; the cards took it away."),
        (1, 0.387, "Your play earned a chance of 39%; the cards gave you the other 61%."),
        (0, 1.0, "the usual 40% chance to win your play added 60%; the cards cost you 100%."),
        (1, 0.996, "the usual 40% chance to win your play added 60%; the cards cost you 0%."),
        (0, 1.2, "the usual 40% chance to win your play added 80%; the cards cost you 120%."),
        (1, 1.2, "the usual 40% chance to win your play added 80%; the cards cost you 20%."),
    ],
)
def test_the_sentence_in_klondike(monkeypatch, won, skill, ending):
    monkeypatch.setitem(means.POLICY_MEAN, "klondike-3", 0.4)
    sentence = sentence_for(Mode(KLONDIKE, 3), won, skill)
    assert sentence.startswith("You won." if won else "You did not win.")
    assert sentence.endswith(ending)
