"""Opening and closing dialogs."""

from solitaire._page.commands import dealing
from solitaire._page.play.state import State


def open_dialog(state: State, name: str, *options: str) -> None:
    state.hand.put_back()
    if state.review.line:
        state.review.line.watch(None)
    state.dialog.open(name, *options)


def close_dialog(state: State) -> None:
    """Closing the review ends it. Any other dialog only uncovers what was there."""
    if state.dialog.name in ("review", "can-i-win") or not state.review.line:
        dealing.show_the_table(state)
    elif state.dialog.name == "share":
        state.dialog.open("review")
    else:
        state.dialog.close()


def go_back(state: State) -> None:
    """Takes the top layer off the deal: a dialog, then a line or a puzzle, then its review."""
    if state.dialog.name:
        close_dialog(state)
    elif state.review.subject and not state.has_side_panel:
        open_dialog(state, "review")
    else:
        dealing.show_the_table(state)
