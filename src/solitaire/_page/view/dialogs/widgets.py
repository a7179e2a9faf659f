"""Parts that several dialogs use."""

from collections.abc import Callable, Iterable

from solitaire._engine.modes import GAMES, Mode, checked_mode, modes_of
from solitaire._engine.rules import Rules
from solitaire._page.families import page_for
from solitaire._page.view.icons import icon
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import tr

_LONG_FIGURE = 6  # One with so many characters, such as years of credits, is set smaller.


def choice(name: str, options: Iterable[tuple[str, str, bool]]) -> Node:
    """Buttons of which one is chosen. Each option is its text, its action, and whether it is."""
    buttons = [button(text, action, aria_pressed=aria(chosen)) for text, action, chosen in options]
    return tag("div.choice", *buttons, role="group", aria_label=name)


def mode_choices(mode: Mode, action_for: Callable[[Mode], str]) -> tuple[Node, Node | None]:
    """A choice of games, and one of this game's variants."""
    words = page_for(mode).words
    games = [
        (tr(rules.title), action_for(mode_like(mode, rules)), rules is mode.rules)
        for rules in GAMES
    ]
    variants = [
        (words.variant_name(other.variant), action_for(other), other == mode)
        for other in modes_of(mode.rules)
    ]
    option = choice(words.option_name(), variants) if len(variants) > 1 else None
    return choice(tr("Game"), games), option


def mode_like(mode: Mode, rules: Rules) -> Mode:
    """That game in the same variant, if it has it."""
    return checked_mode(rules, mode.variant if rules in mode.family.games else None)


def item(icon_name: str, text: str, action: str, detail: str = "") -> Node:
    """In a list, items stand two to a row, but one with a `detail` has a row to itself."""
    note = tag("small", detail) if detail else None
    return tag("button", icon(icon_name), tag("b", text), note, type="button", data_do=action)


def switch(text: str, detail: str, action: str, is_on: bool) -> Node:
    words = tag("span", tag("b", text), tag("small", detail) if detail else None)
    return tag(
        "button.switch",
        words,
        type="button",
        role="switch",
        aria_checked=aria(is_on),
        data_do=action,
    )


def figures(items: Iterable[tuple[str, str]]) -> Node:
    cells = [
        tag("div", tag("dt", name), tag("dd.long" if _is_long(text) else "dd", text))
        for name, text in items
    ]
    return tag("dl.figures", *cells)


def _is_long(figure: str) -> bool:
    return len(figure) >= _LONG_FIGURE and "±" not in figure
