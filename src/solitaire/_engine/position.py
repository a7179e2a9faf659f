"""What the positions of every family have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from solitaire._engine.cards import Card, card_of
from solitaire._engine.rules import Rules
from solitaire._text.cards import SUIT_SYMBOLS, label

Pile: TypeAlias = tuple[Card, ...]


class BasePosition(ABC):
    """Where every card lies. A position never changes; a move makes a new one."""

    rules: Rules
    face_down: tuple[Pile, ...]  # A pile for each column, with the buried card first.
    face_up: tuple[Pile, ...]

    @property
    @abstractmethod
    def variant(self) -> int: ...

    @property
    @abstractmethod
    def cards_home(self) -> int: ...

    @property
    @abstractmethod
    def won(self) -> bool: ...


P = TypeVar("P", bound=BasePosition)  # One family's kind of position.


def column_of(position: BasePosition, card: Card) -> int | None:
    """The first column in which `card` lies face up."""
    for column, pile in enumerate(position.face_up):
        if card in pile:
            return column
    return None


def columns_as_text(position: BasePosition, names: Sequence[str]) -> list[str]:
    """For a terminal. Face-down cards stay hidden."""
    columns = [
        [name] + ["░░░"] * len(hidden) + [label(card) for card in shown]
        for name, hidden, shown in zip(names, position.face_down, position.face_up)
    ]
    rows = [
        [column[depth] if depth < len(column) else "" for column in columns]
        for depth in range(max(map(len, columns)))
    ]
    return ["  ".join(f"{cell:>3}" for cell in row).rstrip() for row in rows]


def foundations_as_text(heights: Sequence[int]) -> str:
    return " ".join(
        label(card_of(height, suit)) if height else "-" + SUIT_SYMBOLS[suit]
        for suit, height in enumerate(heights)
    )
