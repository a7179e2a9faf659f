"""Scores. They depend on the position and the clock alone, so no moves can farm them."""

from solitaire._engine.klondike.position import DEALT_FACE_DOWN, DEALT_TO_STOCK, Position
from solitaire._engine.klondike.rules import score_percent
from solitaire._engine.rules import Rules
from solitaire._text import tr, trc
from solitaire._text.numbers import decimal


def score(position: Position, seconds: int | None = None) -> int:
    """Credits or points. Without `seconds` there is no speed bonus."""
    total = sum(_amounts(position, seconds))
    return (total * score_percent(position.rules, position.draw) + 50) // 100


def breakdown(position: Position, seconds: int | None) -> list[tuple[str, int]]:
    """The named parts of the score, which add up to it."""
    amounts = _amounts(position, seconds)
    multiplier = decimal(score_percent(position.rules, position.draw) / 100)
    names = (
        # Translators: This and those below are the rows of a won game's score.
        tr("Stake"),
        tr("Cards home"),
        tr("Cards played off the waste"),
        tr("Cards turned over"),
        trc("part of a score", "Win"),
        tr("Speed bonus"),
        tr("Draw {draw} × {multiplier}", draw=position.draw, multiplier=multiplier),
    )
    parts = zip(names, amounts + (score(position, seconds) - sum(amounts),))
    return [part for part in parts if part[1]]


def break_even_cards(rules: Rules) -> int:
    """The fewest cards home that win the stake back."""
    return -(-rules.stake // rules.per_card_home)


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
