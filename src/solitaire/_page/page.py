"""The page's one entry: an event comes in as JSON, and a scene goes out as JSON."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.klondike.position import Position
from solitaire._page import coaching, dealing
from solitaire._page.actions import act
from solitaire._page.hand import Spot, spot_at, top_spot
from solitaire._page.piles import COLUMN_PILES, contents, liftable
from solitaire._page.scene import Scene
from solitaire._page.shelf import Shelf
from solitaire._page.table import Table

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Page:
    """Every event has a `type`, and the clocks: `now` (steady), `moment` (wall) and `date`."""

    def __init__(
        self, read: Callable[[str], str], write: Callable[[str, str], bool], seed: str
    ) -> None:
        self.table = Table(Shelf(read, write), seed)
        self._scene = Scene(self.table)
        self._in_view = True
        self._size = (0, 0)
        self._watched: Position | None = None
        self._spread_before: str | None = None

    def handle(self, event_json: str) -> str:
        event, table = json.loads(event_json), self.table
        table.now, table.effects = event["now"], {}
        table.dealer.moment, table.dealer.date = event["moment"], event["date"]
        table.sitting.keep_time(table.now, self._in_view)
        if event["type"] not in ("tick", "answer"):
            self._spread_before, table.spread = table.spread, None
        getattr(self, "_on_" + event["type"])(event)
        table.sitting.keep_time(table.now, self._in_view)
        if table.game.position is not self._watched:
            self._watched = table.game.position
            coaching.watch_for_dead_end(table)
        self._update_warning()
        scene = self._scene.changes(event["type"] != "tick")
        scene.update(self._effects())
        return json.dumps(scene)

    def _on_start(self, event: Any) -> None:
        table = self.table
        table.address, self._in_view = event["address"], event["in_view"]
        self._on_resize(event)
        if event["fragment"]:
            dealing.open_link(table, event["fragment"], True)
        dealing.stock_up(table)

    def _on_resize(self, event: Any) -> None:
        size = (event["width"], event["height"])
        if size != self._size:  # The browser also reports the size that it started with.
            self._size = size
            self.table.resize(*size)

    def _on_link(self, event: Any) -> None:
        dealing.open_link(self.table, event["fragment"], False)

    def _on_press(self, event: Any) -> None:
        self.table.tap(self._spot(event), event.get("at"))

    def _on_hold(self, event: Any) -> None:
        table, pile = self.table, self._spot(event).pile
        if pile and pile in COLUMN_PILES:
            table.spread = pile
            hidden, run = contents(table.shown_game.position, pile)
            if table.layout.is_tight(len(hidden), len(run)):  # Elsewhere it may be a slow tap.
                table.hand.put_back()

    def _on_release(self, event: Any) -> None:
        """Like any event, it closes the column that a long press has spread out."""

    def _on_key(self, event: Any) -> None:
        from solitaire._page.keys import may_repeat, press

        if event["repeats"] and not may_repeat(event["key"]):
            self.table.spread = self._spread_before
            return
        used = press(self.table, event["key"], event["on_a_button"], self._spread_before)
        self.table.effects["used_key"] = used

    def _on_focus(self, event: Any) -> None:
        self.table.cursor = self._spot(event)

    def _on_action(self, event: Any) -> None:
        act(self.table, event["action"], event["typed"])

    def _on_file(self, event: Any) -> None:
        from solitaire._page.dialog_actions import import_statistics

        import_statistics(self.table, event["size"], event["text"])

    def _on_visibility(self, event: Any) -> None:
        self._in_view = event["in_view"]
        if self.table.sitting.ms_to_next_second is not None:
            self.table.dealer.save_clock()

    def _on_tick(self, event: Any) -> None:
        if self.table.study:
            self.table.study.keep_playing(self.table.now)

    def _on_answer(self, event: Any) -> None:
        self.table.errands.deliver(event["kind"], event["ticket"], event["answer"])

    def _on_no_worker(self, event: Any) -> None:
        self.table.errands.give_up()

    def _spot(self, event: Any) -> Spot:
        """The card that the browser names, if it is still there; or else what is at the point."""
        position, pile, card = self.table.game.position, event.get("pile"), event.get("card")
        if pile and card in liftable(position, pile):
            return Spot(pile, card)
        if "x" in event:
            return spot_at(position, self.table.layout, event["x"], event["y"])
        return top_spot(position, pile)

    def _update_warning(self) -> None:
        table = self.table
        if table.shelf.warnings:
            table.warn(" ".join(table.shelf.warnings))
            table.shelf.warnings = []
        elif table.now >= table.warning_ends:
            table.warning = ""

    def _effects(self) -> dict[str, Any]:
        table = self.table
        effects = table.effects
        effects["reports"], table.dealer.reports = table.dealer.reports, []
        effects["requests"], table.errands.outbox = table.errands.outbox, []
        waits = (
            table.sitting.ms_to_next_second if table.game.rules.speed_bonus else None,
            table.warning_ends - table.now if table.warning else None,
            table.study.ms_to_next_move(table.now) if table.study else None,
        )
        due = [wait for wait in waits if wait is not None]
        effects["tick_in"] = min(due) if due else None
        return effects
