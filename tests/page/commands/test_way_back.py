"""Can I still win?, and the way back from a dead end."""

import pytest

from solitaire import SPIDER, Game, hint, solve
from solitaire._coach.simple import simple_game
from solitaire._engine.links import link_to
from tests.page.device import Tab, actions_in


def at_a_dead_end(game):
    tab = Tab(link_to(game))
    tab.play(game.moves)
    tab.do("hint")
    tab.work()
    return tab


def follow_hints(tab):
    while not tab.game.won:
        tab.do("hint")
        if not tab.state.notices.hinted:
            tab.work()
        assert tab.text("notice") == "With every card known, this leads to a win."
        tab.play(tab.state.notices.hinted)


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


@pytest.mark.slow
@pytest.mark.parametrize("deal", [Game(deal=7), Game(SPIDER, suits=2, deal=4)], ids=str)
def test_one_tap_at_a_dead_end_goes_back_as_practice_and_hint_then_wins(deal):
    game = simple_game(deal)
    tab = at_a_dead_end(game)
    assert actions_in(tab.screen["notice"]) == ["go-back"]
    assert "End, and go back" in tab.text("notice") and not tab.reports
    tab.do("go-back", "go-back")
    tab.work()
    assert "Practice" in tab.text("hud") and len(tab.game.moves) < len(game.moves)
    tab = tab.reloaded()
    follow_hints(tab)
    totals = tab.totals(tab.attempt.category.name)
    assert (totals.deals, totals.wins, totals.total, tab.reports) == (1, 0, game.score, [])


def test_hint_finds_a_new_way_or_says_that_there_is_none_once_the_player_strays():
    tab = Tab("#deal=7")
    tab.play("QC-2 draw")
    tab.do("can-i-win", "find-out")
    tab.work()
    tab.do("go-back", "hint")
    assert tab.state.notices.hinted != hint(tab.game).move == "QC-2"
    tab.play("QC-2")
    tab.do("hint")
    tab.work()
    assert tab.text("notice") == "This can no longer be won. Go back to a winnable move"
    assert tab.state.notices.hinted == hint(tab.game).move
    tab.do("go-back")
    tab.work()
    tab.play("draw")
    follow_hints(tab)


def test_playing_on_after_a_no_keeps_the_fair_hint():
    tab = Tab("#deal=7")
    tab.play("QC-2")
    tab.do("can-i-win", "find-out")
    tab.work()
    tab.do("close", "hint")
    tab.work()
    assert tab.text("notice") == hint(tab.game).reason


def test_a_deal_that_could_never_be_won_says_so_and_offers_no_more():
    game = simple_game(Game(deal=1234))
    tab = at_a_dead_end(game)
    tab.do("go-back")
    tab.work()
    assert tab.text("notice") == "This deal could not be won from the start."
    assert (tab.game.moves, "review" in actions_in(tab.screen["controls"])) == (game.moves, True)


@pytest.mark.parametrize("action", ["undo", "new-game", "review"])
def test_a_way_back_that_comes_late_is_dropped(action):
    tab = at_a_dead_end(simple_game(Game(deal=7)))
    asked = tab.do("go-back")["requests"][-1]
    tab.do(action)
    moves = tab.game.moves
    found = {"verdict": "no", "last": 0, "complete": True, "line": ["draw"]}
    tab.send("answer", kind="way-back", ticket=asked["ticket"], answer=found)
    assert (tab.game.moves, "way" in tab.attempt.labels) == (moves, False)


@pytest.mark.slow
def test_from_the_review_of_another_deal_the_one_in_progress_is_put_aside():
    tab = at_a_dead_end(simple_game(Game(deal=7)))
    tab.do("new-game")
    tab.play("draw")
    waiting = tab.attempt.id
    entry = tab.state.statistics.results(tab.attempt.category).recent[0]
    tab.do(f"review-past:vegas-3:{entry.cards}", "unfold")
    tab.work()
    assert "go-back" in actions_in(tab.screen["dialog"])
    tab.do("go-back")
    tab.work()
    assert (tab.game.deal, tab.attempt.practice, tab.screen["dialog"]) == (7, True, [])
    assert waiting in tab.state.deals.ids_under_way()
    follow_hints(tab)
