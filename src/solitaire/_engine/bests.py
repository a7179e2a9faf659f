"""A best score, and what beats it. The site's server and the page's backups share this."""

from dataclasses import dataclass

from solitaire._engine.game import Game
from solitaire._engine.modes import MODES, Mode
from solitaire._engine.records import RECORD_FORMAT
from solitaire._engine.rules import merit

# The modes on one board have the same rules, so any of them stands for it.
LEADERBOARDS = {mode.leaderboard: mode for mode in MODES}


@dataclass(frozen=True)
class Best:
    score: int
    cards_home: int | None = None  # Only where they come first, and not if stored by 1.1.


def beats(board: str, one: Best, other: Best) -> bool:
    if one.cards_home is None or other.cards_home is None or one.cards_home == other.cards_home:
        return one.score > other.score
    rules = LEADERBOARDS[board].rules
    return merit(rules, one.cards_home, one.score) > merit(rules, other.cards_home, other.score)


def best_as_kept(board: str, score: int, cards_home: int | None) -> Best:
    """A bare score that may be of a game with no card home is beaten by any game with one."""
    if cards_home is None:
        least = least_sure_score(LEADERBOARDS[board])
        if least is not None and score < least:
            return Best(score, 0)
    return Best(score, cards_home)


def least_sure_score(mode: Mode) -> int | None:
    """Where cards come first, moves only cost points: so the opening score proves a card home."""
    if not mode.rules.cards_first:
        return None
    return Game.from_record(dict(mode.fields(), format=RECORD_FORMAT, deal=1)).score
