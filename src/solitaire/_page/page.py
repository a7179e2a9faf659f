"""The page's one entry: an event comes in as JSON, and a scene goes out as JSON."""

import json
from collections.abc import Callable

from solitaire._page.commands import events
from solitaire._page.play.state import opened_state
from solitaire._page.resting import resting_table
from solitaire._page.saved.storage import Read, Storage
from solitaire._page.view.scene import Scene
from solitaire._text import tr

_TOUCHES = ("press", "drag", "release")
_BY_THE_PLAYER = _TOUCHES + ("right-click", "key", "action")
_NO_FRAME_MS = 1000  # A frame that is scrolled out of sight may never be painted.
_TIDY_MS = 1500
_RETRY_MS = 5000
_DATE_MS = 300_000  # A timer for midnight alone would be late after the device had slept.


class Page:
    def __init__(self, read: Read, write: Callable[[str, str], bool], seed: str) -> None:
        self.state = opened_state(Storage(read, write), seed)
        self._scene = Scene()
        self._is_unfinished = False

    def handle(self, event_json: str) -> str:
        """What the player does at the table is answered first, and saved at the next event."""
        event, state = json.loads(event_json), self.state
        state.storage.begin_event()
        state.language.speak()
        if self._is_unfinished:
            self._do_chores()
        events.handle(state, event)
        kind, is_at_the_table = event["type"], not (state.dialog.name or state.review.line)
        self._is_unfinished = is_at_the_table and kind in _BY_THE_PLAYER
        if not self._is_unfinished:
            self._do_chores()
        is_in_passing = kind in ("tick", "painted") or (
            kind == "transfer" and state.transfer.is_unseen
        )
        in_haste = self._is_unfinished and kind in _TOUCHES
        scene = self._scene.changes(state, not is_in_passing, in_haste)
        scene.update(state.effects.take(with_speech=not self._is_unfinished))
        scene["is_unfinished"] = self._is_unfinished
        scene["tick_in"] = _NO_FRAME_MS if self._is_unfinished else self._ms_to_next_tick()
        return json.dumps(scene)

    def resting(self) -> str:
        self.state.storage.begin_event()
        return json.dumps(None if self._is_unfinished else resting_table(self.state))

    def _do_chores(self) -> None:
        self.state.chores.do()
        for problem in self.state.storage.flush():
            self.state.notices.warn(tr(problem))

    def _ms_to_next_tick(self) -> int | None:
        state, line = self.state, self.state.review.line
        waits = (
            state.deals.current.ms_to_next_second if state.game.rules.is_timed else None,
            state.notices.ms_to_change,
            line.ms_to_next_move(state.window.now) if line else None,
            _TIDY_MS if state.deals.needs_tidying else None,
            _RETRY_MS if state.storage.is_failing else None,
            min(_DATE_MS, state.window.ms_to_midnight) if state.window.in_view else None,
        )
        due = [wait for wait in waits if wait is not None]
        return min(due) if due else None
