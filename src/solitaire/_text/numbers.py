"""Numbers as people read them."""

from __future__ import annotations


def number(amount: int) -> str:
    return f"−{-amount:,}" if amount < 0 else f"{amount:,}"


def signed(amount: int) -> str:
    return "+" + number(amount) if amount > 0 else number(amount)


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"
