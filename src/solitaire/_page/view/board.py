"""The piles as the painter needs them. A face-down card is only a sprite number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.family import DRAW, Move
from solitaire._page.families.family import Place
from solitaire._page.layout.shape import STOCK
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board
from solitaire._page.play.hand import Hand
from solitaire._page.view.sprites import Sprites
from solitaire._text.cards import card_name

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.families.family import Cards

    # For each marked pile, the style of each marked card by its index.
    Marks = dict[str, dict[int, str]]

_SLOT = -1  # In place of a card's index: the empty slot.


def marks_for(board: Board, hand: Hand, hinted: Move | None) -> Marks:
    marks: Marks = {pile: {} for pile in board.shape.piles}
    piles, position, held = board.family.piles, board.position, hand.held

    def mark_run(place: Place, style: str) -> None:
        pile = place.pile or STOCK
        for index in range(place.index or 0, board.size(pile)):
            marks[pile][index] = style

    def mark_top(pile: str, style: str) -> None:
        marks[pile][board.size(pile) - 1] = style

    if hinted == DRAW:
        mark_top(STOCK, "hinted")
    elif hinted:
        mark_run(piles.source(position, hinted), "hinted")
        mark_top(piles.target(hinted), "target")
    if held:
        mark_run(held, "held dragged" if hand.is_dragging else "held")
        for move in () if hinted else board.family.gestures.moves_from(position, held):
            mark_top(piles.target(move), "fits")
    return marks


class BoardScene:
    """Describes only the piles that have changed since it was last asked."""

    def __init__(self, deck: Cards) -> None:
        self.deck = deck
        self._sprites = Sprites(deck)
        self._described: dict[str, object] = {}

    def changes(
        self, board: Board, layout: Layout, marks: Marks, spread: str | None
    ) -> list[dict[str, Any]]:
        piles, position = board.family.piles, board.position
        changed, cards = [], {}
        for pile in board.shape.piles:
            hidden, shown = piles.contents(position, pile)
            sign, fan = piles.sign(position, pile), piles.fan(position, pile)
            look = (hidden, shown, marks[pile], sign, fan, pile == spread, layout)
            if look != self._described.get(pile):
                self._described[pile] = look
                changed.append(pile)
                cards[pile] = hidden + shown
        self._sprites.follow(cards, board.shape.piles)
        return [self._pile(board, layout, pile, marks[pile], pile == spread) for pile in changed]

    def _pile(
        self, board: Board, layout: Layout, pile: str, styles: dict[int, str], spread: bool
    ) -> dict[str, Any]:
        family, (hidden, shown) = board.family, board.contents(pile)
        name = family.words.pile_summary(pile, len(hidden), len(shown))
        # The slot has a name where it is the thing to press.
        slot_name = (
            family.words.stock_action(board.position) if pile == STOCK else "" if shown else name
        )
        return {
            "id": pile,
            "kind": family.piles.kind(pile),
            "is_column": pile in board.shape.columns,
            "box": layout.pile_box(pile),
            "name": name,
            "slot": (family.piles.sign(board.position, pile), slot_name, styles.get(_SLOT, "")),
            "cards": self._cards(board, layout, pile, styles, spread),
        }

    def _cards(
        self, board: Board, layout: Layout, pile: str, styles: dict[int, str], spread: bool
    ) -> list[list[Any]]:
        """Each card as web/types.js lists its fields."""
        hidden, shown = board.contents(pile)
        sprites, in_column = self._sprites.numbers(pile), pile in board.shape.columns
        down, up = layout.steps(len(hidden), len(shown)) if in_column else (0, 0)
        top = len(hidden) * down
        if spread:
            top, up = layout.spread(len(shown))
        cards: list[list[Any]] = [
            [sprites[index], 0, index * down, "", styles.get(index, ""), "", False, down]
            for index in range(len(hidden))
        ]
        fan = board.family.piles.fan(board.position, pile)
        first_in_view = 0 if in_column else max(0, len(shown) - fan)
        liftable = board.liftable(pile)
        for row, card in enumerate(shown):
            index, in_view, is_top = len(hidden) + row, row >= first_in_view, row == len(shown) - 1
            x = 0 if in_column else max(0, row - first_in_view) * layout.fan_step
            style = styles.get(index, "") + (" spread" if spread else "")
            if not is_top:
                style += " covered" if in_column else " fanned" if in_view else " buried"
            if in_column and index not in liftable:
                style += " stuck"
            name, strip = card_name(card) if in_view else "", 0 if is_top else up
            cards.append(
                [sprites[index], x, top + row * up, card, style, name, index in liftable, strip]
            )
        return cards
