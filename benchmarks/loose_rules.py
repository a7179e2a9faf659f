"""Searches under looser rules, which have far fewer positions than the real game.

It forgets which of two twins a card lies on, and has the whole stock at hand. Every real line of
the seen cards is a line here too, so where this search gains nothing, nor can a player.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire import KLONDIKE, Position
from solitaire._engine.cards import ALL_CARDS, IS_RED, KING, RANK, SUIT, Card

_COLUMNS = 7


class _Cards(NamedTuple):
    home: frozenset[Card]
    bases: frozenset[Card]  # The first face-up card of each column.
    built: frozenset[Card]  # The other face-up cards of the columns.


def gains_nothing(position: Position) -> bool:
    """True proves that no line brings more cards home, nor in Klondike uncovers a card."""
    columns = list(zip(position.face_down, position.face_up, strict=True))
    blockers = {run[0] for hidden, run in columns if hidden}
    seen = frozenset(ALL_CARDS).difference(*position.face_down)
    start = _Cards(
        frozenset(card for card in seen if RANK[card] <= position.foundations[SUIT[card]]),
        frozenset(run[0] for run in position.face_up if run),
        frozenset(card for run in position.face_up for card in run[1:]),
    )
    met, pending = {start}, [start]
    while pending:
        for moved, following in _moves(pending.pop(), seen, blockers):
            uncovers = position.rules is KLONDIKE and moved in blockers
            if uncovers or len(following.home) > len(start.home):
                return False
            if following not in met:
                met.add(following)
                pending.append(following)
    return True


def _moves(
    cards: _Cards, seen: frozenset[Card], blockers: set[Card]
) -> Iterator[tuple[Card, _Cards]]:
    home, bases, built = cards
    heights = [sum(SUIT[card] == suit for card in home) for suit in range(4)]
    tops = [(RANK[card], IS_RED[card]) for card in bases | built]
    for card in built:
        tops.remove((RANK[card] + 1, not IS_RED[card]))
    for card in seen:
        rank, height = RANK[card], heights[SUIT[card]]
        is_covered = (card in bases or card in built) and (rank, IS_RED[card]) not in tops
        if rank == height + 1 and not is_covered:
            yield card, _Cards(home | {card}, bases - {card}, built - {card})
        if rank < height or card in built:
            continue
        if (rank + 1, not IS_RED[card]) in tops:
            yield card, _Cards(home - {card}, bases - {card}, built | {card})
        if rank == KING and len(bases | blockers) < _COLUMNS:  # Hidden cards keep their column.
            yield card, _Cards(home - {card}, bases | {card}, built)
