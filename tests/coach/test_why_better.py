"""Each reason is read back from its words, and checked against the board by the rules alone."""

import functools
import itertools
import re

import pytest

from benchmarks.players import spoilt_game
from solitaire import Game
from solitaire._coach.account import account_of
from solitaire._coach.evaluator import Stretch, points_of
from solitaire._coach.klondike.evaluator import KLONDIKE_EVALUATOR
from solitaire._coach.klondike.kinds import KINDS
from solitaire._coach.klondike.why_better import why_better
from solitaire._coach.replay import positions_of
from solitaire._coach.simple import simple_game
from solitaire._coach.weighing import Weighing
from solitaire._engine.cards import fits_on, read_card
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.play import after, fits_column, legal_moves
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._native.core import Core, run
from solitaire._page.families.klondike.aids import KlondikeAids
from tests.cases import MODES
from tests.coach.games import legs_of

CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def played_out(position, moves):
    return functools.reduce(after, moves, position)


def pile_uncovered(position, move):
    piles = zip(position.face_down, after(position, move).face_down, strict=True)
    return sum(len(old) for old, new in piles if old != new)


def places(position, card, before=None):
    """The columns that take a card, leaving out one that has just been uncovered."""
    hidden = (before or position).face_down
    columns = [at for at in range(7) if hidden[at] == position.face_down[at]]
    return [at for at in columns if fits_column(position.face_up[at], card)]


def coming_up(position, next_pass_only=False):
    """The cards that taps alone bring to the top, up to the end of the next pass."""
    start, tops = position.pass_number, []
    while "draw" in legal_moves(position):
        position = after(position, "draw")
        if start + next_pass_only <= position.pass_number <= start + 1:
            tops += position.waste[-1:]
        if position.pass_number > start + 1:
            break
    return tops


def base_of(position, move):
    return position.face_up[int(move[3]) - 1][-1]


def check(kind, words, position, better, played):
    cards = [read_card(card) for card in CARD.findall(words)]
    numbers = [int(number) for number in re.findall(r"\d+", CARD.sub("", words))]
    move = played.moves[0] if played.moves else None
    now, end = move and after(position, move), played_out(position, better.moves)
    if kind == "stopped_early":
        assert move is None
        if "every card" in words:
            assert end.won
        elif "go home" in words:
            assert numbers == [better.end.cards_home - position.cards_home]
        elif "unseen" in words:
            assert (numbers, stock_is_seen(position)) == ([len(position.stock)], False)
        else:
            assert (better.moves[-1][:2], end.face_down != position.face_down) == (cards[0], True)
    elif kind in ("smaller_pile", "missed_uncover"):
        theirs, yours = pile_uncovered(position, better.moves[0]), pile_uncovered(position, move)
        assert (cards, theirs > yours) == ([better.moves[0][:2]], True)
        assert numbers == ([theirs, yours] if yours else [theirs])
    elif kind == "passed_card":
        assert (move, cards[0]) == ("draw", position.waste[-1])
        at = next(at for at, one in enumerate(better.moves) if one[:2] == cards[0])
        take = better.moves[at]
        if at:
            assert "draw" not in better.moves[:at] and cards[1:] == [better.moves[0][:2]]
        else:
            assert ("go home" in words) == take.endswith("F")
            assert cards[1:] == ([] if "F" in take or take[0] == "K" else [base_of(position, take)])
        assert ("no other pass" in words) == (position.turnovers_left == 0)
        assert "does not come up" not in words or cards[0] not in coming_up(position, True)
    elif kind == "took_place":
        assert cards[0] == move[:2]
        assert places(position, cards[1]) == [int(move[3]) - 1]
        assert places(now, cards[1], position) == []
        column = [at for at in range(7) if position.face_up[at][:1] == (cards[1],)]
        assert not numbers or numbers == [len(position.face_down[column[0]])]
        unseen = sum(position.face_down, () if stock_is_seen(position) else position.stock)
        assert ("yet to turn up" in words) == (cards[1] in unseen)
        assert "from the stock" not in words or cards[1] in position.waste + position.stock
        rows = [
            *position.face_up,
            [one for one in position.waste + position.stock if one != cards[0]],
        ]
        assert not cards[2:] or any((cards[2], cards[1]) in itertools.pairwise(row) for row in rows)
        assert ("empty a column" in words) == bool(column and not position.face_down[column[0]])
        assert not words.endswith(f"place for the {CARD.findall(words)[1]}.")
    elif kind == "covered_card":
        assert cards == [move[:2], base_of(position, move)]
        assert ("could go home" in words) == (cards[1] + "-F" in legal_moves(position))
        assert end.foundations["CDHS".index(cards[1][1])] >= "A23456789TJQK".index(cards[1][0])
    elif kind == "needless_build":
        assert (cards, pile_uncovered(position, move)) == ([move[:2], base_of(position, move)], 0)
        runs = after(position, better.moves[0]).face_up
        assert not any(cards[1] in run[:-1] for run in runs)
    elif kind == "home_too_soon":
        assert (move, fits_on(cards[1], cards[0])) == (cards[0] + "-F", True)
        assert places(now, cards[1], position) == []
    elif kind == "missed_home":
        assert better.moves[0] == cards[0] + "-F" not in played.moves
    elif kind == "regrouped_stock":
        assert cards[1] == move[:2] == position.waste[-1]
        assert cards[0] in position.stock and cards[0] not in end.stock + end.waste
        assert cards[0] not in coming_up(now)
    elif kind == "taken_too_soon":
        assert cards[0] == move[:2] == position.waste[-1]
        assert cards[0] in coming_up(position, True)
        assert cards[1:] == [base_of(position, move)] if cards[1:] else position.draw == 3
    else:
        assert kind == "worse_ending"
        if numbers:
            assert numbers == [end.cards_home, played_out(position, played.moves).cards_home]
            assert numbers[0] > numbers[1]
        elif cards:
            assert end.face_down != position.face_down
            assert played_out(position, played.moves).face_down == position.face_down
        else:
            assert end.won and not played.end.won


