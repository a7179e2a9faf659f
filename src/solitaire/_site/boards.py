"""A board is the set of modes that share one best score."""

from solitaire._engine.modes import MODES, Mode


def board_of(mode: Mode) -> str:
    """The board's name. The database and the host page's storage both hold it."""
    return mode.rules.name if mode.rules.one_best_score else mode.key


def modes_for_page() -> list[dict[str, object]]:
    """All that the host page knows about the games."""
    return [
        {
            "fields": {name: str(value) for name, value in mode.fields().items()},
            "board": board_of(mode),
            "signed": bool(mode.rules.stake),
        }
        for mode in MODES
    ]
