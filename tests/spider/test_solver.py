import random

import pytest

from solitaire._coach.driver import RefusedError, ask, run_task
from solitaire._coach.klondike.search import search as klondike_search
from solitaire._coach.solver import within
from solitaire._coach.spider.coach import SPIDER_COACH
from solitaire._coach.spider.fair import fair_game
from solitaire._coach.spider.hindsight import hindsight, last_win
from solitaire._coach.spider.search import is_dead_end, search
from solitaire._coach.spider.wire import position_words, seen_words
from solitaire._engine.game import Game, restarted
from solitaire._engine.modes import Mode
from solitaire._engine.spider.play import after, legal_moves
from solitaire._engine.spider.rules import SPIDER, SUIT_COUNTS
from solitaire._native.core import Core, run
from tests.native.native import SANITIZERS, native_core
from tests.spider.cases import game_named, piles_of, random_game, with_unseen_shuffled


def search_within(position, nodes, tidied=False):
    return search(position, "win", keep_going=within(nodes), tidied=tidied)


def played(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def most_home(position):
    """By trying every line in the engine; None if there are too many."""
    seen, waiting = {piles_of(position)}, [position]
    while waiting and len(seen) < 300:
        now = waiting.pop()
        fresh = {piles_of(after(now, move)) for move in legal_moves(now)} - seen
        seen |= fresh
        waiting += fresh
    return None if waiting else max(position.cards_home for position in seen)


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_winnable_deal_has_a_short_line_that_wins(suits):
    game = Game(SPIDER, suits=suits, deal=run(SPIDER_COACH.winnable_deal(Mode(SPIDER, suits), 1)))
    plain, tidied = (run(search_within(game.position, 40_000, tidy)) for tidy in (False, True))
    assert plain.winnable is tidied.winnable is True
    assert played(game, tidied.moves).won
    assert len(tidied.moves) <= min(len(plain.moves), 300)


def test_a_loss_is_claimed_only_where_every_line_fails():
    proofs = 0
    for seed in range(12):
        position = random_game(4, seed, moves=70).position
        if (most := most_home(position)) is not None:
            found = run(search_within(position, 20_000))
            assert (found.cards, found.at_most, found.winnable) == (most, most, False)
            proofs += 1
    assert proofs >= 4


def test_a_search_that_is_stopped_is_undecided_even_with_half_the_cards_home():
    found = run(search_within(Game(SPIDER, suits=4, deal=1).position, 1))
    assert (found.winnable, found.at_most) == (None, 104)
    game = Game(SPIDER, deal=1)
    for move in run(search_within(game.position, 40_000)).moves:
        if game.cards_home < 52:
            game.play(move)
    stopped = {"spider_start": [1], "spider_continue": [0, 1, 52, 104], "spider_line": []}
    found = run_task(search_within(game.position, 1), lambda export, words: [0, *stopped[export]])
    assert (found.cards, found.winnable) == (52, None)


def test_the_least_memory_is_enough_for_an_easy_deal():
    assert run(
        search(Game(SPIDER, deal=1).position, "win", 1, lambda nodes: nodes < 10**5)
    ).winnable


def test_a_search_of_either_family_ends_the_other():
    def interrupted(outer, inner):
        ticket = yield next(outer)
        yield from inner
        outer.send((yield outer.send(ticket)))

    def spider():
        return search_within(Game(SPIDER, deal=1).position, 1)

    def klondike():
        return klondike_search(Game(deal=5).position, "win")

    for first, second in ((spider, klondike), (klondike, spider)):
        with pytest.raises(RuntimeError, match="another search"):
            run(interrupted(first(), second()))


def test_a_review_of_a_loss_shows_the_last_win_found():
    game = game_named("loss", 2)
    review = run(hindsight(game, 8_000))
    start = restarted(game)
    assert (review.best, review.reached, review.slips) == (104, game.cards_home, ())
    assert played(start, review.line).won
    assert review.last_win < len(game.moves)
    assert played(start, game.moves[: review.last_win] + review.last_win_line).won
    prospect = run(last_win(game, 8_000))
    assert (prospect.verdict, prospect.last) == ("no", review.last_win)
    assert prospect.line == review.last_win_line


def test_a_review_of_a_win_or_an_open_game_is_complete():
    game = game_named("win")
    review = run(hindsight(game, 200_000))
    assert (review.complete, review.left, review.last_win) == (True, 0, len(game.moves))
    assert len(review.line) <= len(game.moves)
    game = game_named("win", moves=100)
    review = run(hindsight(game, 200_000))
    assert review.complete and played(game, review.rest).won
    assert run(last_win(game)).verdict == "yes"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda words: [3, *words[1:]], "1, 2 or 4"),
        (lambda words: [*words[:5], 4, *words[6:]], "104 cards"),
        (lambda words: [*words[:-1], 0], "too often"),
        (lambda words: words[:-1], "card"),
    ],
)
def test_the_core_refuses_an_impossible_position(change, fault):
    words = change(seen_words(Game(SPIDER, suits=2, deal=1).position))
    with pytest.raises(RefusedError, match=fault):
        ask(Core().call, "spider_dead_end", words)


@pytest.mark.slow
def test_a_native_build_agrees_and_survives_damaged_requests(tmp_path):
    chance = random.Random(1)
    with native_core(tmp_path, *SANITIZERS) as native:
        game = game_named("tall column", 4)
        assert native.run(fair_game(game)).moves == run(fair_game(game)).moves
        easy = Game(SPIDER, suits=2, deal=3).position
        assert native.run(search_within(easy, 20_000, True)) == run(
            search_within(easy, 20_000, True)
        )
        assert native.run(is_dead_end(game_named("loss", 4).position))
        for _ in range(300):
            export, words = chance.choice(
                [
                    ("spider_plan", [1, *seen_words(game.position), 0]),
                    ("spider_start", [1, *position_words(game.position)]),
                ]
            )
            words[chance.randrange(1, len(words))] = chance.randrange(-2, 90)
            assert native.call(export, [len(words), *words])


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_solve_does_not_depend_on_the_last(suits):
    game = Game(SPIDER, suits=suits, deal=5)
    twin, core = with_unseen_shuffled(game, 1), Core()
    run_task(search(game.position, "win"), core.call)
    after_another = run_task(search(twin.position, "win"), core.call)
    assert after_another == run_task(search(twin.position, "win"), Core().call)
