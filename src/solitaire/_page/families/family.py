"""What the page asks of a family of games. The rest of the page knows no rule of any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeAlias

from solitaire._engine.cards import Card
from solitaire._engine.family import Family, Move
from solitaire._engine.position import P, Pile
from solitaire._engine.rules import Rules
from solitaire._page.layout.shape import Shape
from solitaire._text import tr

# A title, and cards in groups: each card (None if unseen), and whether it will surface.
MemoryAid: TypeAlias = tuple[str, list[list[tuple[Card | None, bool]]]]


@dataclass(frozen=True)
class Place:
    """A pile (None is the felt), and a card in it, from 0 at the bottom (None is no card)."""

    pile: str | None
    index: int | None = None


@dataclass(frozen=True)
class HelpSection:
    title: str
    style: str  # "p" for paragraphs, "ul" for points, "ol" for numbered ones.
    texts: Sequence[str]
    figures: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class Tip(Generic[P]):
    """A line that is shown once, when it is first due."""

    name: str  # Saved once it has been shown.
    text: Callable[[P, int], str]  # From the position and the moves made. Empty until it is due.
    is_for_everyone: bool = False  # Otherwise only for someone who has never played here.


class Piles(ABC, Generic[P]):
    """Where the cards lie."""

    shape: Shape

    @abstractmethod
    def contents(self, position: P, pile: str) -> tuple[Pile, Pile]:
        """Face down, then face up, each from the bottom."""

    @abstractmethod
    def liftable(self, position: P, pile: str) -> int:
        """How many of the top cards may be picked up."""

    @abstractmethod
    def kind(self, pile: str) -> str:
        """The pile's [data-pile]; empty for one that is out of play."""

    @abstractmethod
    def sign(self, position: P, pile: str) -> str:
        """What its empty slot shows: a letter or suit, or the arrow "again", or the bar "spent"."""

    @abstractmethod
    def source(self, position: P, move: Move) -> Place:
        """The card that is tapped first. The index -1 is an empty slot."""

    @abstractmethod
    def target(self, position: P, move: Move) -> str | None:
        """The pile that is tapped next; None for a move that is a single tap."""

    @abstractmethod
    def arrivals(self, before: P, moves: Sequence[Move], now: P) -> list[str]:
        """The pile of each card that is to arrive in its turn, rather than at once."""

    def runs(self, position: P, pile: str) -> list[int]:
        """The lengths of a column's face-up runs, each of which may fold."""
        return [1] * len(self.contents(position, pile)[1])

    def fan(self, position: P, pile: str) -> int:
        """How many top cards show, in the top row."""
        return 1


class Gestures(ABC, Generic[P]):
    """The move that a gesture asks for, if the rules allow it."""

    pile_keys: ClassVar[dict[str, str]]
    homes: tuple[str, ...] = ()  # The piles whose cards come down only when plainly asked for.
    buttons: tuple[str, ...] = ()  # The piles on which a single tap is a move.
    has_auto_home = False  # Whether its players expect `safe_moves` unless they say otherwise.

    @abstractmethod
    def moves_from(self, position: P, place: Place) -> list[Move]: ...

    @abstractmethod
    def move_to(self, position: P, place: Place, pile: str) -> Move | None: ...

    @abstractmethod
    def double_tap(self, position: P, place: Place) -> Move | None: ...

    @abstractmethod
    def one_tap(self, position: P, place: Place, again: bool) -> Move | None:
        """With one-tap moves on. `again`: the card was picked up by the tap before."""

    def double_tap_pile(self, position: P, place: Place) -> str:
        """Where its refusal is shown."""
        return place.pile or ""

    def press(self, position: P, button: str) -> Move | None:
        return None

    def safe_moves(self, position: P, move: Move | None) -> list[Move]:
        """Those that may follow the move, if any, by themselves."""
        return []


class Words(ABC, Generic[P]):
    """What is shown and said. No face-down card is ever named."""

    tips: Sequence[Tip[P]] = ()  # The most urgent first.
    household_games: tuple[Rules, ...] = ()  # What most people mean by solitaire.
    hints_name_columns = False  # By number, so the numbers show with a hint.

    @abstractmethod
    def pile_name(self, pile: str) -> str: ...

    @abstractmethod
    def move_name(self, move: Move) -> str: ...

    @abstractmethod
    def announce(self, before: P, moves: Sequence[Move], now: P) -> list[str]: ...

    @abstractmethod
    def counts(self, position: P) -> list[str]:
        """For the score bar."""

    @abstractmethod
    def dead_end(self) -> str: ...

    @abstractmethod
    def breakdown(self, position: P, seconds: int | None) -> list[tuple[str, int]]:
        """The named parts of the score, which add up to it."""

    @abstractmethod
    def blurb(self, rules: Rules) -> str:
        """What one of its games is like, for the chooser."""

    @abstractmethod
    def help(self) -> list[HelpSection]: ...

    @abstractmethod
    def keys(self) -> list[tuple[str, str]]: ...

    def any_move_may_score(self, rules: Rules) -> bool:
        """If so, the score is read aloud after each, and not only when a card goes home."""
        return not rules.stake

    def option_name(self) -> str:
        return ""

    def variant_name(self, variant: int) -> str:
        return ""

    def short_move_name(self, position: P, move: Move) -> str:
        """For a small button."""
        return self.move_name(move)

    def button_name(self, position: P, button: str) -> str:
        """What a tap on one of `Gestures.buttons` does."""
        return self.pile_name(button)

    def refusal(self, pile: str) -> str:
        """Read aloud, unless there is a `reason_to_refuse`."""
        return tr("It cannot go there")

    def reason_to_refuse(self, position: P, held: Place | None, pile: str) -> str:
        """One that the table does not make plain, and that is therefore shown."""
        return ""

    def milestone(self, before: P, now: P) -> str:
        """Worth a notice; usually empty."""
        return ""


class Aids(ABC, Generic[P]):
    """What the page knows of the family's coach without loading it, and the memory aid."""

    has_options = False  # Whether a second press of Hint weighs other moves.
    memory_aid_variants: tuple[int, ...] = ()

    @abstractmethod
    def unseen(self, position: P) -> int:
        """How many cards the player has yet to see."""

    @abstractmethod
    def may_be_stuck(self, position: P) -> bool:
        """Whether it is worth asking for a proof."""

    def reason_on_the_way(self, position: P, rest: Sequence[Move]) -> str:
        """For the first move of the `rest` of a way to win."""
        return tr("With every card known, this leads to a win.")

    def memory_aid(self, position: P) -> MemoryAid:
        return "", []

    def memory_aid_setting(self) -> tuple[str, str]:
        """Its switch's name, and what it does."""
        return "", ""

    def yardsticks(self, mode_key: str) -> list[float]:
        """The mean skill of the simple player and of the coach."""
        return []

    def mistake(self, kind: str) -> tuple[str, str]:
        """The name of a `Decision.kind`, and the advice for it."""
        return kind, ""

    def puzzles(self) -> str:
        """The built-in ones, for `read_puzzles`."""
        return ""


@dataclass(frozen=True)
class PageFamily(Generic[P]):
    family: Family[P]
    piles: Piles[P]
    gestures: Gestures[P]
    words: Words[P]
    aids: Aids[P]
