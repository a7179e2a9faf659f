"""The two games, as data."""

from __future__ import annotations

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.rules import Rules
from solitaire._text import deferred, tr

DRAWS = (1, 3)
DEFAULT_DRAW = 3

VEGAS = Rules(
    name="vegas",
    # Translators: A game's name, as its players know it.
    title=deferred("Vegas"),
    unit="credits",
    goal="cards",
    passes=(1, 3),
    stake=52,
    per_card_home=5,
)
KLONDIKE = Rules(
    name="klondike",
    title=deferred("Klondike"),
    unit="points",
    goal="win",
    passes=(None, None),
    percent=(100, 140),
    per_card_home=20,
    per_waste_card=5,
    per_card_turned=5,
    win_bonus=1000,
    speed_bonus=600,
    one_best_score=True,
)


def checked_draw(draw: object) -> int:
    if not isinstance(draw, int) or not is_whole_number(draw) or draw not in DRAWS:
        # Translators: "draw" is the key in a link.
        raise UnreadableError(tr("the draw must be 1 or 3, not {given}", given=quoted(draw)))
    return draw


def pass_limit(rules: Rules, draw: int) -> int | None:
    return rules.passes[DRAWS.index(draw)]


def score_percent(rules: Rules, draw: int) -> int:
    return rules.percent[DRAWS.index(draw)]


def mode_title(rules: Rules, draw: int) -> str:
    # Translators: {draw} is 1 or 3: the cards turned at a time. In the score bar: 20 letters in
    # all.
    return tr("{game}, Draw {draw}", game=tr(rules.title or rules.name), draw=draw)
