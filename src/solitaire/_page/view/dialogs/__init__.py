"""The dialogs. Each is a title and a body, made afresh from the state."""

from collections.abc import Callable

from solitaire._page.play.state import State
from solitaire._page.view.dialogs import (
    calendar,
    can_i_win,
    games,
    help,
    history,
    links,
    menu,
    puzzles,
    review,
    settings,
    statistics,
)
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import deferred, tr, trc

# Each dialog's title and body, and the dialog that its Back button leads to.
DIALOGS: dict[str, tuple[str, Callable[..., list[Node]], str | None]] = {
    "menu": (deferred("Menu"), menu.menu, None),
    "games": (deferred("Choose a game"), games.games, None),
    # Translators: Play the deal with a given number.
    "number": (deferred("Play a deal number"), links.deal_number, "games"),
    "link": (deferred("Share"), links.link, "menu"),
    "settings": (deferred("Settings"), settings.settings, "menu"),
    "help": (deferred("How to play"), help.how_to_play, "menu"),
    # Translators: Keyboard shortcuts.
    "keys": (deferred("Keys"), help.keys, "help"),
    "statistics": (deferred("Statistics"), statistics.statistics, "menu"),
    "reset": (deferred("Reset the statistics?"), statistics.confirm_reset, "statistics"),
    "history": (deferred("Recent deals"), history.history, "menu"),
    # Translators: The coach's review of a game.
    "review": (deferred("Review"), review.review, None),
    "can-i-win": (deferred("Can I still win?"), can_i_win.can_i_win, None),
    "puzzles": (deferred("Puzzles"), puzzles.puzzles, "games"),
    "calendar": (deferred("Daily deals"), calendar.calendar, None),
    "share": (deferred("Challenge a friend"), links.share, None),
}


def dialog(state: State) -> list[Node]:
    name = state.dialog.name
    title, body, parent = DIALOGS[name]
    back = button("", f"open:{parent}", ".icon.to-parent", aria_label=tr("Back"))
    return [
        tag(
            "header",
            back if parent else None,
            tag("h2", tr(title), id="dialog-title"),
            _practice_label(state) if name == "review" else None,
            button("", "close", ".icon.close", aria_label=tr("Close")),
            data_key=name,
        ),
        tag("p.dialog-note", state.dialog.note),
        tag(
            "section.body." + name,
            *body(state, *state.dialog.options),
            data_key=name,
            tabindex=0,
            aria_labelledby="dialog-title",
        ),
        tag("div.unseen-text", role="status", data_owned=True),
    ]


def side_panel(state: State) -> list[Node]:
    close = button("", "end-review", ".icon.close", aria_label=tr("Close"))
    body = tag("div.body.review", *review.review(state), tabindex=0)
    return [tag("header", tag("h2", tr("Review")), _practice_label(state), close), body]


def _practice_label(state: State) -> Node | None:
    subject = state.review.subject
    return tag("span.badge", trc("badge", "Practice")) if subject and subject.practice else None
