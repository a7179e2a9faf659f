"""A button of the row under the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.view.icons import icon
from solitaire._page.view.markup import aria, tag

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def control(text: str, action: str, style: str, enabled: bool = True, **attributes: object) -> Node:
    """`style` is an icon's name, then any classes.

    It is dimmed rather than disabled, so that a button under the keyboard's focus keeps it.
    """
    parts = (icon(style.partition(".")[0]), text)
    dimmed = aria(not enabled)
    return tag(
        "button." + style, *parts, type="button", data_do=action, aria_disabled=dimmed, **attributes
    )
