"""A button of the row under the cards."""

from solitaire._page.view.icons import icon
from solitaire._page.view.markup import Node, aria, tag

_made: dict[object, Node] = {}  # Every scene asks for five, and they seldom change.


def control(text: str, action: str, style: str, enabled: bool = True, **attributes: object) -> Node:
    """`style` is an icon's name, then any classes.

    It is dimmed rather than disabled, so that a button under the keyboard's focus keeps it.
    """
    key = (text, action, style, enabled) + tuple(attributes.values())
    if key not in _made:
        attributes.update(type="button", data_do=action, aria_disabled=aria(not enabled))
        _made[key] = tag("button." + style, icon(style.partition(".")[0]), text, **attributes)
    return _made[key]
