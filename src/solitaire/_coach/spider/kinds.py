"""The kinds of costly decision. Statistics store their keys, so a key never changes."""

from solitaire._coach.kinds import SHARED_KINDS
from solitaire._text import deferred

_OWN = {
    "stopped_early": (
        deferred("Stopping early"),
        deferred("A new row can open up a table that looks dead, so deal them all."),
    ),
    "dealt_too_soon": (
        # Translators: Dealing a row of cards from Spider's stock.
        deferred("Dealing too soon"),
        deferred("A new row buries everything, so turn over and tidy all that you can first."),
    ),
    "missed_run": (
        deferred("Missing a whole run"),
        deferred("When king to ace of one suit are all in sight, look for a way to gather them."),
    ),
    "lost_space": (
        deferred("Giving up an empty column"),
        deferred("Use an empty column to sort runs, and fill it for good only when you must."),
    ),
    "missed_join": (
        deferred("Leaving suits apart"),
        deferred("Build on a card's own suit where you can, since only such runs move as one."),
    ),
    "left_disorder": (
        deferred("Leaving cards out of order"),
        deferred("Move the highest card first, so that the lower ones can follow it."),
    ),
    "deeper_column": (
        deferred("Digging in the deeper column"),
        deferred("Turn cards where fewest are hidden, so that a column empties sooner."),
    ),
    "fewer_places": (
        deferred("Leaving too little to build on"),
        deferred("Keep many different ranks on top, and put off the moves that can wait."),
    ),
}
KINDS = dict(SHARED_KINDS, **_OWN)
