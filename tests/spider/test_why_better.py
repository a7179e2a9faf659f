"""Each reason is read back from its words, and checked against the table by the rules alone."""

import functools
import itertools
import re

import pytest

from solitaire import SPIDER, Game
from solitaire._coach.options import reason_for
from solitaire._coach.simple import simple_game
from solitaire._coach.spider.kinds import KINDS
from solitaire._engine.spider.play import after
from solitaire._native.core import run
from solitaire._text.cards import label
from tests.coach.games import legs_of

RANKS = "A23456789TJQK"


def pairs(position, is_counted):
    steps = [pair for pile in position.face_up for pair in itertools.pairwise(pile)]
    return sum(
        is_counted(RANKS.index(base[0]) == RANKS.index(card[0]) + 1, base[1] == card[1])
        for base, card in steps
    )


def seen_tops(start, end):
    columns = zip(start.face_down, end.face_down, end.face_up, strict=True)
    return [pile[-1] for old, new, pile in columns if pile and old == new]


def check(kind, words, start, better, played):
    ours, theirs = (
        functools.reduce(after, [move for move in moves if move != "draw"], start)
        for moves in (played, better)
    )
    gains = {
        "column": theirs.face_up.count(()) - ours.face_up.count(()),
        "own suit": pairs(theirs, lambda fits, suited: fits and suited)
        - pairs(ours, lambda fits, suited: fits and suited),
        "in order": pairs(ours, lambda fits, _: not fits) - pairs(theirs, lambda fits, _: not fits),
        "still to deal": len(start.stock) // 10,
    }
    if kind == "fewer_places":
        their_tops, our_tops = (seen_tops(start, end) for end in (theirs, ours))
        (named,) = {card for card in their_tops if label(card) in words}
        their_ranks, our_ranks = ({card[0] for card in tops} for tops in (their_tops, our_tops))
        assert named[0] not in our_ranks and "draw" not in (*better, *played)
        assert len(their_ranks - {"A"}) > len(our_ranks - {"A"})
        return
    if kind == "deeper_column":
        depths = [
            sum(
                len(old)
                for old, new in zip(start.face_down, end.face_down, strict=True)
                if old != new
            )
            for end in (theirs, ours)
        ]
        assert [int(number) for number in re.findall(r"\d+", words)] == depths == sorted(depths)
        return
    for number in re.findall(r"\d+", words):
        assert [int(number)] == [gain for name, gain in gains.items() if name in words]
    assert ("hidden card" in words) <= (ours.face_down == start.face_down != theirs.face_down)
    assert ("king to ace" in words) <= (len(theirs.runs) > len(ours.runs))
    assert (kind == "dealt_too_soon") <= (played == ("draw",))
    assert (kind == "stopped_early") == (not played)


@pytest.mark.slow
def test_each_reason_is_true_of_the_table_and_four_in_five_mistakes_have_one():
    kinds = []
    for suits, deal in itertools.product((1, 2, 4), range(1, 7)):
        for leg in legs_of(simple_game(Game(SPIDER, suits=suits, deal=deal))):
            for fall in [one for one in run(leg.judged()).falls if one.is_clear]:
                kind, words = reason_for(leg, fall)
                lines = fall.better.moves[fall.made :], fall.worse.moves[fall.made :]
                check(kind, words, leg.positions[fall.made], *lines)
                kinds += [kind] * (fall.high - fall.low >= 5)
    assert len(set(kinds)) >= 6 and set(kinds) <= set(KINDS)
    assert kinds.count("odds") <= len(kinds) / 5
