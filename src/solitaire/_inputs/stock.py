"""A fresh deal as PySol and Solvitaire write it, for the families with columns and a stock."""

import re
from abc import ABC, abstractmethod
from itertools import islice, zip_longest

from solitaire._engine.cards import RANKS, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game
from solitaire._inputs.formats import Fields, Formats, GameOrBoard
from solitaire._inputs.source import Source, cards_among, words_in

_TALON = re.compile(r"[^\w#/]*talon\s*:(.*)", re.IGNORECASE)
_BOARD_MARK = re.compile(r"<|^\W*stock\b", re.IGNORECASE)
_PRINTED_BOARD = re.compile(r"^--- (Foundations|Tableau Piles) -+$|(^|\s)##\s+##(\s|$)")
_NUMBERED = re.compile(r"^1[1-3]?(?=[cdhs]$)", re.IGNORECASE)


class StockFormats(Formats, ABC):
    heights: tuple[int, ...]  # Of the columns as they are dealt.
    stock_size: int
    near_stock_sizes: range  # Taken for this family's, so that a slip gets the right error.
    deck_lines: tuple[int, ...]  # The cards on each line of a deck that only looks like a board.

    @abstractmethod
    def game_of(self, columns: list[list[Card]], stock: list[Card], source: Source) -> Game:
        """Each column has its buried card first, and the stock its next card first."""

    def from_text(self, first: str, source: Source) -> Game | None:
        if _PRINTED_BOARD.search(first):
            raise UnreadableError("## hides each face-down card here; give Solvitaire's JSON")
        talon = _TALON.match(first)
        if not talon or len(stock := _pile(words_in(talon[1]))) not in self.near_stock_sizes:
            return None
        lines = islice(source.filled(), len(self.heights))
        return self.game_of([_pile(words_in(line)) for line in lines], stock, source)

    def from_json(self, fields: Fields, source: Source) -> GameOrBoard | None:
        piles, stock = fields.get("tableau piles"), fields.get("stock")
        if not isinstance(piles, list) or len(_pile(stock)) not in self.near_stock_sizes:
            return None
        return self.game_of([_pile(pile) for pile in piles], _pile(stock)[::-1], source)

    def from_card_lines(self, lines: list[str], source: Source) -> None:
        sizes = tuple(len(cards_among(line)) for line in lines)
        rows = [sum(height > row for height in self.heights) for row in range(max(self.heights))]
        is_laid_out = sizes[: len(self.deck_lines)] != self.deck_lines and any(
            sorted(sizes[start : start + len(board)]) == sorted(board)
            for board in (self.heights, rows)
            for start in range(len(sizes))
        )
        if is_laid_out or any(map(_BOARD_MARK.search, lines)):
            raise UnreadableError(
                "this looks like a board, a column a line or a row a line, and not a deck in "
                "dealing order; write Talon: and the stock on one line, and then a column a line"
            )

    def dealt_to(self, columns: list[list[Card]], stock: list[Card]) -> list[Card]:
        """The columns' cards in dealing order, once every pile's size is checked."""
        if (heights := tuple(map(len, columns))) != self.heights:
            raise UnreadableError(f"a deal's columns hold {self.heights} cards, not {heights}")
        if len(stock) != self.stock_size:
            raise UnreadableError(f"the stock holds {self.stock_size} cards, not {len(stock)}")
        return [card for row in zip_longest(*columns) for card in row if card]


def _pile(cards: object) -> list[Card]:
    if not isinstance(cards, list):
        raise UnreadableError(f"the stock and each column must list cards, not {quoted(cards)}")
    texts = (str(card).strip() for card in cards)
    return [read_card(_NUMBERED.sub(lambda rank: RANKS[int(rank[0]) - 1], text)) for text in texts]
