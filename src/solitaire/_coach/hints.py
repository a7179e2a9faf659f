"""A hint, and the reasons that any family may give."""

from dataclasses import dataclass

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.family import Move
from solitaire._text import tr

MAX_EFFORT = 100_000


@dataclass(frozen=True)
class Option:
    """A first move worth weighing. `value` is the credits expected, or else the chance to win."""

    move: Move
    value: float


@dataclass(frozen=True)
class Hint:
    """A move worth making and why; `move` is None when nothing useful is left."""

    move: Move | None
    reason: str
    options: tuple[Option, ...] = ()


def won() -> Hint:
    # Translators: "Home" is on the foundations. Every reason for a hint has two short lines.
    return Hint(None, tr("Every card is home."))


def nothing_useful() -> Hint:
    return Hint(None, tr("No useful move is in sight."))


def uncovers() -> str:
    # Translators: "It" is the hinted move, which is marked on the table.
    return tr("It uncovers a hidden card.")


def checked_effort(effort: object) -> int:
    """The most guesses at the unseen cards for one move. With none, the player goes by rote."""
    if not isinstance(effort, int) or not is_whole_number(effort) or not 0 <= effort <= MAX_EFFORT:
        raise UnreadableError(f"the effort must be 0 to {MAX_EFFORT:,}, not {quoted(effort)}")
    return effort
