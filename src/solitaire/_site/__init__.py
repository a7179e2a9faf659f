"""The site around the game: the host page, the score API and its store."""

from solitaire._engine.errors import SolitaireError


class SiteError(SolitaireError):
    """A port, folder or file that the site cannot use."""


def cause_of(error: Exception) -> str:
    """What the system said went wrong, as the end of a sentence."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
