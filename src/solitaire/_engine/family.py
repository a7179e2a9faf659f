"""What `Game` asks of a family: the games that share a table and a way of moving cards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from solitaire._engine.cards import ALL_CARDS, Card
from solitaire._engine.deals import LAST_DEAL, deal_named
from solitaire._engine.levels import ANY, WINNABLE
from solitaire._engine.position import BasePosition, P
from solitaire._engine.rules import Rules
from solitaire._text import tr

Move = str


class Family(ABC, Generic[P]):
    """Its games may come in numbered variants, such as Draw 1 and Draw 3."""

    position_type: type[P]
    games: tuple[Rules, ...]
    bands: tuple[tuple[int, int], ...]  # The rows of `simulate`'s chart: ranges of cards home.
    option = ""  # What records, links and commands call the variant, if there are variants.
    variants: tuple[int, ...] = (0,)
    default_variant = 0
    last_deal = LAST_DEAL  # `deck_of` refuses any higher number.
    grades: tuple[str, ...] = ()  # Those of levels.py, if its coach grades deals.
    deals_only_winnable = False  # Whether `random_deal` passes over all that cannot be won.
    hides_cards = True  # If not, there is no luck, and nothing that the solver knows is a secret.

    @property
    def levels(self) -> tuple[str, ...]:
        return ((ANY,) if self.deals_only_winnable else (ANY, WINNABLE)) + self.grades

    def checked_variant(self, variant: object, /) -> int:
        return self.default_variant

    def title(self, rules: Rules, variant: int) -> str:
        return tr(rules.title)

    def pack_of(self, variant: int, /) -> Sequence[Card]:
        """The cards that are dealt."""
        return ALL_CARDS

    def random_deal(self, chance: int) -> int:
        """The deal for New game or a daily, from a number up to LAST_DEAL. It must never change."""
        return chance

    def deal_after(self, number: int) -> int:
        """The next to try in a search for a deal. Dailies rely on this never changing.

        Among only some millions of deals, a chain of hashes would soon come round again.
        """
        return self.random_deal(deal_named(f"after {number}"))

    @abstractmethod
    def deck_of(self, number: int, variant: int, /) -> tuple[Card, ...]:
        """A numbered deal. Links and records rely on it never changing."""

    @abstractmethod
    def dealt(self, rules: Rules, variant: int, deck: Sequence[Card], /) -> P: ...

    @abstractmethod
    def read_move(self, text: object) -> Move:
        """The move in its one true spelling. Raises `UnreadableError`."""

    @abstractmethod
    def describe(self, move: Move) -> str: ...

    @abstractmethod
    def legal_moves(self, position: P) -> list[Move]:
        """Always in the same order."""

    @abstractmethod
    def after(self, position: P, move: Move) -> P:
        """An `IllegalMoveError` says why there is no such position."""

    def finishing_moves(self, position: P) -> list[Move] | None:
        """What Finish would play, or None when it is not on offer."""
        return None

    @abstractmethod
    def score(self, position: P, seconds: int | None) -> int: ...

    def least_cards_home(self, score: int, won: bool, moves: int) -> int:
        """What a stored score shows of them. `moves` is 0 if their number was not stored."""
        return 0

    @abstractmethod
    def snapshot(self, position: P, move_count: int) -> str:
        """Text without a space, for the undo history. Saved games hold it."""

    @abstractmethod
    def from_snapshot(self, snapshot: str, rules: Rules, variant: int) -> tuple[P, int]:
        """The position and the `move_count` that went in. Undo cuts the moves back to that."""

    @abstractmethod
    def as_text(self, position: P, score: int) -> str:
        """The table, for a terminal."""

    def in_standard_notation(self, position: P, move: Move) -> str:
        """As its players write a move, if they have a way of their own."""
        return move

    def own(self, position: BasePosition) -> P:
        """Gives a game's position back its family's type."""
        if not isinstance(position, self.position_type):
            raise TypeError(f"a position of {position.rules.title} is of another family")
        return position
