"""The core checks every request, and a refusal reaches Python with its reason."""

import random
from dataclasses import replace

import pytest

from solitaire import KLONDIKE, VEGAS, Game, SolitaireError, hint, solve
from solitaire._coach.driver import Driver, RefusedError, ask
from solitaire._coach.klondike.search import search
from solitaire._coach.klondike.wire import move_word, position_words, seen_words
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.play import legal_moves
from solitaire._native.core import Core, run
from tests.native.positions import brute_force, late_position

OPENING = Game(deal=1).position
START = [0, 52, 1, 0, *position_words(OPENING)]
FIRST_CARD = 12  # Its place in START.


def changed(words, index, word):
    return [*words[:index], word, *words[index + 1 :]]


@pytest.mark.parametrize(
    ("export", "words", "reason"),
    [
        ("klondike_start", [], "the request ends before the least count"),
        ("klondike_start", START[:-1], "the request ends before a card"),
        ("klondike_start", [*START, 0], "words left over"),
        ("klondike_start", changed(START, 2, -7), "the megabytes must be 1 to 2048, not -7"),
        ("klondike_start", changed(START, 4, 2), "the draw must be 1 or 3"),
        ("klondike_start", changed(START, 6, 1), "in two places"),
        ("klondike_start", changed(START, FIRST_CARD, 52), "a card must be 0 to 51, not 52"),
        ("klondike_start", changed(START, FIRST_CARD, START[-1]), "in two places"),
        ("klondike_start", [0, 52, 1, 0, *seen_words(OPENING)], "must be 0 to 51, not -1"),
        ("klondike_start", [0] * 4096, "may have 4095 words"),
        ("klondike_start", [2**32], "32 bits"),
        ("klondike_continue", [1, 10], "no search has been started"),
        ("klondike_line", [0], "no search has been started"),
        ("klondike_dead_end", [10, *seen_words(OPENING)], "the stock has not been seen"),
        ("klondike_step", [0, 0, 0, 0, 0, *position_words(OPENING)], "a face-down card is named"),
        ("klondike_crowd", [0, 1, *seen_words(OPENING)], "must be 0 to 51, not -1"),
        (
            "klondike_play_outs",
            [0, 8, *seen_words(OPENING), 1, move_word("KS-F")],
            "the move is illegal",
        ),
    ],
)
def test_a_bad_request_is_refused_by_name_and_the_core_goes_on(export, words, reason):
    call = Core().call
    with pytest.raises(RefusedError, match=reason):
        ask(call, export, words)
    assert ask(call, "klondike_start", START) == [1]


def test_a_task_meets_the_refusal_where_it_asked():
    def task():
        try:
            yield ("klondike_line", [])
        except RefusedError:
            return (yield ("klondike_start", START))

    driver = Driver(task(), Core().call)
    assert [driver.step(), driver.step(), driver.step()] == [False, False, True]
    assert driver.result == [1]


def test_the_core_knows_a_legal_move_as_the_engine_does():
    call = Core().call
    moves = ["draw"] + [f"{card}-{target}" for card in ALL_CARDS for target in "F1234567"]
    for seed in range(4):
        position, accepted = late_position(seed), set()
        for move in moves:
            try:
                ask(call, "klondike_play_outs", [0, 1, *seen_words(position), 1, move_word(move)])
            except RefusedError as refusal:
                if "shows no card" not in str(refusal):
                    continue
            accepted.add(move)
        assert accepted == set(legal_moves(position))


@pytest.mark.slow
def test_damaged_requests_under_the_sanitizers(sanitized):
    chance, refused = random.Random(1), 0
    for seed in range(100):
        position = late_position(seed)
        every, seen = position_words(position), seen_words(position)
        for export, words in 8 * [
            ("klondike_start", [0, 52, 1, 0, *every]),
            ("klondike_tidy", [1, *every, -1]),
            ("klondike_dead_end", [50, *seen]),
            ("klondike_step", [0, *position.foundations, *seen]),
            ("klondike_play_outs", [0, 1, *seen, 0]),
        ]:
            word = chance.choice((chance.randint(-2, 8), chance.randrange(53), 2**31 - 1))
            try:
                ask(sanitized.call, export, changed(words, chance.randrange(len(words)), word))
            except RefusedError:
                refused += 1
    assert 3000 < refused < 4000


@pytest.mark.parametrize("passes", [4, 5, 100])
@pytest.mark.parametrize("ask_for", [solve, hint])
def test_more_than_three_passes_are_refused(ask_for, passes):
    with pytest.raises(SolitaireError, match="at most three passes"):
        ask_for(Game(replace(VEGAS, passes=(1, passes)), 3, deal=1))


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (replace(VEGAS, passes=(2, 3)), "Draw 1 only with one pass or unlimited"),
        (replace(VEGAS, passes=(None, None)), "plays for a win with unlimited passes"),
        (replace(KLONDIKE, passes=(1, 3)), "plays for a win with unlimited passes"),
    ],
)
def test_the_fair_player_refuses_rules_that_it_was_not_fitted_for(rules, reason):
    with pytest.raises(SolitaireError, match=reason):
        hint(Game(rules, 1, deal=1))


@pytest.mark.slow
def test_the_solver_is_right_for_draw_1_with_three_passes(native):
    rules, compared, gained = replace(VEGAS, passes=(3, 3)), 0, 0
    for seed in range(1, 1200, 4):
        one_pass = late_position(seed)
        position = replace(one_pass, rules=rules, pass_number=1 + seed % 3 % 2)
        if answer := brute_force(native, position, 0, 5000):
            solution = run(search(position, "cards"))
            assert (solution.cards, solution.at_most) == (answer[0], answer[0]), position
            compared += 1
            gained += solution.cards > run(search(one_pass, "cards")).cards
    assert compared > gained > 10
