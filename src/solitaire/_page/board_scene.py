"""The piles as the painter needs them. A face-down card is only a sprite number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import Card
from solitaire._engine.family import DRAW, Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.moves import HOME, moved_card
from solitaire._engine.klondike.play import can_draw, lifted_with, moves_of
from solitaire._engine.klondike.position import Position
from solitaire._page import speech
from solitaire._page.layout import Layout
from solitaire._page.piles import (
    ALL_PILES,
    COLUMN_PILES,
    FOUNDATIONS,
    STOCK,
    WASTE,
    contents,
    pile_of,
    target_pile,
)
from solitaire._text.cards import SUIT_SYMBOLS

if TYPE_CHECKING:
    from typing import Any

    from solitaire._engine.klondike.position import Pile

    # For each marked pile, the style of each marked card; "" stands for the empty slot.
    Marks = dict[str, dict[str, str]]


def marks_for(position: Position, held: Card | None, hinted: Move | None) -> Marks:
    marks: Marks = {}

    def mark_run(card: Card, style: str) -> None:
        styles = marks.setdefault(pile_of(position, card), {})
        for lifted in lifted_with(position, card):
            styles[lifted] = style

    def mark_top(pile: str, style: str) -> None:
        hidden, shown = contents(position, pile)
        marks.setdefault(pile, {})[(hidden + shown)[-1] if hidden or shown else ""] = style

    if hinted == DRAW:
        mark_top(STOCK, "hinted")
    elif hinted:
        mark_run(moved_card(hinted), "hinted")
        mark_top(target_pile(hinted), "target")
    if held:
        mark_run(held, "held")
        for move in () if hinted else moves_of(position, held):
            mark_top(target_pile(move), "fits")
    return marks


class BoardScene:
    """Describes only the piles that have changed since it was last asked."""

    def __init__(self, game: Game, layout: Layout) -> None:
        self.deck, self.draw, self.layout = game.deck, game.draw, layout
        # A card's place in the deal tells nothing about it, and stays the same as it moves.
        self._sprites = {card: sprite for sprite, card in enumerate(game.deck)}
        self._described: dict[str, object] = {}

    def changes(self, position: Position, marks: Marks, spread: str | None) -> list[dict[str, Any]]:
        changed = []
        for pile in ALL_PILES:
            hidden, shown = contents(position, pile)
            styles = marks.get(pile, {})
            slot = _slot(position, pile, bool(shown))
            state = (hidden, shown, styles, slot, pile == spread)
            if state != self._described.get(pile):
                self._described[pile] = state
                changed.append(
                    {
                        "id": pile,
                        "kind": HOME if pile in FOUNDATIONS else pile,
                        "box": self.layout.pile_box(pile),
                        "name": speech.pile_summary(pile, len(hidden), len(shown)),
                        "slot": slot + (styles.get("", ""),),
                        "cards": self._cards(pile, hidden, shown, styles, pile == spread),
                    }
                )
        return changed

    def _cards(
        self, pile: str, hidden: Pile, shown: Pile, styles: dict[str, str], spread: bool
    ) -> list[list[Any]]:
        """Each card as web/types.js lists its fields."""
        layout, in_column = self.layout, pile in COLUMN_PILES
        down, up = layout.steps(len(hidden), len(shown)) if in_column else (0, 0)
        top = len(hidden) * down
        if spread:
            top, up = layout.spread(len(shown))
        cards: list[list[Any]] = [
            [self._sprites[card], 0, index * down, "", styles.get(card, ""), "", False, down]
            for index, card in enumerate(hidden)
        ]
        fan = self.draw if pile == WASTE else 1
        first_in_view = 0 if in_column else max(0, len(shown) - fan)
        for index, card in enumerate(shown):
            in_view, is_top = index >= first_in_view, index == len(shown) - 1
            x = 0 if in_column else max(0, index - first_in_view) * layout.fan_step
            style = styles.get(card, "") + (" spread" if spread else "")
            if not is_top:
                style += " covered" if in_column else " fanned" if in_view else " buried"
            name = speech.card_name(card) if in_view else ""
            lifts, strip = in_column or is_top, 0 if is_top else up
            cards.append(
                [self._sprites[card], x, top + index * up, card, style, name, lifts, strip]
            )
        return cards


def _slot(position: Position, pile: str, covered: bool) -> tuple[str, str]:
    """The sign on an empty place, and its name where it is the thing to press."""
    if pile == STOCK:
        sign = "" if position.stock else "again" if can_draw(position) else "spent"
        return sign, speech.stock_action(position)
    if pile in FOUNDATIONS:
        sign = SUIT_SYMBOLS[FOUNDATIONS.index(pile)]
    else:
        sign = "" if pile == WASTE else "K"
    return sign, "" if covered else speech.pile_summary(pile, 0, 0)
