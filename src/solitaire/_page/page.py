"""The page's one entry: an event comes in as JSON, and a scene goes out as JSON."""

import json
from collections.abc import Callable

from solitaire._page.commands import events
from solitaire._page.play.state import opened_state
from solitaire._page.saved.storage import Storage
from solitaire._page.view.scene import Scene
from solitaire._text import tr

_TIDY_MS = 1500
_RETRY_MS = 5000
_DATE_MS = 300_000  # A timer for midnight alone would be late after the device had slept.


class Page:
    def __init__(
        self, read: Callable[[str], str | None], write: Callable[[str, str], bool], seed: str
    ) -> None:
        self.state = opened_state(Storage(read, write), seed)
        self._scene = Scene()

    def handle(self, event_json: str) -> str:
        event, state = json.loads(event_json), self.state
        state.storage.begin_event()
        state.language.speak()
        events.handle(state, event)
        for problem in state.storage.flush():
            state.notices.warn(tr(problem))
        is_in_passing = event["type"] == "tick" or (
            event["type"] == "transfer" and state.transfer.is_unseen
        )
        scene = self._scene.changes(state, not is_in_passing)
        scene.update(state.effects.take())
        scene["tick_in"] = self._ms_to_next_tick()
        return json.dumps(scene)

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
