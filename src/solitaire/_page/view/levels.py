"""The names of the levels."""

from solitaire._engine.levels import ANY, WINNABLE
from solitaire._text import deferred, tr

_NAMES = {
    # Translators: This and the next five are kinds of deal. The last four share a row.
    ANY: deferred("Any deal"),
    WINNABLE: deferred("Winnable"),
    "easy": deferred("Easy"),
    "medium": deferred("Medium"),
    "hard": deferred("Hard"),
    "expert": deferred("Expert"),
}


def level_name(level: str) -> str:
    return tr(_NAMES[level])
