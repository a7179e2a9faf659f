"""Where every card lies, and the check that it could lie there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._engine.cards import KING, RANK, RANKS, Card
from solitaire._engine.deals import deck_fault
from solitaire._engine.errors import IllegalPositionError, quoted
from solitaire._engine.position import BasePosition, Pile
from solitaire._engine.spider.moves import COLUMNS
from solitaire._engine.spider.rules import CARDS, RUNS, SPIDER, checked_suits, pack_of

WIDTH = len(COLUMNS)
DEALS = 5
DEALT_TO_COLUMNS = CARDS - DEALS * WIDTH
DEALT_FACE_DOWN = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)


@dataclass(frozen=True)
class SpiderPosition(BasePosition):
    """The piles of a game of Spider, hidden cards included, and the moves that its score counts."""

    rules = SPIDER

    suits: int
    stock: Pile  # The next card to be dealt comes first.
    face_down: tuple[Pile, ...]
    face_up: tuple[Pile, ...]
    runs: tuple[str, ...]  # The suit of each run that has left the table, in the order they left.
    moves_made: int

    @staticmethod
    def checked(
        suits: int,
        *,
        stock: Sequence[Card],
        face_down: Sequence[Sequence[Card]],
        face_up: Sequence[Sequence[Card]],
        runs: Sequence[str] = (),
        moves_made: int = 0,
    ) -> SpiderPosition:
        """A position from its piles. Raises `IllegalPositionError` if they break the rules."""
        position = SpiderPosition(
            checked_suits(suits),
            tuple(stock),
            tuple(tuple(pile) for pile in face_down),
            tuple(tuple(pile) for pile in face_up),
            tuple(runs),
            moves_made,
        )
        fault = _shape_fault(position) or _cards_fault(position) or _columns_fault(position)
        if fault:
            raise IllegalPositionError(fault)
        return position

    @property
    def variant(self) -> int:
        return self.suits

    @property
    def cards_home(self) -> int:
        return KING * len(self.runs)

    @property
    def won(self) -> bool:
        return len(self.runs) == RUNS

    @property
    def deals_left(self) -> int:
        return len(self.stock) // WIDTH


def dealt(suits: int, deck: Sequence[Card]) -> SpiderPosition:
    """The opening position: the columns row by row from the left, and the rest to the stock."""
    columns = [
        tuple(deck[at] for at in range(column, DEALT_TO_COLUMNS, WIDTH)) for column in range(WIDTH)
    ]
    face_down = tuple(column[:-1] for column in columns)
    face_up = tuple(column[-1:] for column in columns)
    return SpiderPosition(suits, tuple(deck[DEALT_TO_COLUMNS:]), face_down, face_up, (), 0)


def fits_on(card: Card, base: Card) -> bool:
    return RANK[card] + 1 == RANK[base]


def continues_run(card: Card, base: Card) -> bool:
    return card[1] == base[1] and RANK[card] + 1 == RANK[base]


def top_run(pile: Pile) -> Pile:
    """The cards at the top of a column that descend in one suit: those that can be lifted."""
    first = len(pile) - 1
    while first > 0 and continues_run(pile[first], pile[first - 1]):
        first -= 1
    return pile[first:]


def _shape_fault(position: SpiderPosition) -> str | None:
    if len(position.face_down) != WIDTH or len(position.face_up) != WIDTH:
        return "there must be ten columns"
    if len(position.stock) % WIDTH or position.deals_left > DEALS:
        return "the stock must hold up to five rows of ten cards"
    if position.moves_made < 0:
        return "the number of moves cannot be negative"
    return None


def _cards_fault(position: SpiderPosition) -> str | None:
    cards = [rank + suit for suit in position.runs for rank in RANKS]
    for pile in (position.stock,) + position.face_down + position.face_up:
        cards.extend(pile)
    for card in cards:
        if card not in RANK:
            return f"{quoted(card)} is not a card"
    fault = deck_fault(cards, pack_of(position.suits))
    return fault and f"the position {fault}"


def _columns_fault(position: SpiderPosition) -> str | None:
    for column, name in enumerate(COLUMNS):
        hidden, pile = position.face_down[column], position.face_up[column]
        if len(hidden) > DEALT_FACE_DOWN[column]:
            return f"column {name} has more face-down cards than were dealt to it"
        if hidden and not pile:
            return f"the top card of column {name} is face down"
        # Only a deal can put a card on one that it does not fit.
        breaks = sum(not fits_on(card, base) for base, card in zip(pile, pile[1:]))
        if breaks > DEALS - position.deals_left:
            return f"column {name} has more cards out of order than were dealt to it"
        if len(top_run(pile)) == KING:
            return f"column {name} ends in a whole run, which would have left the table"
    return None
