import statistics

import pytest

from solitaire import VEGAS, Game, hint
from tests.cases import MODES, random_game, record_named
from tests.coach.endgames import ERROR, STOCKS, credits_after, endgame
from tests.coach.games import with_unseen_shuffled


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_the_hints_move_leads_a_few_legal_ones_in_order_of_value(rules, draw):
    game = random_game(rules, draw, seed=1, moves=5)
    found = hint(game)
    moves, values = [o.move for o in found.options], [o.value for o in found.options]
    assert (moves[0], len(set(moves))) == (found.move, len(moves))
    assert len(moves) <= 4 and set(moves) <= set(game.legal_moves)
    assert values[1:] == sorted(values[1:], reverse=True)
    assert all(-52 <= value <= 208 if rules == VEGAS else 0 <= value <= 1 for value in values)
    assert hint(with_unseen_shuffled(game, 2)) == found


@pytest.mark.parametrize("stock", STOCKS)
def test_each_value_is_the_mean_over_every_order_of_the_stock(stock):
    position = endgame(stock)
    exact = {move: credits_after(position, move) for move in ("7H-F", "draw")}
    values = {option.move: option.value for option in hint(position).options}
    assert values == pytest.approx(exact, abs=ERROR)


@pytest.mark.slow
def test_the_hints_value_is_the_one_measured_even_where_a_rival_measures_higher():
    games = (random_game(VEGAS, 3, seed, moves=4) for seed in range(12))
    leads = [found[0].value - found[1].value for game in games if (found := hint(game).options)[1:]]
    assert min(leads) < 0 < statistics.fmean(leads)


def test_a_position_gets_the_hint_of_its_game():
    game = Game(deal=7)
    assert hint(game.position) == hint(game)
    assert hint(game.position, player="simple") == hint(game, player="simple")
    with pytest.raises(TypeError, match="Position"):
        hint(7)


def test_there_are_none_without_a_move_or_when_not_asked_for():
    assert hint(Game.from_record(record_named("win"))).options == ()
    assert hint(Game(deal=7), options=False).options == ()
