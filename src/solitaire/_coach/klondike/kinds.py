"""The kinds of costly decision. Statistics store their keys, so a key never changes."""

from solitaire._coach.kinds import SHARED_KINDS
from solitaire._text import deferred

_OWN = {
    "stopped_early": (
        # Translators: Each pair is a kind of mistake, as a heading, and the advice for it.
        deferred("Stopping early"),
        deferred("Before leaving a deal, go through the stock again and try parting each run."),
    ),
    "passed_card": (
        deferred("Passing a useful card"),
        deferred("Before each draw, ask whether the waste card will ever come up again."),
    ),
    "smaller_pile": (
        deferred("Uncovering the smaller pile"),
        deferred("When two cards can be uncovered, start with the deeper pile."),
    ),
    "took_place": (
        deferred("Using up a place"),
        deferred("Before filling a place, ask which other card will need it."),
    ),
    "covered_card": (
        deferred("Covering a card bound for home"),
        deferred("Build on cards that are far from home, and keep the others free."),
    ),
    "home_too_soon": (
        deferred("Sending a card home too soon"),
        deferred("Keep a card in its column while another card may need to land on it."),
    ),
    "missed_home": (
        # Translators: Not sending it home.
        deferred("Leaving a card out"),
        deferred("Send a card home while you can, unless a column needs it."),
    ),
    "regrouped_stock": (
        deferred("Regrouping the stock badly"),
        deferred("Each card taken shifts those after it, so take the later cards first."),
    ),
    "taken_too_soon": (
        deferred("Taking a card too soon"),
        deferred("A card that will come up again can wait until it has a use."),
    ),
    "needless_build": (
        deferred("Building for no gain"),
        deferred("A move that leads to no hidden card only buries the card that it covers."),
    ),
}
KINDS = dict(SHARED_KINDS, **_OWN)
