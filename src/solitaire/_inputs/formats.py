"""What a family adds to the readers: the ways of writing a game that only it has."""

from collections.abc import Mapping
from dataclasses import dataclass

from solitaire._engine.cards import Card
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.modes import Mode
from solitaire._engine.position import BasePosition
from solitaire._inputs.source import Source

Fields = Mapping[str, object]  # A JSON object, with its keys in lower case.


@dataclass(frozen=True)
class TypedBoard:
    """A position without a deal. The `unseen` cards fill the places marked ??, in any order."""

    position: BasePosition
    unseen: tuple[Card, ...] = ()
    # Ways that those may lie; none unless a player would have seen one of them.
    guesses: tuple[BasePosition, ...] = ()

    def exact(self) -> BasePosition:
        """The position, for work that needs every card."""
        if marked := len(self.unseen):
            raise UnreadableError(f"solving needs every card, but the board has {marked} marked ??")
        return self.position


GameOrBoard = Game | TypedBoard


def mode_of_entry(entry: GameOrBoard) -> Mode:
    return Mode(entry.position.rules, entry.position.variant)


class Formats:
    """A family overrides those that it has. None means that the input is not this family's."""

    def from_text(self, first: str, source: Source) -> GameOrBoard | None:
        """Text that is known by its first line. Only its own family may take more lines."""

    def from_json(self, fields: Fields, source: Source) -> GameOrBoard | None:
        """An object that is not a record."""

    def from_card_lines(self, lines: list[str], source: Source) -> GameOrBoard | None:
        """Lines of cards that are a board, and would otherwise be read as a deck."""

    def mode_of_deck(self, deck: list[Card]) -> Mode | None:
        """The mode that the cards themselves show. They may be only the start of a deck."""
