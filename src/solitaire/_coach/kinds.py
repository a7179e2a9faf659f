"""The kinds of costly decision that any family may have. Each has a name and a rule of thumb."""

from solitaire._text import deferred

SHARED_KINDS = {
    "missed_uncover": (
        deferred("Leaving a card hidden"),
        deferred("A move that uncovers a hidden card nearly always beats one that does not."),
    ),
    "worse_ending": (
        deferred("Misplaying the ending"),
        deferred("When few moves are left, play each line through in your head first."),
    ),
    "odds": (
        deferred("Misjudging the odds"),
        deferred("No simple rule covers these: step through the better line in the review."),
    ),
}
