"""One file with all that a player would miss. Importing merges: in any order, any number of times.

Format 1 had the statistics alone. A file has no checksum, so every value in it is checked. It is
read in pieces, each of which is laid out as the file is, and holds some of one part.
"""

import json
from collections.abc import Iterator
from typing import Any

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import SolitaireError, UnreadableError
from solitaire._engine.game import new_game
from solitaire._engine.records import read_record
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.kept import MOST_PUT_ASIDE
from solitaire._page.play.state import State
from solitaire._page.saved import shapes
from solitaire._page.saved.statistics import CATEGORIES
from solitaire._text import tr

FORMAT = 2
MAX_BYTES = 20_000_000  # Twice what any browser lets the page store.
_KIND = "solitaire statistics"
_MOST_DEALS = 2 * MOST_PUT_ASIDE
_MOVES_A_STEP = 250
_PARTS: dict[str, Any] = {
    "modes": {str: lambda results: True},  # imported_results.py checks each.
    "calendar": shapes.CALENDAR,
    "puzzles": shapes.PUZZLES,
    "bests": {str: int},
    "bests_cards_home": {str: int},
    "settings": shapes.SETTINGS,
    "reviewed": [str],
    "deals": [shapes.ATTEMPT],
}


def backup_texts(state: State) -> Iterator[tuple[float, str]]:
    """The file bit by bit, each with the share that is done."""
    attempts = [state.deals.current] + state.deals.unfinished()
    small_parts = {
        "kind": _KIND,
        "format": FORMAT,
        "modes_version": CATEGORIES[0].key.version,
        "puzzles": state.puzzles.all(),
        "bests": state.bests.all(),
        "bests_cards_home": state.bests.cards_home(),
        "settings": state.settings.stamped(),
        "reviewed": state.statistics.fixed_deals(),
        "deals": [one.to_backup() for one in attempts if one.is_under_way][:_MOST_DEALS],
    }
    yield 0, json.dumps(small_parts)[:-1] + ', "modes": {'
    months = state.calendar.months()
    count = len(CATEGORIES) + len(months)
    for at, category in enumerate(CATEGORIES):
        yield at / count, _member(at, category.name, state.statistics.results(category).to_saved())
    yield len(CATEGORIES) / count, '}, "calendar": {'
    for at, name in enumerate(months):
        yield (len(CATEGORIES) + at) / count, _member(at, name, state.calendar.month(name))
    yield 1, "}}\n"


def _member(at: int, name: str, value: object) -> str:
    return "".join((", " if at else "", json.dumps(name), ": ", json.dumps(value)))


def results_version_in(head: Any) -> int:
    """`head` is the file with its parts emptied, or None if it is no JSON object."""
    if not isinstance(head, dict):
        raise UnreadableError(tr("it is not a whole JSON file"))
    version = head["format"] if is_whole_number(head.get("format")) else 0
    if head.get("kind") != _KIND:
        raise UnreadableError(tr("it is not an export of this game's statistics"))
    results_version: Any = head.get("modes_version", version)  # Format 1 had none.
    if not is_whole_number(results_version) or results_version < 1:
        version = 0
    elif version > FORMAT or results_version > CATEGORIES[0].key.version:
        raise UnreadableError(tr("it is from a newer version of the game"))
    if version < 1 or not isinstance(head.get("modes"), dict):
        raise UnreadableError(tr('its "format" or its "modes" are damaged'))
    check_shapes(head)
    return int(results_version)


def check_shapes(piece: Any) -> None:
    for name, shape in _PARTS.items():
        if name in piece and not shapes.fits(piece[name], shape):
            # Translators: In this file "it" is the imported file. Quoted words are its keys,
            # and stay English.
            raise UnreadableError(tr('its "{part}" part is damaged', part=name))


def replay(deals: list[Any], attempts: list[Attempt]) -> Iterator[None]:
    """Adds the file's unfinished deals to `attempts`, pausing every so many moves."""
    if len(deals) > _MOST_DEALS:
        raise UnreadableError(tr("it has more than {most} unfinished deals", most=_MOST_DEALS))
    for saved in deals:
        try:
            fields = read_record(saved["record"])
            game = new_game(fields.mode, fields.deal, fields.deck)
            for number, move in enumerate(fields.moves, 1):
                game.play(move)
                if number % _MOVES_A_STEP == 0:
                    yield None
        except SolitaireError as error:
            raise UnreadableError(tr("an unfinished deal is damaged: {fault}", fault=str(error)))
        attempts.append(Attempt.from_backup(game, saved))
