"""What `Game` asks of a family: the games that share a table and a way of moving cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any, TypeAlias

    from solitaire._engine.cards import Card
    from solitaire._engine.rules import Rules

    # Every position is frozen, and has `won` and `cards_home`. Only its family looks further.
    AnyPosition: TypeAlias = Any

Move = str

DRAW = "draw"  # A tap on the stock, in every family.


@dataclass(frozen=True)
class Family:
    """Each of a family's games comes in variants, such as Draw 1 and Draw 3."""

    name: str
    games: tuple[Rules, ...]
    option: str  # What records, links and commands call the variant.
    variants: tuple[int, ...]
    default_variant: int
    checked_variant: Callable[[object], int]
    title: Callable[[Rules, int], str]
    deck_of: Callable[[int, int], tuple[Card, ...]]  # From a deal number and a variant.
    read_deck: Callable[[str | Iterable[str], int], tuple[Card, ...]]
    dealt: Callable[[Rules, int, Sequence[Card]], AnyPosition]
    read_move: Callable[[object], Move]
    describe: Callable[[Move], str]
    legal_moves: Callable[[AnyPosition], list[Move]]  # Always in the same order.
    after: Callable[[AnyPosition, Move], AnyPosition]
    finishing_moves: Callable[[AnyPosition], list[Move] | None]
    score: Callable[[AnyPosition, int | None], int]  # From a position and the seconds played.
    pack: Callable[[AnyPosition, int], str]  # With the move count, as text without a space.
    unpack: Callable[[str, Rules, int], tuple[AnyPosition, int]]
    draw_board: Callable[[AnyPosition, int], str]
    # What a score shows of them, with whether it won, and the moves made or else 0.
    least_cards_home: Callable[[int, bool, int], int] = lambda score, won, moves: 0
