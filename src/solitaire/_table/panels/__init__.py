"""The dialogs. Each is a title and a body, made afresh from the state of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._table.markup import button, tag
from solitaire._table.panels import help as help_panels
from solitaire._table.panels import history, menu, review, settings, statistics
from solitaire._table.table import Table

if TYPE_CHECKING:
    from collections.abc import Callable

    from solitaire._table.markup import Node

# Each dialog's title and body, and the dialog that its Back button leads to.
_PANELS: dict[str, tuple[str, Callable[..., list[Node]], str | None]] = {
    "menu": ("Menu", menu.menu, None),
    "number": ("Play a deal number", menu.deal_number, "menu"),
    "link": ("Link to this deal", menu.link, "menu"),
    "settings": ("Settings", settings.settings, "menu"),
    "help": ("How to play", help_panels.how_to_play, "menu"),
    "keys": ("Keys", help_panels.keys, "menu"),
    "statistics": ("Statistics", statistics.statistics, "menu"),
    "reset": ("Reset the statistics?", statistics.confirm_reset, "statistics"),
    "history": ("Recent deals", history.history, "menu"),
    "review": ("Review", review.review, None),
}


def panel(table: Table) -> list[Node]:
    name = table.panel[0]
    title, body, parent = _PANELS[name]
    return [
        tag(
            "header",
            button("", "open:" + parent, ".icon.to-parent", aria_label="Back") if parent else None,
            tag("h2", title, id="panel-title"),
            button("", "close", ".icon.close", aria_label="Close"),
            data_key=name,
        ),
        tag("p.panel-note", table.panel_note),
        tag(
            "section.body." + name,
            *body(table, *table.panel[1:]),
            data_key=name,
            tabindex=0,
            aria_labelledby="panel-title",
        ),
        tag("div.unseen-text", role="status", data_owned=True),
    ]
