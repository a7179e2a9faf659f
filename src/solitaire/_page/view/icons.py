"""Icons, each a few strokes on a square of 24. They take the colour of the text around them."""

from solitaire._page.view.markup import Node

_RING = "M12 3a9 9 0 1 0 .01 0"
_CALENDAR = (
    "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4"
)
_CARD = "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2"

_STROKES = {
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "hint": "M9.5 21h5M9 17.5h6c0-3.5 3.5-4 3.5-8.5a6.5 6.5 0 0 0-13 0c0 4.5 3.5 5 3.5 8.5",
    "finish": "M5 12l7-7 7 7M5 19l7-7 7 7",
    "new": _CARD + "M12 9v6M9 12h6",
    "review": "M3 15l5-7 5 9 8-11",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "watch": "M7 4l13 8-13 8z",
    "pause": "M8 5v14M16 5v14",
    "daily": _CALENDAR + "M12 13l2 2.5-2 2.5-2-2.5z",
    "calendar": _CALENDAR + "M8 14h.01M12 14h.01M16 14h.01M8 17.5h.01M12 17.5h.01",
    "games": _CARD + "M12 8l3 4-3 4-3-4z",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
    "statistics": "M4 20h16M7 16v-4M12 16V5M17 16V9",
    "help": _RING + "M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17h.01",
    "keys": "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8",
    "history": _RING + "M12 7v5l3 2",
    "number": "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
    "restart": "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "puzzle": "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
    "close": "M6 6l12 12M18 6L6 18",
    "language": _RING + "M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
}


def icon(name: str) -> Node:
    attributes = {"class": "glyph", "viewBox": "0 0 24 24", "aria-hidden": "true"}
    return ["svg", attributes, ["path", {"d": _STROKES[name]}]]