def contrasts_in(game):
    """Every choice set against every other, all through a game."""
    for position in run(positions_of(KLONDIKE_FAMILY, game)):
        weighing, moves = (
            Weighing(KLONDIKE_EVALUATOR, position),
            KLONDIKE_EVALUATOR.choices(position),
        )
        followed = [run(weighing.tried(position, (), move, True)) for move in moves]
        for better in followed:
            for played in [*followed, Stretch((), position)]:
                could_cost = (
                    played.reveal or better.reveal or points_of(better.end) > points_of(played.end)
                )
                found = better is not played and could_cost and why_better(position, better, played)
                if found:
                    yield *found, position, better, played


@pytest.mark.slow
def test_every_kind_of_reason_is_true_of_the_board():
    call, kinds = Core().call, {"odds"}
    games = [spoilt_game(Game(*mode, deal=deal), 0.1, call) for mode in MODES for deal in (1, 2, 3)]
    for game in games + [simple_game(Game(deal=deal)) for deal in range(10, 16)]:
        for found in contrasts_in(game):
            check(*found)
            kinds.add(found[0])
    assert kinds == set(KINDS)


@pytest.mark.slow
def test_four_in_five_mistakes_of_the_simple_player_get_a_concrete_reason():
    games = [simple_game(Game(*mode, deal=deal)) for mode in MODES for deal in range(101, 107)]
    decisions = [one for game in games for one in run(account_of(legs_of(game))).decisions]
    found = [one for one in decisions if one.grade != "inaccuracy"]
    assert len(found) >= 10
    assert sum(one.kind == "odds" for one in found) <= len(found) / 5


def test_each_kind_has_its_own_name_and_advice_and_a_later_one_is_tolerated():
    words_for = KlondikeAids().mistake
    assert len({words for kind in KINDS for words in words_for(kind)}) == 2 * len(KINDS)
    assert words_for("from a later version") == words_for("odds")
