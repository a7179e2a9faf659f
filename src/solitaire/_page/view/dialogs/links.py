"""Naming a deal: typing its number, and the link that opens it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import LAST_DEAL
from solitaire._engine.links import link_to
from solitaire._page.play.state import State
from solitaire._page.view.markup import button, tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def deal_number(state: State) -> list[Node]:
    box = tag(
        "input", id="typed", inputmode="numeric", autocomplete="off", maxlength=40, autofocus=True
    )
    how = tr(
        "It is dealt as {mode}. A number always gives the same cards.",
        mode=state.settings.mode.title,
    )
    return [
        tag("label", tr("A number from 1 to {last}", last=LAST_DEAL), **{"for": "typed"}),
        tag("p.row", box, button(tr("Play"), "play-number", ".primary")),
        tag("p.quiet", how),
    ]


def link(state: State) -> list[Node]:
    address = state.window.address + link_to(state.shown_game)
    return [
        tag("label", tr("Anyone who opens this gets the same cards"), **{"for": "typed"}),
        tag("p.row", tag("input", id="typed", readonly=True, value=address, autofocus=True)),
    ]
