"""A board is the set of modes that share one best score."""

from solitaire._engine.bests import least_sure_score
from solitaire._engine.modes import MODES


def modes_for_page() -> list[dict[str, object]]:
    """All that the host page knows about the games."""
    return [
        {
            "fields": {name: str(value) for name, value in mode.fields().items()},
            "board": mode.leaderboard,
            "signed": bool(mode.rules.stake),
            "least_sure_score": least_sure_score(mode),
        }
        for mode in MODES
    ]
