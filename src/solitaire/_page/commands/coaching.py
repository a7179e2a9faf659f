"""What the coach does during play: hints, and noticing a dead end."""

from typing import Any

from solitaire._coach.hints import Hint
from solitaire._coach.wording import value_text
from solitaire._engine.game import Game, mode_of
from solitaire._page.commands import picking
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._text import tr


def ask_for_hint(state: State) -> None:
    """The first press gives the best move, and the second those worth weighing beside it."""
    family, requests = page_for(mode_of(state.game)), state.requests
    if state.game.won or requests.is_open("hint"):
        return
    state.hand.put_back()
    if not state.deals.current.labels.get("peeked"):
        state.deals.current.note_hint()
        state.deals.save()
    is_second_press = state.notices.hinted and not state.notices.options
    if is_second_press and family.aids.has_options and requests.has_worker:
        question = {"record": state.game.record(), "hinted": state.notices.hinted}
        requests.ask("hint", question, lambda options: _show_options(state, options))
    else:
        find_hint(state)


def find_hint(state: State) -> None:
    def show(answer: Any) -> None:
        if answer is None:
            answer = _simple_hint(state.game).__dict__
        move = answer["move"]
        if move:
            state.effects.say(tr("Hint: {move}", move=family.words.move_name(move)))
        state.notices.show_hint(move, answer["reason"])
        _show_hinted_card(state)

    family = page_for(mode_of(state.game))
    state.requests.ask("hint", {"record": state.game.record()}, show)


def _simple_hint(game: Game) -> Hint:
    from solitaire._coach.families import coach_for  # The page loads it only if there is no Worker.

    return coach_for(game.rules).simple_hint(game.position)


def mark_option(state: State, move: str) -> None:
    if move in [option[0] for option in state.notices.options]:
        state.notices.mark(move)
        _show_hinted_card(state)


def _show_hinted_card(state: State) -> None:
    """Unless the player has turned to something else while the coach was thinking."""
    move, board = state.notices.hinted, state.board
    if move and not state.review.line and not state.hand.held:
        source = board.family.piles.source(board.position, move)
        if board.can_lift(source):
            picking.show_card(state, source)


def _show_options(state: State, options: Any) -> None:
    if options:
        state.notices.show_options([(option["move"], option["value"]) for option in options])
        name = state.board.family.words.move_name
        for option in options:
            state.effects.say(
                # Translators: Read aloud. {value} is such as "+12" or "43%".
                tr(
                    "{move}, expected {value}",
                    move=name(option["move"]),
                    value=value_text(state.game.rules, option["value"]),
                )
            )


def watch_for_dead_end(state: State) -> None:
    def notice(is_dead_end: Any) -> None:
        if is_dead_end:
            tell_of_dead_end(state)

    game, mode = state.game, mode_of(state.game)
    if page_for(mode).aids.may_be_stuck(game.position) and not game.won:
        question = {"mode": mode.key, "snapshot": mode.family.snapshot(game.position, 0)}
        state.requests.ask("dead-end", question, notice)


def tell_of_dead_end(state: State) -> None:
    state.notices.show_dead_end(page_for(mode_of(state.game)).words.dead_end())
