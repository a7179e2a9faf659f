import functools

import pytest

from solitaire import VEGAS, Game, hint, review, solve
from solitaire._coach.simple import simple_game
from tests.cases import fragment, stuck_game
from tests.page.device import Tab, actions_in


@functools.cache
def graded_game():
    """The simple player's first lost game with a graded move and a slip, and its review."""
    games = (simple_game(Game(VEGAS, 1, deal=deal)) for deal in range(1, 99))
    reviews = ((game, review(game)) for game in games if not game.won)
    return next(
        (game, found)
        for game, found in reviews
        if found.slips
        and found.decisions
        and found.decisions[0].played
        and found.decisions[0].better
    )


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
def test_it_opens_with_the_librarys_sentence_and_keeps_the_better_moves_back_until_asked():
    tab, _, found = reviewed()
    assert tab.text("dialog").startswith("Review " + found.summary)
    assert f"Best possible {5 * found.best - 52:+}".replace("-", "−") in tab.text("dialog")
    for slip in found.slips:
        assert f"Move {slip.at} cost {5 * slip.cards_lost} credits" in tab.text("dialog")
    assert found.decisions[0].reason not in tab.text("dialog")
    tab.do("show-answers")
    assert all(decision.reason in tab.text("dialog") for decision in found.decisions)


@pytest.mark.slow
def test_grades_arrive_one_by_one_before_the_last():
    tab, _, found = reviewed()
    so_far = [event for event, _ in tab.log if '"kind": "grades"' in event and '"more"' in event]
    assert len(so_far) >= len(found.decisions) - 1 and so_far


@pytest.mark.slow
def test_a_try_is_rated_without_being_played_and_the_better_move_ends_the_quiz():
    tab, game, found = reviewed()
    decision = found.decisions[0]
    tab.do(f"try-decision:{decision.at}")
    assert (tab.state.shown_game.moves, marked(tab)) == (game.moves[: decision.at - 1], [])
    tab.play(decision.played)
    tab.work()
    assert "that move costs" in tab.text("notice")
    assert decision.reason not in tab.text("notice")
    tab.play(decision.better)
    assert "best move" in tab.text("notice") and decision.reason in tab.text("notice")
    assert (len(tab.state.shown_game.moves), tab.game.moves) == (decision.at - 1, ())


@pytest.mark.slow
def test_a_verdict_that_comes_late_is_dropped():
    tab, _, found = reviewed()
    tab.do(f"try-decision:{found.decisions[0].at}")
    tab.play(found.decisions[0].played)
    asked = tab.requests[-1]
    tab.do("review", "show-game:par")
    caption = tab.text("notice")
    tab.send(
        "answer", kind="try", ticket=asked["ticket"], answer={"outcome": "best", "sentence": "!"}
    )
    assert tab.text("notice") == caption


@pytest.mark.slow
def test_a_slip_shows_its_position_and_can_be_played_on_as_practice():
    tab, game, found = reviewed()
    slip = found.slips[0]
    tab.do(f"show-slip:{slip.at}")
    assert (tab.state.shown_game.moves, tab.state.review.marked_move) == (
        game.moves[: slip.at - 1],
        slip.better,
    )
    tab.do("line-forward", "line-back", "line-back", "play-on")
    tab.play(slip.line)
    assert (tab.game.cards_home, "Practice" in tab.text("hud")) == (found.best, True)
    tab.do("new-game")
    assert (tab.totals("vegas-1").total, len(tab.reports)) == (game.score, 1)


@pytest.mark.parametrize("whose", ["own", "par", "best"])
@pytest.mark.slow
def test_each_game_plays_to_its_result_and_next_deal_is_one_tap_away(whose):
    tab, game, found = reviewed()
    waiting, par = tab.game.record(), tab.state.review.answers["par"]["cards"]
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
    assert "Your play was worth" in tab.text("dialog")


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


def test_can_i_still_win_asks_first_fixes_the_result_and_goes_back():
    tab = Tab("#deal=7")
    tab.play("QC-2 draw draw")
    tab.do("can-i-win")
    assert ("fixed" in tab.text("dialog"), tab.attempt.practice, tab.reports) == (True, False, [])
    tab.do("find-out")
    tab.work()
    assert (tab.attempt.practice, tab.totals().total) == (True, -52)
    assert "No, not from here. It could still be won 3 moves ago." in tab.text("dialog")
    tab.do("go-back")
    assert (tab.game.moves, solve(tab.game).winnable) == ((), True)
    tab.do("can-i-win")
    tab.work()
    assert "Yes." in tab.text("dialog")
