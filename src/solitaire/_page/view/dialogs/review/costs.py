"""The title of a finding: what a move cost. With no move's `number`, it is stopping that did."""

from solitaire._text import tr, trn


def in_credits(number: int | None, credits: int) -> str:
    if number is None:
        return trn("Stopping cost {count} credit", "Stopping cost {count} credits", credits)
    return trn(
        "Move {number} cost {count} credit",
        "Move {number} cost {count} credits",
        credits,
        number=number,
    )


def in_cards(number: int | None, cards: int) -> str:
    if number is None:
        return trn("Stopping cost {count} card", "Stopping cost {count} cards", cards)
    return trn(
        "Move {number} cost {count} card", "Move {number} cost {count} cards", cards, number=number
    )


def in_chance(number: int | None, percent: str) -> str:
    if number is None:
        # Translators: Of the chance to win.
        return tr("Stopping cost {percent}", percent=percent)
    return tr("Move {number} cost {percent}", number=number, percent=percent)


def the_win(number: int | None) -> str:
    if number is None:
        return tr("Stopping cost the win")
    return tr("Move {number} cost the win", number=number)
