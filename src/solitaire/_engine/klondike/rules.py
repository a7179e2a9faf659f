"""The two games, as data."""

from dataclasses import dataclass

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.rules import Rules
from solitaire._text import deferred, tr

DRAWS = (1, 3)
DEFAULT_DRAW = 3


@dataclass(frozen=True, kw_only=True, repr=False)
class KlondikeRules(Rules):
    passes: tuple[int | None, int | None]  # In Draw 1 and Draw 3; None is unlimited.
    percent: tuple[int, int]  # The score's multiplier in each.
    per_waste_card: int
    per_card_turned: int
    win_bonus: int
    speed_bonus: int  # Falls by one for each second played.


VEGAS = KlondikeRules(
    name="vegas",
    # Translators: A game's name, as its players know it.
    title=deferred("Vegas"),
    unit="credits",
    goal="cards",
    stake=52,
    per_card_home=5,
    is_timed=False,
    one_best_score=False,
    cards_first=False,
    passes=(1, 3),
    percent=(100, 100),
    per_waste_card=0,
    per_card_turned=0,
    win_bonus=0,
    speed_bonus=0,
)
KLONDIKE = KlondikeRules(
    name="klondike",
    title=deferred("Klondike"),
    unit="points",
    goal="win",
    stake=0,
    per_card_home=20,
    is_timed=True,
    one_best_score=True,
    cards_first=False,
    passes=(None, None),
    percent=(100, 140),
    per_waste_card=5,
    per_card_turned=5,
    win_bonus=1000,
    speed_bonus=600,
)


def checked_rules(rules: Rules) -> KlondikeRules:
    if not isinstance(rules, KlondikeRules):
        raise TypeError(f"the rules must be solitaire.VEGAS or KLONDIKE, not {rules!r}")
    return rules


def checked_draw(draw: object) -> int:
    if not isinstance(draw, int) or not is_whole_number(draw) or draw not in DRAWS:
        # Translators: "draw" is the key in a link.
        raise UnreadableError(tr("the draw must be 1 or 3, not {given}", given=quoted(draw)))
    return draw


def pass_limit(rules: KlondikeRules, draw: int) -> int | None:
    return rules.passes[DRAWS.index(draw)]


def score_percent(rules: KlondikeRules, draw: int) -> int:
    return rules.percent[DRAWS.index(draw)]
