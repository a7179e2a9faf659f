"""The kinds of losing move. Statistics store their keys, so a key never changes."""

from solitaire._coach.kinds import SHARED_KINDS
from solitaire._text import deferred

_OWN = {
    "stopped_early": (
        deferred("Stopping early"),
        deferred("Nearly every deal can be won. Take some moves back, and try another way."),
    ),
    "filled_cell": (
        deferred("Filling the cells"),
        deferred("Before a card goes to a cell, see how it will come out again."),
    ),
    "lost_space": (
        deferred("Giving up an empty column"),
        deferred("An empty column doubles the run that you can move, so fill it with care."),
    ),
    "home_too_soon": (
        deferred("Sending a card home too soon"),
        deferred("Keep a card in its column while another card may need to land on it."),
    ),
    "took_place": (
        deferred("Using up a place"),
        deferred("Before filling a place, ask which other card will need it."),
    ),
}
KINDS = dict(SHARED_KINDS, **_OWN)
