import json

import pytest

from solitaire import SPIDER, Game, review
from solitaire._coach.simple import simple_game
from solitaire._engine.links import link_to
from solitaire._engine.modes import DEFAULT_MODE, MODES
from solitaire._page.play.puzzle_queue import waiting_puzzles
from solitaire._page.saved.statistics import category_named
from tests.cases import DATA, fragment
from tests.page.commands.test_reviewing import graded_game
from tests.page.device import Storage, Tab
from tests.page.saved.test_statistics import enter


def left(tab, game, *actions):
    tab.send("link", fragment=link_to(game)[1:])
    tab.play(game.moves)
    tab.do(*actions, "new-game")
    return tab


def notes(tab, name="vegas-1"):
    tab.send("tick", 2000)
    tab.work()
    return [entry.notes for entry in tab.state.statistics.results(category_named(name)).recent]


@pytest.mark.slow
def test_a_deal_is_rated_unseen_even_after_a_reload_and_can_still_be_resumed():
    game, found = graded_game()
    tab = left(Tab(), game).reloaded()
    screen = dict(tab.screen)
    (rating,) = notes(tab, "vegas-3")
    assert rating["accuracy"] == found.accuracy
    assert rating["skill"] == pytest.approx(found.skill, abs=0.001)
    assert sum(rating["costs"].values()) == pytest.approx(
        sum(one.cost for one in found.decisions), abs=0.01
    )
    assert all(tab.screen[part] == screen[part] for part in ("hud", "notice", "dialog"))
    tab.do("undo")
    assert (tab.game.moves, tab.attempt.practice) == (game.moves, False)


def test_hint_or_a_look_taken_back_keeps_a_deal_out_of_the_rating_but_another_undo_does_not():
    def is_rated(moves, *actions):
        tab = Tab("#draw=1&deal=1234")
        tab.play(moves)
        tab.do(*actions, "new-game")
        return "skill" in notes(tab)[0]

    assert not is_rated("draw", "hint")
    assert not is_rated("draw draw", "undo")
    tab = Tab("#draw=1&deal=1234")
    while not (from_waste := [m for m in tab.game.legal_moves if m[:2] in tab.game.position.waste]):
        tab.play("draw")
    assert is_rated([*tab.game.moves, from_waste[0]], "undo")


def test_old_statistics_open_whole_and_unrated():
    tab = Tab(storage=Storage(json.loads((DATA / "stored" / "page-1.json").read_text("utf-8"))))
    assert not any("skill" in one for one in notes(tab, "vegas-3"))
    tab.do("open:statistics:vegas-3")
    assert "Deals 260" in tab.text("dialog") and "Too few deals to tell: 0 are" in tab.text(
        "dialog"
    )


def test_the_mean_skill_its_uncertainty_par_and_the_costliest_kind():
    tab, category = Tab(), category_named("vegas-3")
    enter(tab, [3] * 16)
    for number, entry in enumerate(tab.state.statistics.results(category).recent):
        rating = {"skill": [-5.0, 25.0][number % 2], "vs_par": number % 4 - 2}
        costs = {"smaller_pile": 6, "odds": 1}
        tab.state.statistics.annotate(category, entry.cards, dict(rating, costs=costs))
    tab.do("open:statistics")
    text = tab.text("dialog")
    assert "You +10 ± 8 Simple player" in text  # Two standard errors are 2 × 15.5 / 4.
    assert "Of 16 rated deals, you beat par in 4 and matched it in 4." in text
    assert "6.0 credits a deal Uncovering the smaller pile When two cards" in text


def test_a_new_player_has_built_in_puzzles_and_a_failed_one_comes_back():
    tab = Tab("#deal=7")
    tab.play("draw")
    name, first = waiting_puzzles(tab.state.puzzles, tab.date, DEFAULT_MODE)[0]
    tab.do("puzzle")
    tab.play(first.played)
    tab.work()
    tab.play(first.better)
    tab.work()
    assert "Say you chose" in tab.text("notice")
    tab.do("puzzle")
    tab.play(tab.state.review.quiz.better)
    tab.do("next-deal")
    assert (tab.state.shown_game.deal, tab.game.moves, tab.attempt.aided) == (7, ("draw",), False)
    puzzles = tab.reloaded().state.puzzles
    today, tomorrow = (
        {*dict(waiting_puzzles(puzzles, day, DEFAULT_MODE))} for day in (tab.date, "2026-12-26")
    )
    assert tomorrow - today == {name}


@pytest.mark.slow
def test_a_clear_mistake_of_ones_own_is_the_first_puzzle():
    tab = Tab()
    puzzle = waiting_puzzles(tab.state.puzzles, tab.date, DEFAULT_MODE)[0][1]
    tab.send("link", fragment=fragment(puzzle.record, 0)[1:])
    tab.play([*puzzle.record["moves"].split(), puzzle.played])
    tab.do("new-game")
    notes(tab)
    own = [one for one in tab.state.puzzles.all().values() if "record" in one]
    assert (puzzle.played, puzzle.better) in [(one["played"], one["better"]) for one in own]
    tab.do("puzzle")
    assert tab.text("notice").startswith("From your game of 25 December 2026.")


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
def test_puzzles_are_of_the_game_being_played_and_their_answers_vary(mode):
    tab, answers = Tab(), []
    tab.do("set-mode:" + mode.key, "deal-now")
    for _ in range(4):
        tab.do("puzzle")
        assert (tab.state.shown_game.rules, tab.state.shown_game.position.variant) == (
            mode.rules,
            mode.variant,
        )
        answers.append(tab.state.review.quiz.better)
        tab.play(answers[-1])
    assert len(set(answers[:3])) == len(set(answers[1:])) == 3


def test_a_deal_ended_by_can_i_still_win_is_judged_up_to_there():
    tab = Tab("#deal=7")
    tab.play("2C-3")
    tab.do("can-i-win", "find-out", "close")
    (rating,) = notes(tab, "vegas-3")
    assert (rating["accuracy"], rating["costs"], "skill" in rating) == (100, {}, False)
    tab.do("review")
    tab.work()
    assert "100   Excellent" in tab.text("dialog") and "up to where you asked" in tab.text("dialog")
    assert "Result" not in tab.text("dialog")
    tab.do("open:statistics")
    assert "Stopping early" not in tab.text("dialog") and "left out" not in tab.text("dialog")


@pytest.mark.slow
def test_statistics_says_that_it_is_still_rating_and_then_shows_accuracy_over_time():
    games = [simple_game(Game(SPIDER, suits=2, deal=deal)) for deal in (1, 2, 3)]
    tab = Tab()
    for game in games:
        left(tab, game)
    tab.do("open:statistics")
    assert "Still rating 3 deals" in tab.text("dialog") and "Too few" not in tab.text("dialog")
    accuracies = [review(game).accuracy for game in games]
    assert [one["accuracy"] for one in notes(tab, "spider-2")] == accuracies
    text = tab.text("dialog")
    assert f"Mean of 3 deals {round(sum(accuracies) / 3)} Poor Best {max(accuracies)}" in text
    assert "2 deals ago now" in text and "Still rating" not in text
    elsewhere = Tab()
    elsewhere.import_(tab.export())
    assert [one["accuracy"] for one in notes(elsewhere, "spider-2")] == accuracies
    assert elsewhere.state.puzzles.all() == tab.state.puzzles.all()
