import random
import re

import pytest

from solitaire._coach.hints import nothing_useful, won
from solitaire._coach.simple import simple_game
from solitaire._coach.spider.fair import fair_game, fair_hint
from solitaire._coach.spider.search import is_dead_end
from solitaire._coach.spider.simple import simple_hint
from solitaire._engine.game import Game
from solitaire._engine.spider.moves import move_parts
from solitaire._engine.spider.play import after, legal_moves
from solitaire._engine.spider.rules import SPIDER, SUIT_COUNTS
from solitaire._native.core import run
from tests.spider.cases import (
    GAMES,
    game_named,
    piles_of,
    random_game,
    table_of,
    with_unseen_shuffled,
)

PLAYERS = {"simple": lambda game: simple_hint(game.position), "fair": lambda g: run(fair_hint(g))}


def hidden(position):
    return sum(map(len, position.face_down))


def follow(game, hint_for, most=1000):
    """Plays hints, asking afresh for each, and gives each with the position that it was for."""
    steps = []
    while len(steps) < most and (hint := hint_for(game)).move:
        steps.append((game.position, hint))
        game.play(hint.move)
    return steps


def can_progress(position):
    """By trying every line in the engine; None if there are too many."""
    seen, waiting = {piles_of(position)}, [position]
    while waiting and len(seen) < 400:
        now = waiting.pop()
        for later in (piles_of(after(now, move)) for move in legal_moves(now)):
            if (later.runs, hidden(later)) != (position.runs, hidden(position)):
                return True
            if later not in seen:
                seen.add(later)
                waiting.append(later)
    return None if waiting else False


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_hint_ignores_the_unseen_cards(player, suits):
    for moves in (0, 9, 24):
        game = game_named("a suit leaves", suits, moves)
        other = with_unseen_shuffled(game, moves)
        assert other.deck != game.deck
        assert PLAYERS[player](other) == PLAYERS[player](game)


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_no_hint_of_a_whole_game_changes_with_the_unseen_cards(suits):
    game = Game(SPIDER, suits=suits, deal=21)
    for number, move in enumerate(run(fair_game(game)).moves):
        if number % 3 == 0 and (game.position.stock or hidden(game.position) > 1):
            assert run(fair_hint(with_unseen_shuffled(game, number))).move == move
        game.play(move)


def test_a_card_is_turned_before_the_moves_that_can_wait():
    columns = "?? ?? ?? 9S | ?? ?? ?? ?? ?? TS | KH 5H | KS 6H | KH 2S | KS 3S | AH | AH | AS | AS"
    position = table_of(2, columns, runs="SSHH")
    assert run(fair_hint(position)).move == "9S@1-2"


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_hints_from_the_record_alone_play_the_same_game_as_par_and_say_true_things(suits):
    game = Game(SPIDER, suits=suits, deal=7)
    par = run(fair_game(game))
    steps = follow(game, PLAYERS["fair"])
    assert game.moves == par.moves
    positions = [position for position, _ in steps] + [game.position]
    for at, (before, hint) in enumerate(steps):
        more = re.search(r"in (\d+) more move", hint.reason)
        ahead = at + (int(more[1]) if more else 0)
        early, late = positions[ahead : ahead + 2]
        if "uncovers" in hint.reason or "leads to a hidden" in hint.reason:
            assert hidden(late) < hidden(early) == hidden(before)
        elif "whole run" in hint.reason or "completes" in hint.reason:
            assert late.cards_home > early.cards_home
        elif "empties" in hint.reason:
            assert not late.face_up[move_parts(hint.move)[1]]
        elif "It joins" in hint.reason:
            assert before.face_up[move_parts(hint.move)[2]][-1][1] == hint.move[1]
        elif "needs a card" in hint.reason:
            assert not before.face_up[move_parts(hint.move)[2]]
        assert ("deal the next row" in hint.reason) == (hint.move == "draw")


@pytest.mark.parametrize("seed", range(6))
def test_the_simple_hint_ends_without_repeating_a_position(seed):
    game = random_game(SUIT_COUNTS[seed % 3], seed, moves=5 * seed)
    played = simple_game(game)
    positions = [piles_of(position) for position, _ in follow(game, PLAYERS["simple"])]
    assert len(set(positions)) == len(positions)
    assert (game.moves, game.position.stock) == (played.moves, ())


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_plan_begun_after_moves_of_ones_own_is_finished(suits):
    game, chance = game_named("an empty column stops the deal", suits), random.Random(suits)
    for _ in range(4):
        for _ in range(3):
            game.play(chance.choice(game.legal_moves))
        start, seen = game.position, set()
        while (hidden(game.position), game.position.stock) == (hidden(start), start.stock):
            assert piles_of(game.position) not in seen
            seen.add(piles_of(game.position))
            game.play(run(fair_hint(game)).move)


def test_a_plan_goes_through_an_empty_column():
    columns = "?? ?? ?? ?? ?? 9S 8H | TS | | KH | KH | KS | KS | AS | AH | AH"
    position = table_of(2, columns, runs="SSH")
    hint = run(fair_hint(position))
    assert (hint.move, hint.reason) == (
        "8H@1-3",
        "It leads to a hidden card in column 1, in 1 more move.",
    )


@pytest.mark.parametrize("player", PLAYERS)
def test_a_hint_is_given_while_a_deal_is_left(player):
    for case in GAMES:
        game = Game.from_record(case["record"])
        if game.position.stock and len(game.moves) < 40:
            assert PLAYERS[player](game).move in game.legal_moves


def test_the_last_deals_are_reached_with_few_cards_on_the_table():
    few = table_of(1, "KS QS JS", runs="SSSSSSS")
    assert simple_hint(few).move == run(fair_hint(few)).move == "draw"
    position = table_of(1, "KS QS JS TS 9S 8S 7S 6S | KS QS JS TS 9S 8S 7S 6S", runs="SSSSSS")
    assert not position.face_up[move_parts(run(fair_hint(position)).move)[2]]
    for _ in range(8):
        position = after(position, simple_hint(position).move)
    assert simple_hint(position).move == "draw"


@pytest.mark.parametrize("player", PLAYERS)
def test_a_finished_game_has_no_hint(player):
    assert PLAYERS[player](game_named("win")) == won()
    assert PLAYERS[player](game_named("loss", 4)) == nothing_useful()


def test_stuck_is_said_just_when_no_line_makes_progress():
    verdicts = set()
    for seed in range(18):
        game = random_game(4, seed, moves=0)
        while game.position.stock:
            game.play("draw")
        for _ in range(4):
            progress = can_progress(game.position)
            if progress is not None:
                assert run(is_dead_end(game.position)) is not progress
                assert (run(fair_hint(game.position)).move is not None) is progress
            verdicts.add(progress)
            if game.legal_moves:
                game.play(game.legal_moves[0])
    assert {True, False} <= verdicts


@pytest.mark.slow
@pytest.mark.parametrize("deal", [4, 8, 10])
def test_no_hint_moves_a_whole_column_to_an_empty_one(deal):
    position = Game(SPIDER, suits=2, deal=deal).position
    for move in run(fair_game(Game(SPIDER, suits=2, deal=deal))).moves:
        following = after(position, move)
        if move != "draw" and not position.face_up[move_parts(move)[2]]:
            assert following.face_up[move_parts(move)[1]]
        position = following
