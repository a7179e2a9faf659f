"""What the engine raises. Every message names its cause in words for a player."""


class SolitaireError(ValueError):
    """The base of every error that this package raises for bad input."""


class UnreadableError(SolitaireError):
    """Input that is not a card, move, deck, deal number or record."""


class IllegalMoveError(SolitaireError):
    """A well-formed move that the rules do not allow now."""


class IllegalPositionError(SolitaireError):
    """Piles that the rules could not have produced."""


def quoted(value: object) -> str:
    """Someone's input for a message: cut short, and with control characters escaped."""
    if isinstance(value, (list, dict)):
        return "a list" if isinstance(value, list) else "an object"
    text = repr(value[:40] if isinstance(value, str) else value)
    return text if len(text) <= 30 else text[:28] + "…"
