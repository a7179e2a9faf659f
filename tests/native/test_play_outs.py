import random

import pytest

from solitaire import SPIDER, Game, SolitaireError
from solitaire._coach.driver import RefusedError, ask
from solitaire._coach.evaluator import Stretch
from solitaire._coach.families import coach_for
from solitaire._coach.klondike.evaluator import play_out
from solitaire._coach.simple import simple_game
from solitaire._coach.spider.wire import move_word, seen_words, word_move
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES
from solitaire._native.core import Core, run
from tests.coach.games import first_moves, legs_of


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
def test_stretches_are_measured_alike_under_the_sanitizers(sanitized, mode):
    evaluator = coach_for(mode.rules).evaluator
    for leg in legs_of(simple_game(new_game(mode, 1)))[:-1:8]:
        results = run(evaluator.results(leg.played, 0))
        assert sanitized.run(evaluator.results(leg.played, 0)) == results


@pytest.mark.parametrize(
    ("reveal", "worlds", "message"), [("KS-F", 4, "illegal"), (None, 0, "worlds")]
)
def test_the_core_refuses_a_stretch_that_cannot_be(reveal, worlds, message):
    with pytest.raises(RefusedError, match=message):
        run(play_out(Stretch((), Game(deal=7).position, reveal), 0, worlds))


def test_spiders_core_knows_a_legal_move_as_the_engine_does():
    game, call = first_moves(simple_game(Game(SPIDER, suits=2, deal=4)), 30), Core().call
    words = [move_word(move) for move in game.legal_moves]
    accepted = set()
    for word in words + random.Random(1).sample(range(5200), 800):
        try:
            ask(call, "spider_outlook", [1, *seen_words(game.position), word])
        except SolitaireError:
            continue
        accepted.add(word_move(word))
    assert accepted == set(game.legal_moves)
