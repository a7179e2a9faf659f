"""A hint, and the words for the reasons that both players give."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._engine.cards import RANK, Card, label
from solitaire._engine.moves import Move
from solitaire._engine.position import Position, stock_is_seen


@dataclass(frozen=True)
class Hint:
    """A move worth making and why; `move` is None when nothing useful is left."""

    move: Move | None
    reason: str


WON = Hint(None, "Every card is home.")
NOTHING_USEFUL = Hint(None, "No useful move is in sight.")

UNCOVERS = "It uncovers a hidden card."
FINISHES = "Every card can go home from here."


def safe_home(card: Card) -> str:
    if RANK[card] <= 2:
        return "Aces and twos belong on the foundations at once."
    return f"No column needs the {label(card)} any more."


def one_more_home(position: Position) -> str:
    return f"One more card home is worth {position.rules.per_card_home} {position.rules.unit}."


def makes_a_place_for(card: Card) -> str:
    return f"It makes a place for the {label(card)}, which blocks hidden cards."


def makes_a_place_for_waste(card: Card) -> str:
    return f"It makes a place for the {label(card)} from the waste."


def frees_for_home(card: Card) -> str:
    return f"It frees the {label(card)} to go home."


def takes_from_waste(position: Position) -> str:
    if position.turnovers_left == 0:
        return "There is no other pass: use the waste card now."
    if position.draw > 1:
        return "Taking it changes which cards surface on the next pass."
    return "It brings one more card into play."


def taps_stock(position: Position, wanted: Card | None) -> str:
    """`wanted` must be a card that the player has seen."""
    if not position.stock:
        return "Turn the waste over" + (f" to reach the {label(wanted)}." if wanted else ".")
    if wanted and stock_is_seen(position):
        return f"Draw on: the {label(wanted)} is coming, and has a use."
    return "Nothing better is on the table: draw."
