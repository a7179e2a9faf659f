"""A game as data, and its scores in words."""

from dataclasses import dataclass

from solitaire._text import trn
from solitaire._text.numbers import number, signed


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What sets one game apart. Only `name` and `unit` are promised; do not make your own."""

    name: str
    title: str  # Its name for a player: a deferred message.
    unit: str  # Of its score: "credits" or "points".
    goal: str  # What a solver or hint plays for: the most "cards" home, or a "win".
    stake: int  # What a deal costs; 0 where there is no such thing as a profit.
    per_card_home: int
    is_timed: bool  # Whether the clock bears on the score.
    one_best_score: bool  # Whether its variants' scores can be compared.
    cards_first: bool  # Moves cost points, so games compare by cards home first.

    def __repr__(self) -> str:
        return self.name.upper()


def credits_for(rules: Rules, cards_home: int) -> int:
    """The score of a game that pays for cards home and nothing else."""
    return rules.per_card_home * cards_home - rules.stake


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
