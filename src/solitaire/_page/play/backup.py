"""One file with all that a player would miss. Importing merges: in any order, any number of times.

Format 1 had the statistics alone. A file has no checksum, so every value in it is checked.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import SolitaireError, UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.records import MAX_MOVES
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.kept import MOST_PUT_ASIDE
from solitaire._page.play.state import State
from solitaire._page.saved import shapes
from solitaire._page.saved.imported_results import merged_results
from solitaire._page.saved.statistics import CATEGORIES
from solitaire._text import tr

if TYPE_CHECKING:
    from typing import Any

FORMAT = 2
MAX_BYTES = 5_000_000
_KIND = "solitaire statistics"
_MOST_MOVES = 2 * MAX_MOVES  # In all of a file's unfinished deals, which are replayed at once.
_PARTS: dict[str, Any] = {
    "calendar": shapes.CALENDAR,
    "puzzles": shapes.PUZZLES,
    "bests": {str: int},
    "settings": shapes.SETTINGS,
    "reviewed": [str],
    "deals": [shapes.ATTEMPT],
}


def backup_text(state: State) -> str:
    attempts = [state.deals.current] + state.deals.unfinished()
    backup = {
        "kind": _KIND,
        "format": FORMAT,
        "modes_version": CATEGORIES[0].key.version,
        "modes": {one.name: state.statistics.results(one).to_saved() for one in CATEGORIES},
        "calendar": {name: state.calendar.month(name) for name in state.calendar.months()},
        "puzzles": state.puzzles.all(),
        "bests": state.bests.all(),
        "settings": state.settings.stamped(),
        "reviewed": state.statistics.revealed(),
        "deals": [one.to_backup() for one in attempts if one.is_unfinished and not one.fixed],
    }
    return json.dumps(backup) + "\n"


class Backup:
    """A file that has been read and found sound, and what its statistics would add."""

    def __init__(self, text: str, state: State) -> None:
        saved = _parsed(text)
        for name, shape in _PARTS.items():
            if name in saved and not shapes.fits(saved[name], shape):
                # Translators: In this file "it" is the imported file. Quoted words are its keys,
                # and stay English.
                raise UnreadableError(tr('its "{part}" part is damaged', part=name))
        self.results, self.new_deals = merged_results(
            state.statistics, saved["modes"], saved["modes_version"]
        )
        self.calendar, self.puzzles = saved.get("calendar", {}), saved.get("puzzles", {})
        self.bests, self.settings = saved.get("bests", {}), saved.get("settings", {})
        self.reviewed = saved.get("reviewed", [])
        self.attempts = _replayed(saved.get("deals", []))


def _parsed(text: str) -> Any:
    try:
        saved = json.loads(text[text.index("{") :])
    except (ValueError, RuntimeError):
        raise UnreadableError(tr("it is not a whole JSON file"))
    version = saved["format"] if is_whole_number(saved.get("format")) else 0
    if saved.get("kind") != _KIND:
        raise UnreadableError(tr("it is not an export of this game's statistics"))
    results_version = saved.setdefault("modes_version", version)  # Format 1 had none.
    if not is_whole_number(results_version) or results_version < 1:
        version = 0
    elif version > FORMAT or results_version > CATEGORIES[0].key.version:
        raise UnreadableError(tr("it is from a newer version of the game"))
    if version < 1 or not isinstance(saved.get("modes"), dict):
        raise UnreadableError(tr('its "format" or its "modes" are damaged'))
    return saved


def _replayed(deals: list[Any]) -> list[Attempt]:
    if (
        len(deals) > 2 * MOST_PUT_ASIDE
        or sum(deal["record"]["moves"].count(" ") for deal in deals) > _MOST_MOVES
    ):
        raise UnreadableError(tr("its unfinished deals are too many or too long"))
    try:
        return [Attempt.from_backup(Game.from_record(deal["record"]), deal) for deal in deals]
    except SolitaireError as error:
        raise UnreadableError(tr("an unfinished deal is damaged: {fault}", fault=str(error)))
