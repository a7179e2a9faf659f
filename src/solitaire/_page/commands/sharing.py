"""Giving a deal to someone else."""

from __future__ import annotations

from solitaire._engine.links import link_to
from solitaire._page.commands.dialogs import open_dialog
from solitaire._page.play.state import State
from solitaire._text import tr


def copy_link(state: State) -> None:
    open_dialog(state, "link")
    state.effects.add("copy", state.window.address + link_to(state.shown_game))


def confirm_copy(state: State) -> None:
    state.dialog.show_note(tr("The link has been copied."))
