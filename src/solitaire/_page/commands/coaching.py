"""What the coach does during play: hints, and noticing a dead end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import mode_of
from solitaire._page.families import family_of
from solitaire._page.play.state import State
from solitaire._text import tr

if TYPE_CHECKING:
    from typing import Any


def ask_for_hint(state: State) -> None:
    def show(answer: Any) -> None:
        family = state.board.family
        if answer is None:
            answer = family.aids.simple_hint(state.game).__dict__
        if answer["move"]:
            state.effects.say(tr("Hint: {move}", move=family.words.move_name(answer["move"])))
        state.notices.show_hint(answer["move"], answer["reason"])

    if state.game.won or state.requests.is_open("hint"):
        return
    state.hand.put_back()
    if not state.deals.current.aided:
        state.deals.current.note_aid()
        state.deals.save()
    state.requests.ask("hint", {"record": state.game.record()}, show)


def watch_for_dead_end(state: State) -> None:
    def notice(is_dead_end: Any) -> None:
        if is_dead_end:
            state.notices.show_dead_end(family.words.dead_end())

    game, mode = state.game, mode_of(state.game)
    family = family_of(mode)
    if family.aids.may_be_stuck(game.position) and not game.won:
        question = {"mode": mode.key, "snapshot": mode.family.pack(game.position, 0)}
        state.requests.ask("dead-end", question, notice)
