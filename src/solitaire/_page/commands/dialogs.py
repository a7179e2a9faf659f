"""Opening and closing dialogs."""

from __future__ import annotations

from solitaire._page.commands import reviewing
from solitaire._page.play.state import State


def open_dialog(state: State, name: str, *options: str) -> None:
    state.hand.put_back()
    state.dialog.open(name, *options)


def close_dialog(state: State) -> None:
    state.dialog.close()
    if not state.analysis.line:
        reviewing.end_review(state)
