"""The Settings dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.families import family_of
from solitaire._page.play.state import State
from solitaire._page.saved import settings as names
from solitaire._page.saved.statistics import Category
from solitaire._page.view.dialogs.widgets import mode_choices, switch
from solitaire._page.view.markup import button, tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def settings(state: State) -> list[Node]:
    def row(name: str, text: str, detail: str) -> Node:
        return switch(text, detail, "switch:" + name, state.settings.is_on(name))

    mode = state.settings.mode
    games, variants = mode_choices(mode, lambda other: "set-mode:" + other.key)
    differs = Category(mode, state.settings.is_on(names.WINNABLE)) != state.deals.current.category
    deal_now = button(tr("Deal {mode} now", mode=mode.title), "deal-now", ".primary")
    return [
        tag(
            "div",
            tag("p.quiet", tr("These apply from the next deal.")),
            tag("div.field", tag("span", tr("Game")), games),
            tag("div.field", tag("span", family_of(mode).words.option_name()), variants),
            row(
                names.WINNABLE,
                tr("Winnable deals only"),
                tr("Proven by the solver, and counted apart"),
            ),
            tag("p.row", deal_now) if differs else None,
        ),
        tag(
            "div",
            tag("h3", tr("Playing")),
            row(names.ONE_TAP, tr("One-tap moves"), tr("A card with one place to go goes there")),
            row(names.AUTO_HOME, tr("Send safe cards home"), tr("Never from the waste in Draw 3")),
            row(
                names.MEMORY_AID,
                tr("Draw 3 memory aid"),
                tr("The stock cards you have seen; yellow ones will surface"),
            ),
        ),
        tag(
            "div",
            tag("h3", tr("Looks")),
            row(names.FOUR_COLOURS, tr("Four-colour deck"), tr("Orange diamonds and blue clubs")),
            row(
                names.LEFT_HANDED,
                tr("Left-handed layout"),
                tr("The stock and buttons change sides"),
            ),
            row(names.DARK_TABLE, tr("Dark table"), tr("When the system is dark")),
        ),
    ]
