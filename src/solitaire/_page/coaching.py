"""What the coach does during play: hints, and noticing a dead end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.klondike import snapshots
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._page import speech
from solitaire._page.table import Table

if TYPE_CHECKING:
    from typing import Any

DEAD_END = "No more cards can go home."


def ask_for_hint(table: Table) -> None:
    def show(answer: Any) -> None:
        if answer is None:
            from solitaire._coach.simple import simple_hint

            hint = simple_hint(table.game.position)
            answer = {"move": hint.move, "reason": hint.reason}
        table.hinted = answer["move"]
        if table.hinted:
            table.say("Hint: " + speech.move_name(table.hinted))
        table.tell(answer["reason"])

    if table.game.won or table.errands.is_open("hint"):
        return
    table.hand.put_back()
    if not table.sitting.aided:
        table.sitting.aided = True
        table.dealer.save()
    table.errands.ask("hint", {"record": table.game.record()}, show)


def watch_for_dead_end(table: Table) -> None:
    def notice(is_dead_end: Any) -> None:
        if is_dead_end:
            table.stuck = True
            table.say(DEAD_END)

    game = table.game
    if stock_is_seen(game.position) and not game.won:
        snapshot = snapshots.pack(game.position, 0)
        question = {"game": game.rules.name, "draw": game.draw, "snapshot": snapshot}
        table.errands.ask("dead-end", question, notice)
