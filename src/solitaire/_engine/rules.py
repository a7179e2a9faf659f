"""A game as data, and its scores in words."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._text import trn
from solitaire._text.numbers import number, signed


@dataclass(frozen=True)
class Rules:
    """What sets one game apart: its passes through the stock, and its score.

    Only `name` and `unit` are promised; use `VEGAS`, `KLONDIKE` or `SPIDER`, not your own.
    """

    name: str
    unit: str
    goal: str  # What a solver or hint plays for: the most "cards" home, or a "win".
    passes: tuple[int | None, int | None] = (None, None)  # In Draw 1 and 3; None is unlimited.
    percent: tuple[int, int] = (100, 100)  # The score's multiplier in Draw 1 and Draw 3.
    stake: int = 0
    per_card_home: int = 0
    per_waste_card: int = 0
    per_card_turned: int = 0
    win_bonus: int = 0
    speed_bonus: int = 0  # Falls by one for each second played.
    one_best_score: bool = False  # Whether the multiplier makes the two draws comparable.
    cards_first: bool = False  # Moves cost points, so its games compare by cards home first.
    title: str = ""  # Its name for a player: a deferred message.
    family: str = "klondike"  # Whose table and moves it has.

    def __repr__(self) -> str:
        return self.name.upper()


def is_profit(credits: int) -> bool:
    return credits > 0


def merit(rules: Rules, cards_home: int, score: int) -> tuple[int, int]:
    """Of two games, the better has the greater merit."""
    return (cards_home, score if cards_home else 0) if rules.cards_first else (0, score)


def may_set_a_best(rules: Rules, cards_home: int) -> bool:
    return cards_home > 0 or not rules.cards_first


def score_text(rules: Rules, score: int) -> str:
    """A score as people read it; it has a sign where there is a stake to win back."""
    return signed(score) if rules.stake else number(score)


def score_in_words(rules: Rules, score: int) -> str:
    """A score with its unit: "+3 credits"."""
    return _with_unit(rules, score, score_text(rules, score))


def amount_in_words(rules: Rules, amount: int) -> str:
    """A gain or a cost with its unit, and no plus sign: "5 credits"."""
    return _with_unit(rules, amount, number(amount))


def unit_name(rules: Rules, score: int) -> str:
    """The unit alone, to stand under a score."""
    if rules.unit == "credits":
        # Translators: The unit under the score. The score picks the form. 10 letters.
        return trn("credit", "credits", score)
    return trn("point", "points", score)


def _with_unit(rules: Rules, count: int, amount: str) -> str:
    if rules.unit == "credits":
        # Translators: {amount} is such as "+3" or "5", and picks the form.
        return trn("{amount} credit", "{amount} credits", count, amount=amount)
    return trn("{amount} point", "{amount} points", count, amount=amount)
