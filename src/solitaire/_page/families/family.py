"""What the page asks of a family of games. The rest of the page knows no rule of any game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from solitaire._coach.advice import Hint
    from solitaire._engine.cards import Card
    from solitaire._engine.family import AnyPosition, Move
    from solitaire._engine.game import Game
    from solitaire._engine.rules import Rules
    from solitaire._page.layout.shape import Shape

    Cards = tuple[Card, ...]
    # A title, and cards in groups: each card (None if unseen), and whether it will surface.
    MemoryAid = tuple[str, list[list[tuple[Card | None, bool]]]]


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
class Tip:
    """A line that is shown once, when it is first due."""

    name: str  # Saved once it has been shown.
    text: Callable[[Game], str]  # Empty while it is not due.
    is_for_everyone: bool = False  # Otherwise only for someone who has never played here.


@dataclass(frozen=True)
class Piles:
    """Where the cards lie."""

    shape: Shape
    contents: Callable[[AnyPosition, str], tuple[Cards, Cards]]  # Face down, then face up.
    liftable: Callable[[AnyPosition, str], int]  # How many of the top cards may be picked up.
    runs: Callable[[AnyPosition, str], list[int]]  # Lengths of the face-up runs that may fold.
    fan: Callable[[AnyPosition, str], int]  # How many top cards show, in the top row.
    kind: Callable[[str], str]  # The pile's [data-pile]; empty for one that is out of play.
    sign: Callable[[AnyPosition, str], str]  # What its empty slot shows.
    source: Callable[[AnyPosition, Move], Place]
    target: Callable[[Move], str]
    # The pile of each card that is to arrive in its turn, from before some moves to after them.
    arrivals: Callable[[AnyPosition, Sequence[Move], AnyPosition], list[str]]


@dataclass(frozen=True)
class Gestures:
    """The move that a gesture asks for, if the rules allow it."""

    can_draw: Callable[[AnyPosition], bool]
    moves_from: Callable[[AnyPosition, Place], list[Move]]
    move_to: Callable[[AnyPosition, Place, str], Move | None]
    double_tap: Callable[[AnyPosition, Place], Move | None]
    double_tap_pile: Callable[[AnyPosition, Place], str]  # Where a refusal is shown.
    one_tap: Callable[[AnyPosition, Place, bool], Move | None]  # True: it is tapped again.
    safe_moves: Callable[[AnyPosition, Move | None], list[Move]]  # After the move, if any.
    pile_keys: dict[str, str]
    homes: tuple[str, ...] = ()  # The piles whose cards come down only when plainly asked for.


@dataclass(frozen=True)
class Words:
    """What is shown and said. No face-down card is ever named."""

    pile_summary: Callable[[str, int, int], str]  # With its counts, face down and face up.
    stock_action: Callable[[AnyPosition], str]
    stock_refusal: Callable[[AnyPosition], str]  # The reason, unless the stock is plainly spent.
    move_name: Callable[[Move], str]
    short_move_name: Callable[[AnyPosition, Move], str]  # With no column's number.
    announce: Callable[[AnyPosition, Sequence[Move], AnyPosition], list[str]]
    milestone: Callable[[AnyPosition, AnyPosition], str]  # Worth a notice; usually empty.
    counts: Callable[[AnyPosition], list[str]]  # For the score bar.
    dead_end: Callable[[], str]
    breakdown: Callable[[AnyPosition, int | None], list[tuple[str, int]]]
    option_name: Callable[[], str]
    variant_name: Callable[[int], str]
    blurb: Callable[[Rules], str]  # What one of its games is like, for the chooser.
    tips: Sequence[Tip]  # The most urgent first.
    help: Callable[[], list[HelpSection]]
    keys: Callable[[], list[tuple[str, str]]]
    hints_name_columns: bool = False  # By number, so the numbers show with a hint.


@dataclass(frozen=True)
class Aids:
    """What help there is, and that which needs no Worker."""

    is_graded: bool  # Whether the coach has options, grades and skill for it.
    unseen: Callable[[AnyPosition], int]  # How many cards the player has yet to see.
    simple_hint: Callable[[Game], Hint]
    may_be_stuck: Callable[[AnyPosition], bool]  # Whether it is worth asking for a proof.
    memory_aid: Callable[[AnyPosition], MemoryAid]
    memory_aid_variants: tuple[int, ...]


@dataclass(frozen=True)
class PageFamily:
    piles: Piles
    gestures: Gestures
    words: Words
    aids: Aids
