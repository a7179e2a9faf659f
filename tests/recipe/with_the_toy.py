"""What a family gets for nothing. test_recipe.py runs these in a package that lists the toy."""

import pytest

from solitaire import Game, UnreadableError, hint, review, solve
from solitaire._engine.links import link_in, link_to, read_typed, short_code
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._page.view.dialogs import DIALOGS
from tests.page.device import Tab, actions_in
from tests.recipe.toy_engine import TOY


def test_records_links_and_codes():
    game = Game(TOY, deal=617)
    game.play(game.legal_moves[0])
    assert list(game.record()) == ["format", "game", "deal", "deck", "moves"]
    assert Game.from_record(game.record()).position == game.position
    assert (link_to(game), short_code(game)) == ("#game=toy&deal=617", "toy-617")
    assert link_in("#game=toy&deal=617").game.deck == game.deck
    assert read_typed("Try toy-617 today", DEFAULT_MODE).game.rules == TOY
    with pytest.raises(UnreadableError, match="Toy takes no draw"):
        Game(TOY, 3, deal=1)


def test_the_library():
    game = Game(TOY, deal=1)
    assert hint(game).move in game.legal_moves
    assert (solve(game).winnable, review(game).left) == (True, 52)


def test_the_page():
    tab = Tab()
    tab.do("open:games")
    assert "set-mode:toy" in actions_in(tab.screen["dialog"])
    tab.do("set-mode:toy", "deal-now")
    tab.keys("arrowdown", "enter", "f")
    tab.do("hint")
    tab.work()
    tab.play(tab.state.notices.hinted)
    tab = tab.reloaded()
    tab.do("undo", "redo")
    assert (tab.game.rules, tab.game.score) == (TOY, 20)
    for name in DIALOGS:
        tab.do("open:" + name, "close")
    tab.play(solve(tab.game).moves)
    tab.do("review")
    tab.work()
    assert "Well played: you earned this win." in tab.text("dialog")
    elsewhere = Tab()
    elsewhere.import_(tab.export())
    assert (elsewhere.totals("toy").wins, elsewhere.totals("toy").best) == (1, 520)
    tab.do("set-level:winnable", "next-deal")
    tab.work()
    assert (tab.game.rules, tab.attempt.level) == (TOY, "winnable")
    daily = Tab("#game=toy&daily=2027-03-01")
    daily.work()
    assert (daily.game.rules, daily.attempt.daily) == (TOY, "2027-03-01")
