import pytest

from solitaire import VEGAS, Game, hint
from solitaire._page.play.puzzle_queue import built_in_puzzles
from tests.cases import MODES, random_game, record_named
from tests.coach.test_fair import with_unseen_shuffled


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_the_hints_move_leads_a_few_legal_ones_in_order_of_value(rules, draw):
    game = random_game(rules, draw, seed=1, moves=5)
    found = hint(game)
    moves, values = [o.move for o in found.options], [o.value for o in found.options]
    assert (moves[0], len(set(moves))) == (found.move, len(moves))
    assert len(moves) <= 4 and set(moves) <= set(game.legal_moves)
    assert values == sorted(values, reverse=True)
    assert all(-52 <= value <= 208 if rules == VEGAS else 0 <= value <= 1 for value in values)
    assert hint(with_unseen_shuffled(game, 2)) == found


def test_a_clear_mistake_is_valued_lower():
    puzzle = built_in_puzzles()[0]
    best, *others = hint(Game.from_record(puzzle.record)).options
    assert best.move == puzzle.better
    assert others and best.value > others[-1].value + 2


def test_a_position_gets_the_hint_of_its_game():
    game = Game(deal=7)
    assert hint(game.position) == hint(game)
    assert hint(game.position, player="simple") == hint(game, player="simple")
    with pytest.raises(TypeError, match="Position"):
        hint(7)


def test_there_are_none_without_a_move_or_when_not_asked_for():
    assert hint(Game.from_record(record_named("win"))).options == ()
    assert hint(Game(deal=7), options=False).options == ()
