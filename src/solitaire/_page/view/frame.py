"""What the whole table is painted with: its sizes, its boxes and its looks."""

from typing import Any

from solitaire._engine.game import mode_of
from solitaire._page.layout.table import Layout
from solitaire._page.play.state import State
from solitaire._page.saved import settings
from solitaire._text import tr
from solitaire._text.cards import rank_letters

_SWITCHES = (settings.FOUR_COLOURS, settings.LARGE_PRINT, settings.LEFT_HANDED, settings.DARK_TABLE)
_LEAST_WIDTH_FOR_PIPS = 76


def frame(state: State, layout: Layout) -> dict[str, Any]:
    looks = [look for look in _SWITCHES if state.settings.is_on(look)]
    looks += [f"{name}-{state.settings.choice(name)}" for name in (settings.TABLE, settings.BACK)]
    if layout.card_width >= _LEAST_WIDTH_FOR_PIPS and settings.LARGE_PRINT not in looks:
        looks.append("pips")
    return {
        "card": (layout.card_width, layout.card_height),
        "scale": int(100 * layout.text_scale),
        "boxes": dict(layout.boxes, numbers=layout.numbers_box),
        "look": " ".join(looks + ["sideways"] * layout.sideways),
        "names": _names(),
        # Translators: The name of the whole game, and of the installed app.
        "title": tr("Solitaire"),
        "language": state.language.tag,
        "ranks": rank_letters(),
        "mode": mode_of(state.game).fields(),
    }


def _names() -> dict[str, str]:
    """What a screen reader calls each part of web/page.html, by its id."""
    return {
        "hud": tr("Score bar"),
        "menu": tr("Menu"),
        "board": tr(
            "Cards. Arrow keys move, Enter picks up and puts down, "
            "and question mark lists the keys."
        ),
        "win": tr("Result"),
        "aid": tr("Memory aid"),
        "side": tr("Review"),
        "controls": tr("Game controls"),
    }
