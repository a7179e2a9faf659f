import json

import pytest

from solitaire._page.play.puzzle_queue import waiting_puzzles
from solitaire._page.saved.statistics import category_named
from tests.cases import DATA, fragment
from tests.page.commands.test_reviewing import graded_game
from tests.page.device import Storage, Tab
from tests.page.saved.test_statistics import enter


def left(tab, game, *actions):
    tab.send("link", fragment=fragment(game.record(), 0)[1:])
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
    (rating,) = notes(tab)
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
    (name, first), (_, second) = waiting_puzzles(tab.state.puzzles, tab.date)[:2]
    tab.do("puzzle")
    tab.play(first.played)
    tab.work()
    tab.play(first.better)
    tab.work()
    assert "Say you chose" in tab.text("notice")
    tab.do("puzzle")
    tab.play(second.better)
    tab.do("next-deal")
    assert (tab.state.shown_game.deal, tab.game.moves, tab.attempt.aided) == (7, ("draw",), False)
    puzzles = tab.reloaded().state.puzzles
    today, tomorrow = ({*dict(waiting_puzzles(puzzles, day))} for day in (tab.date, "2026-12-26"))
    assert tomorrow - today == {name}


@pytest.mark.slow
def test_a_clear_mistake_of_ones_own_is_the_first_puzzle():
    tab = Tab()
    puzzle = waiting_puzzles(tab.state.puzzles, tab.date)[0][1]
    tab.send("link", fragment=fragment(puzzle.record, 0)[1:])
    tab.play([*puzzle.record["moves"].split(), puzzle.played])
    tab.do("new-game")
    notes(tab)
    own = [one for one in tab.state.puzzles.all().values() if "record" in one]
    assert (puzzle.played, puzzle.better) in [(one["played"], one["better"]) for one in own]
