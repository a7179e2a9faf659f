"""Scores. They depend on the position and the clock alone, so no moves can farm them."""

from __future__ import annotations

from solitaire._engine.position import DEALT_FACE_DOWN, DEALT_TO_STOCK, Position
from solitaire._engine.rules import Rules, score_percent


def score(position: Position, seconds: int | None = None) -> int:
    """Credits or points. Without `seconds` there is no speed bonus."""
    total = sum(_amounts(position, seconds))
    return (total * score_percent(position.rules, position.draw) + 50) // 100


def breakdown(position: Position, seconds: int | None) -> list[tuple[str, int]]:
    """The named parts of the score, which add up to it."""
    names = ("Stake", "Cards home", "Cards played off the waste", "Cards turned over")
    amounts = _amounts(position, seconds)
    parts = list(zip(names + ("Win", "Speed bonus"), amounts))
    multiplier = score_percent(position.rules, position.draw) / 100
    parts.append(
        (f"Draw {position.draw} × {multiplier:g}", score(position, seconds) - sum(amounts))
    )
    return [part for part in parts if part[1]]


def credits_for(rules: Rules, cards_home: int) -> int:
    """The score of a game that pays for cards home and nothing else."""
    return rules.per_card_home * cards_home - rules.stake


def break_even_cards(rules: Rules) -> int:
    """The fewest cards home that win the stake back."""
    return -(-rules.stake // rules.per_card_home)


def is_profit(credits: int) -> bool:
    return credits > 0


def signed(amount: int) -> str:
    return f"−{-amount:,}" if amount < 0 else f"+{amount:,}" if amount else "0"


def score_text(rules: Rules, amount: int) -> str:
    """A score as people read it; it has a sign where there is a stake to win back."""
    return signed(amount) if rules.stake else f"{amount:,}"


def _amounts(position: Position, seconds: int | None) -> tuple[int, ...]:
    rules, won = position.rules, position.won
    off_the_waste = DEALT_TO_STOCK - len(position.stock) - len(position.waste)
    turned_over = DEALT_FACE_DOWN - sum(map(len, position.face_down))
    return (
        -rules.stake,
        rules.per_card_home * position.cards_home,
        rules.per_waste_card * off_the_waste,
        rules.per_card_turned * turned_over,
        rules.win_bonus if won else 0,
        max(0, rules.speed_bonus - seconds) if won and seconds is not None else 0,
    )
