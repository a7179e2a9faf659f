"""A board is the set of modes that share one best score."""

from solitaire._engine.klondike.rules import DRAWS, mode_title
from solitaire._engine.modes import GAMES
from solitaire._engine.rules import Rules


def board_of(rules: Rules, draw: int) -> str:
    """The board's name. The database and the host page's storage both hold it."""
    return rules.name if rules.one_best_score else f"{rules.name}-{draw}"


def modes_for_page() -> list[dict[str, object]]:
    """All that the host page knows about the games."""
    return [
        {
            "game": rules.name,
            "draw": draw,
            "board": board_of(rules, draw),
            "title": rules.title if rules.one_best_score else mode_title(rules, draw),
            "signed": bool(rules.stake),
        }
        for rules in GAMES
        for draw in DRAWS
    ]
