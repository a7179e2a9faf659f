"""The Draw 3 memory aid: the stock cards seen so far, grouped as the next pass would turn them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.talon import surfacing
from solitaire._page.markup import card_text, tag
from solitaire._page.speech import card_name

if TYPE_CHECKING:
    from solitaire._page.markup import Node


def memory_aid(position: Position) -> list[Node]:
    """On the last pass there is no next one, so it shows what is left of this one."""
    has_next_pass = position.turnovers_left != 0
    talon = position.waste + position.stock if has_next_pass else position.stock
    seen = talon if stock_is_seen(position) else position.waste
    on_top = surfacing(position, has_next_pass)
    groups = []
    for start in range(0, len(talon), position.draw):
        chips = []
        for card in talon[start : start + position.draw]:
            chip = "span.surfaces" if card in on_top else "span"
            if card in seen:
                name = card_name(card) + (", surfaces" if card in on_top else "")
                chips.append(tag(chip, card_text(card), role="img", aria_label=name))
            else:
                chips.append(tag(chip + ".unseen", role="img", aria_label="not seen yet"))
        groups.append(tag("li", *chips))
    title = "Next pass" if has_next_pass else "This pass"
    return [tag("p", title), tag("ol", *groups)] if groups else []
