"""The two games, as data."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError, quoted

DRAWS = (1, 3)


@dataclass(frozen=True)
class Rules:
    """What sets one game apart: its passes through the stock, and its score.

    Only `name` and `unit` are promised; use `VEGAS` or `KLONDIKE` rather than make your own.
    """

    name: str
    unit: str
    goal: str  # What a solver or hint plays for: the most "cards" home, or a "win".
    passes: tuple[int | None, int | None]  # In Draw 1 and Draw 3; None is unlimited.
    percent: tuple[int, int]  # The score's multiplier in Draw 1 and Draw 3.
    stake: int
    per_card_home: int
    per_waste_card: int
    per_card_turned: int
    win_bonus: int
    speed_bonus: int  # Falls by one for each second played.
    one_best_score: bool  # Whether the multiplier makes the two draws comparable.

    def __repr__(self) -> str:
        return self.name.upper()


VEGAS = Rules(
    name="vegas",
    unit="credits",
    goal="cards",
    passes=(1, 3),
    percent=(100, 100),
    stake=52,
    per_card_home=5,
    per_waste_card=0,
    per_card_turned=0,
    win_bonus=0,
    speed_bonus=0,
    one_best_score=False,
)
KLONDIKE = Rules(
    name="klondike",
    unit="points",
    goal="win",
    passes=(None, None),
    percent=(100, 140),
    stake=0,
    per_card_home=20,
    per_waste_card=5,
    per_card_turned=5,
    win_bonus=1000,
    speed_bonus=600,
    one_best_score=True,
)
GAMES = (VEGAS, KLONDIKE)
DEFAULT_RULES, DEFAULT_DRAW = VEGAS, 3


def rules_named(name: object) -> Rules:
    for rules in GAMES:
        if isinstance(name, str) and name.lower() == rules.name:
            return rules
    names = " or ".join(rules.name for rules in GAMES)
    raise UnreadableError(f"the game must be {names}, not {quoted(name)}")


def checked_draw(draw: object) -> int:
    if not isinstance(draw, int) or not is_whole_number(draw) or draw not in DRAWS:
        raise UnreadableError(f"the draw must be 1 or 3, not {quoted(draw)}")
    return draw


def pass_limit(rules: Rules, draw: int) -> int | None:
    return rules.passes[DRAWS.index(draw)]


def score_percent(rules: Rules, draw: int) -> int:
    return rules.percent[DRAWS.index(draw)]


def game_title(rules: Rules) -> str:
    return rules.name[0].upper() + rules.name[1:]


def mode_name(rules: Rules, draw: int) -> str:
    """As stored: "vegas-3"."""
    return f"{rules.name}-{draw}"


def mode_title(rules: Rules, draw: int) -> str:
    return f"{game_title(rules)}, Draw {draw}"
