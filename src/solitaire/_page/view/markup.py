"""Small trees that the painter turns into elements. Text in them always stays text."""

from typing import Any, TypeAlias

from solitaire._engine.cards import Card
from solitaire._text.cards import label

Node: TypeAlias = list[Any]  # Tag, attributes, then the children: nodes or text.


def tag(name: str, *children: Node | str | None, **attributes: object) -> Node:
    """`name` may carry classes, as in "p.note". Attributes use _ for -, and None omits one."""
    element, _, classes = name.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for key, value in attributes.items():
        if value is not None:
            written[key.replace("_", "-")] = "" if value is True else str(value)
    node: Node = [element, written]
    node.extend(filter(None, children))
    return node


def button(text: str, action: str, style: str = "", **attributes: object) -> Node:
    """A button that sends `action` (see commands/actions.py) when it is pressed."""
    return tag("button" + style, text, type="button", data_do=action, **attributes)


def card_text(card: Card) -> Node:
    return tag("span.suit-" + card[1], label(card))


def aria(state: bool) -> str:
    return "true" if state else "false"
