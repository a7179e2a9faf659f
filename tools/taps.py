"""Plays moves in a browser's page, through its documented hooks."""

from collections.abc import Iterable

from playwright.sync_api import Frame, Page

_CLICK_EACH = "(all) => all.forEach((one) => document.querySelector(one).click())"


def targets_of(moves: str | Iterable[str]) -> list[str]:
    """What a player taps: cards such as "7H", and piles such as "3", "F" or "stock"."""
    moves = moves.split() if isinstance(moves, str) else moves
    return [target for move in moves for target in move.replace("draw", "stock").split("-")]


def selector_of(target: str) -> str:
    if target == "C":
        return "[data-pile='C']:not(:has(.card))"
    return f"[data-{'card' if len(target) == 2 else 'pile'}='{target}']"


def taps_of(moves: str | Iterable[str]) -> list[str]:
    return [selector_of(target) for target in targets_of(moves)]


def click_each(page: Page | Frame, selectors: Iterable[str]) -> None:
    page.evaluate(_CLICK_EACH, list(selectors))


def play(page: Page | Frame, moves: str | Iterable[str]) -> None:
    """Unlike the moves in a link, these make a game that counts."""
    click_each(page, taps_of(moves))
