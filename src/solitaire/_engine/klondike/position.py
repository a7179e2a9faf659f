"""Where every card lies, and the check that it could lie there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._engine.cards import ALL_CARDS, KING, RANK, Card, card_of, fits_on
from solitaire._engine.deals import deck_fault
from solitaire._engine.errors import IllegalPositionError, quoted
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.klondike.rules import KlondikeRules, checked_draw, checked_rules, pass_limit
from solitaire._engine.position import BasePosition, Pile
from solitaire._engine.rules import Rules

DEALT_TO_STOCK = 24
DEALT_FACE_DOWN = 21


@dataclass(frozen=True)
class Position(BasePosition):
    """The piles of a game, hidden cards included. Build your own with `Position.checked`."""

    rules: KlondikeRules
    draw: int
    stock: Pile  # The next card to be turned comes first.
    waste: Pile  # The playable card comes last, as in every pile below.
    foundations: tuple[int, ...]  # How many clubs, diamonds, hearts and spades are home.
    face_down: tuple[Pile, ...]
    face_up: tuple[Pile, ...]
    pass_number: int

    @staticmethod
    def checked(
        rules: Rules,
        draw: int,
        *,
        stock: Sequence[Card],
        waste: Sequence[Card],
        foundations: Sequence[int],
        face_down: Sequence[Sequence[Card]],
        face_up: Sequence[Sequence[Card]],
        pass_number: int = 1,
    ) -> Position:
        """A position from its piles. Raises `IllegalPositionError` if they break the rules."""
        position = Position(
            checked_rules(rules),
            checked_draw(draw),
            tuple(stock),
            tuple(waste),
            tuple(foundations),
            tuple(tuple(pile) for pile in face_down),
            tuple(tuple(pile) for pile in face_up),
            pass_number,
        )
        fault = _shape_fault(position) or _cards_fault(position) or _columns_fault(position)
        if fault:
            raise IllegalPositionError(fault)
        return position

    @property
    def variant(self) -> int:
        return self.draw

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(ALL_CARDS)

    @property
    def turnovers_left(self) -> int | None:
        """How many more times the waste may be turned over; None is unlimited."""
        limit = pass_limit(self.rules, self.draw)
        return None if limit is None else limit - self.pass_number


def dealt(rules: Rules, draw: int, deck: Sequence[Card]) -> Position:
    """The opening position: the columns row by row from the left, and the rest to the stock."""
    cards = iter(deck)
    columns: list[list[Card]] = [[] for _ in COLUMNS]
    for row in range(len(columns)):
        for column in columns[row:]:
            column.append(next(cards))
    face_down = tuple(tuple(column[:-1]) for column in columns)
    face_up = tuple((column[-1],) for column in columns)
    return Position(checked_rules(rules), draw, tuple(cards), (), (0,) * 4, face_down, face_up, 1)


def stock_is_seen(position: Position) -> bool:
    """A player who has been through the stock once has seen all of it."""
    return position.pass_number > 1 or not position.stock


def _shape_fault(position: Position) -> str | None:
    if len(position.foundations) != 4 or not all(0 <= n <= KING for n in position.foundations):
        return "there must be four foundations, each of 0 to 13 cards"
    if len(position.face_down) != len(COLUMNS) or len(position.face_up) != len(COLUMNS):
        return "there must be seven columns"
    if len(position.stock) + len(position.waste) > DEALT_TO_STOCK:
        return f"the stock and waste hold more than {DEALT_TO_STOCK} cards"
    if position.pass_number < 1 or (position.turnovers_left or 0) < 0:
        return f"these rules have no pass {position.pass_number}"
    return None


def _cards_fault(position: Position) -> str | None:
    cards = list(position.stock + position.waste)
    for pile in position.face_down + position.face_up:
        cards.extend(pile)
    for card in cards:
        if card not in RANK:
            return f"{quoted(card)} is not a card"
    for suit, height in enumerate(position.foundations):
        cards.extend(card_of(rank, suit) for rank in range(1, height + 1))
    fault = deck_fault(cards)
    return fault and f"the position {fault}"


def _columns_fault(position: Position) -> str | None:
    for column, name in enumerate(COLUMNS):
        hidden, run = position.face_down[column], position.face_up[column]
        if len(hidden) > column:
            return f"column {name} has more face-down cards than were dealt to it"
        if hidden and not run:
            return f"the top card of column {name} is face down"
        for base, card in zip(run, run[1:]):
            if not fits_on(card, base):
                return f"{card} cannot lie on {base} in column {name}"
    return None
