import random
import statistics
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import VEGAS, Game
from solitaire._coach import hints
from solitaire._coach.klondike.means import PLAYER_SKILL
from solitaire._coach.klondike.simple import simple_hint
from solitaire._coach.simple import simple_game
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import stock_is_seen
from tests.cases import MODES, random_game, record_named
from tests.coach.games import is_near


def with_unseen_cards_shuffled(position, chance):
    unseen_stock = () if stock_is_seen(position) else position.stock
    unseen = [card for pile in (*position.face_down, unseen_stock) for card in pile]
    chance.shuffle(unseen)
    face_down = tuple(tuple(unseen.pop() for _ in pile) for pile in position.face_down)
    return replace(position, face_down=face_down, stock=tuple(unseen) or position.stock)


@given(st.sampled_from(MODES), st.integers(0, 10**9))
def test_shuffling_the_unseen_cards_never_changes_the_hint(mode, seed):
    position, chance = random_game(*mode, seed, seed % 30).position, random.Random(seed)
    while (hint := simple_hint(position)).move:
        assert simple_hint(with_unseen_cards_shuffled(position, chance)) == hint
        position = after(position, hint.move)


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.slow
def test_following_hints_on_1000_deals_never_loops(mode):
    for seed in range(250):
        position, seen = random_game(*mode, seed, seed % 3 * 40).position, set()
        while move := simple_hint(position).move:
            key = replace(position, pass_number=position.turnovers_left), stock_is_seen(position)
            assert key not in seen
            seen.add(key)
            position = after(position, move)


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.slow
def test_following_hints_averages_minus_four_credits_or_better_as_statistics_says(draw):
    scores = [simple_game(Game(VEGAS, draw, deal=deal)).score for deal in range(1, 2001)]
    assert statistics.fmean(scores) >= -4
    assert is_near(scores, PLAYER_SKILL["simple"][f"vegas-{draw}"])


def test_the_reason_is_true_of_the_move():
    for seed in range(60):
        position = random_game(*MODES[seed % 4], seed, 0).position
        while (hint := simple_hint(position)).move:
            following = after(position, hint.move)
            if hint.reason == hints.uncovers():
                assert following.face_down != position.face_down
            if hint.reason.startswith(("Sending it home", "Every card")) and hint.move != "draw":
                assert following.cards_home == position.cards_home + 1
            position = following


def test_hints_finish_a_game_that_needs_a_card_passed_over():
    game = Game.from_record(record_named("Finish only by passing over a playable card"))
    assert simple_game(game).won
