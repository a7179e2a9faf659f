"""How to play, and the list of keys, for the game on the table."""

from solitaire._page.families.family import HelpSection
from solitaire._page.play.state import State
from solitaire._page.view.dialogs.widgets import figures, item
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr


def how_to_play(state: State) -> list[Node]:
    # The styles hide it on a touch screen.
    to_keys = tag("div.list.for-a-keyboard", item("keys", tr("Keys"), "open:keys"))
    return [to_keys] + [_section(section) for section in state.board.family.words.help()]


def keys(state: State) -> list[Node]:
    first = [
        ("← → ↑ ↓", tr("Move between piles, and along a run")),
        # Translators: Keys, as the language's keyboards name them. Letters stay as they are.
        (tr("Enter, Space"), tr("Pick up, or put down")),
    ]
    last = [
        (tr("Esc"), tr("Put the card back")),
        ("C", tr("Show the column in full")),
        (tr("U, Ctrl+Z"), tr("Undo")),
        (tr("R, Ctrl+Y"), tr("Redo")),
        ("H", tr("Hint")),
        ("E", tr("Finish, when it is on offer")),
        ("N", tr("New game")),
        ("N, B", tr("In a review, the next key moment or the one before")),
        ("M", tr("Menu")),
        ("?", tr("This list")),
    ]
    if "c" in state.board.family.gestures.pile_keys:
        last = [row for row in last if row[0] != "C"]
    rows = [
        tag("tr", tag("th", tag("kbd", key), scope="row"), tag("td", use))
        for key, use in first + state.board.family.words.keys() + last
    ]
    return [tag("table", tag("tbody", *rows))]


def _section(section: HelpSection) -> Node:
    if section.style == "p":
        parts = [tag("p", text) for text in section.texts]
    else:
        parts = [tag(section.style, *[tag("li", text) for text in section.texts])]
    if section.figures:
        parts.append(figures(section.figures))
    return tag("div", tag("h3", section.title), *parts)
