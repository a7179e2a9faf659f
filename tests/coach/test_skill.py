import re
import statistics

import pytest

from benchmarks.skill import spoilt_game
from solitaire import KLONDIKE, VEGAS, Game
from solitaire._coach.findings import SkillAndLuck
from solitaire._coach.klondike import means
from solitaire._coach.klondike import skill as skill_module
from solitaire._coach.klondike.skill import opening_sentence, skill_and_luck
from solitaire._coach.simple import simple_game
from solitaire._engine.modes import Mode
from solitaire._native.core import Core, run
from tests.cases import MODES, random_game
from tests.coach.test_fair import with_unseen_shuffled
from tools.skill_means import FINGERPRINT_OPENINGS, policy_means, rounded_mean

every_mode = pytest.mark.parametrize(("rules", "draw"), MODES)


@every_mode
def test_skill_and_luck_add_up_and_ignore_the_unseen_cards(rules, draw):
    game = random_game(rules, draw, seed=3, moves=12)
    worth = run(skill_and_luck(game))
    assert worth.skill + worth.luck == pytest.approx(game.score if rules == VEGAS else 0)
    assert run(skill_and_luck(with_unseen_shuffled(game, 1))) == worth


@every_mode
def test_the_means_are_those_of_this_policy(rules, draw):
    mode = Mode(rules, draw)
    found = rounded_mean(mode, policy_means(Core().call, mode, FINGERPRINT_OPENINGS))
    assert found == means.POLICY_FINGERPRINT[mode.key], "run python -m tools.skill_means"
    assert means.PLAYER_SKILL["simple"][mode.key] < means.PLAYER_SKILL["coach"][mode.key]


def test_skipping_the_stretches_that_the_policy_plays_too_changes_nothing(monkeypatch):
    def never(start, line):
        return False
        yield

    games = [simple_game(Game(VEGAS, draw, deal=1)) for draw in (1, 3)]
    quick = [run(skill_and_luck(game)) for game in games]
    monkeypatch.setattr(skill_module, "is_policy_stretch", never)
    assert [run(skill_and_luck(game)) for game in games] == quick


def test_a_deal_given_up_at_once_is_all_the_players_doing():
    worths = [run(skill_and_luck(Game(deal=deal))) for deal in range(1, 41)]
    assert statistics.fmean(worth.skill for worth in worths) == pytest.approx(-52, abs=15)


@pytest.mark.slow
def test_luck_averages_zero_and_spoilt_players_rank_in_order():
    # Wins are rare, so 40 deals may hold none: luck is judged over all, and no deal is used twice.
    call, skills, lucks = Core().call, [], []
    for share, first in ((0, 1), (0.15, 41), (0.5, 81)):
        games = (spoilt_game(Game(deal=deal), share, call) for deal in range(first, first + 40))
        worths = [run(skill_and_luck(game)) for game in games]
        lucks += [worth.luck for worth in worths]
        skills.append(statistics.fmean(worth.skill for worth in worths))
    assert abs(statistics.fmean(lucks)) < 3 * statistics.stdev(lucks) / len(lucks) ** 0.5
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
    assert opening_sentence(Mode(VEGAS, 3), SkillAndLuck(result, skill, result - skill)) == sentence


@pytest.mark.parametrize("won", [0, 1])
@pytest.mark.parametrize("skill", [-0.31, 0.0, 0.004, 0.385, 0.996, 1.0, 1.2])
def test_the_chances_in_klondike_add_up_and_none_is_negative(won, skill):
    sentence = opening_sentence(Mode(KLONDIKE, 3), SkillAndLuck(won, skill, won - skill))
    assert sentence.startswith("You won." if won else "You did not win.")
    assert "−" not in sentence
    figures = re.findall(r"(cost you )?(\d+)%", sentence)
    total = sum(-int(percent) if cost else int(percent) for cost, percent in figures)
    assert total == (round(100 * skill) if "took it away" in sentence else 100 * won)
