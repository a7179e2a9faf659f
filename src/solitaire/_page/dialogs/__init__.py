"""The dialogs. Each is a title and a body, made afresh from the state of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.dialogs import help as help_dialogs
from solitaire._page.dialogs import history, menu, review, settings, statistics
from solitaire._page.markup import button, tag
from solitaire._page.table import Table

if TYPE_CHECKING:
    from collections.abc import Callable

    from solitaire._page.markup import Node

# Each dialog's title and body, and the dialog that its Back button leads to.
_DIALOGS: dict[str, tuple[str, Callable[..., list[Node]], str | None]] = {
    "menu": ("Menu", menu.menu, None),
    "number": ("Play a deal number", menu.deal_number, "menu"),
    "link": ("Link to this deal", menu.link, "menu"),
    "settings": ("Settings", settings.settings, "menu"),
    "help": ("How to play", help_dialogs.how_to_play, "menu"),
    "keys": ("Keys", help_dialogs.keys, "menu"),
    "statistics": ("Statistics", statistics.statistics, "menu"),
    "reset": ("Reset the statistics?", statistics.confirm_reset, "statistics"),
    "history": ("Recent deals", history.history, "menu"),
    "review": ("Review", review.review, None),
}


def dialog(table: Table) -> list[Node]:
    name = table.dialog[0]
    title, body, parent = _DIALOGS[name]
    return [
        tag(
            "header",
            button("", "open:" + parent, ".icon.to-parent", aria_label="Back") if parent else None,
            tag("h2", title, id="dialog-title"),
            button("", "close", ".icon.close", aria_label="Close"),
            data_key=name,
        ),
        tag("p.dialog-note", table.dialog_note),
        tag(
            "section.body." + name,
            *body(table, *table.dialog[1:]),
            data_key=name,
            tabindex=0,
            aria_labelledby="dialog-title",
        ),
        tag("div.unseen-text", role="status", data_owned=True),
    ]
