from solitaire import KLONDIKE, VEGAS, Game, solve
from solitaire._coach.findings import LastWin
from solitaire._coach.klondike.coach import KLONDIKE_COACH
from solitaire._coach.replay import positions_of
from solitaire._coach.simple import simple_game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._native.core import run
from tests.coach.games import first_moves

last_win = KLONDIKE_COACH.last_win


def test_a_deal_that_can_be_won_and_one_that_never_could():
    found = run(last_win(Game(deal=7)))
    assert (found.verdict, found.last, found.complete) == ("yes", 0, True)
    assert run(last_win(simple_game(Game(deal=1234)))) == LastWin("no", None, True, ())


def test_the_last_position_that_could_be_won_is_found():
    lasts = []
    for deal in range(1, 13):
        game = simple_game(Game(VEGAS, 3, deal=deal))
        found = run(last_win(game))
        if found.verdict == "no" and found.last is not None:
            before, after = run(positions_of(KLONDIKE_FAMILY, game))[found.last : found.last + 2]
            verdicts = [solve(position, goal="win").winnable for position in (before, after)]
            assert (verdicts, found.complete) == ([True, False], True)
            assert first_moves(game, found.last, *found.line).won
            lasts.append(found.last)
    assert len(set(lasts)) > 1


def test_a_search_that_is_cut_short_is_undecided_not_lost(monkeypatch):
    monkeypatch.setattr(KLONDIKE_COACH, "nodes_for_a_win", 1)
    assert run(last_win(Game(KLONDIKE, 3, deal=8179))) == LastWin("undecided", None, False, ())
