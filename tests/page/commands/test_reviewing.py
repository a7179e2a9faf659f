import functools
import json

import pytest

from solitaire import VEGAS, Game, hint, review
from solitaire._coach.simple import simple_game
from tests.cases import fragment, stuck_game
from tests.page.device import Tab, actions_in, text_of
from tests.page.shared_core import SharedCore


@functools.cache
def graded_game():
    """The simple player's game of deal 11: a lucky card, and three mistakes of one kind."""
    game = simple_game(Game(VEGAS, 3, deal=11))
    return game, review(game)


def reviewed(**options):
    game, found = graded_game()
    tab = Tab(fragment(game.record(), 0), **options)
    tab.play(game.moves)
    tab.do("new-game", "review-previous")
    tab.work()
    return tab, game, found


def marked(tab):
    return [card[3] for pile in tab.piles.values() for card in pile["cards"] if "hinted" in card[4]]


@pytest.mark.slow
def test_the_first_screen_has_the_librarys_story_and_one_way_on_and_the_rest_is_folded():
    tab, _, found = reviewed()
    opening = f"Review Your accuracy {found.accuracy}   Poor The cards Average {found.summary}"
    assert tab.text("dialog").startswith(opening)
    assert tab.text("dialog").endswith("More See the key moments Next deal")
    dots = {f"moment:{step}" for step in range(len(found.moments))}
    assert set(actions_in(tab.screen["dialog"])) == {"close", "unfold", "next-deal", *dots}
    assert tab.state.review.story["outlook"] == [value for _, value in found.outlook]
    assert any(found.summary in scene.get("say", "") for _, scene in tab.log)
    tab.do("unfold")
    assert f"Best possible {5 * found.best - 52:+}" in tab.text("dialog")


@pytest.mark.slow
def test_with_no_work_done_ahead_the_graph_comes_first_then_the_accuracy_then_the_sentence():
    tab = Tab(fragment(graded_game()[0].record()))
    tab.do("review")
    tab.work()
    shown = [text_of(scene["dialog"]) for _, scene in tab.log if scene.get("dialog")]
    stages = [("Poor" in text, "luck spared you" in text) for text in shown]
    assert stages[:2] == [(False, False)] * 2
    assert stages[-2:] == [(True, False), (True, True)]


@pytest.mark.slow
def test_after_work_done_ahead_the_review_needs_no_more_hints_or_play_outs(monkeypatch):
    game, found = graded_game()
    tab = Tab(fragment(game.record(), 0))
    tab.play(game.moves)
    tab.work(ahead=True)
    assert {str(json.loads(event).get("answer")) for event, _ in tab.log} <= {
        "None",
        "True",
        "False",
    }
    exports, call = set(), SharedCore.call
    monkeypatch.setattr(
        SharedCore, "call", lambda core, name, words: exports.add(name) or call(core, name, words)
    )
    tab.do("review")
    tab.work()
    assert found.summary in tab.text("dialog")
    assert exports and not exports & {"klondike_step", "klondike_play_outs"}


@pytest.mark.slow
def test_a_review_of_practice_says_so():
    tab = Tab(fragment(graded_game()[0].record(), 3))
    tab.do("review")
    assert tab.text("dialog").startswith("Review Practice")
    assert "Practice" not in reviewed()[0].text("dialog")


@pytest.mark.parametrize("whose", ["own", "par", "best"])
@pytest.mark.slow
def test_each_game_plays_to_its_result_and_next_deal_is_one_tap_away(whose):
    tab, game, found = reviewed()
    waiting, par = tab.game.record(), tab.state.review.story["par"]["cards"]
    scene = tab.do("show-game:" + whose, "line-watch")
    while tab.state.review.line.is_playing:
        scene = tab.send("tick", scene["tick_in"])
    assert (
        tab.state.shown_game.cards_home
        == {"own": game.cards_home, "par": par, "best": found.best}[whose]
    )
    assert "next-deal" in actions_in(tab.screen["controls"])
    tab.do("next-deal")
    assert (tab.state.shown_game.record(), tab.attempt.practice) == (waiting, False)


@pytest.mark.slow
def test_on_a_wide_screen_the_review_sits_beside_the_board_and_follows_a_resize():
    tab, _, found = reviewed(size=(1280, 720))
    assert (tab.screen["dialog"], found.summary in tab.text("side")) == ([], True)
    tab.send("resize", width=390, height=664)
    assert (tab.screen["side"], found.summary in tab.text("dialog")) == ([], True)


@pytest.mark.slow
def test_a_review_whose_requests_fail_says_so_and_the_next_one_works():
    tab = Tab("#deal=7&moves=draw")
    tab.do("review")
    for request in [one for one in tab.requests if "ticket" in one]:
        tab.send("answer", kind=request["kind"], ticket=request["ticket"], answer=None)
    assert "could not run" in tab.text("dialog")
    tab.do("close", "review")
    tab.work()
    assert "You stopped early" in tab.text("dialog")


def test_a_second_press_of_hint_shows_the_librarys_options():
    tab = Tab("#deal=7")
    for _ in range(2):
        tab.do("hint")
        tab.work()
    options = hint(tab.game).options
    assert actions_in(tab.screen["notice"]) == [f"mark-option:{one.move}" for one in options]
    assert f"{round(options[0].value):+}".replace("-", "−") in tab.text("notice")
    other = next(one.move for one in options[1:] if one.move != "draw")
    tab.do("mark-option:" + other)
    assert marked(tab) == [other[:2]]


def test_when_hint_stops_the_review_is_offered():
    tab = Tab(fragment(stuck_game().record()))
    tab.do("hint")
    tab.send("no_worker")
    assert "review" in actions_in(tab.screen["controls"])
