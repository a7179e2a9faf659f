"""What the coach does during play: hints, noticing a dead end, and working ahead."""

from typing import Any

from solitaire._coach.hints import Hint
from solitaire._coach.wording import value_text
from solitaire._engine.family import Move
from solitaire._engine.game import Game, mode_of, move_count
from solitaire._engine.position import BasePosition
from solitaire._page.commands import picking
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._text import tr


def ask_for_hint(state: State) -> None:
    """The first press gives the best move, and the second those worth weighing beside it."""
    family, requests = page_for(mode_of(state.game)), state.requests
    if state.game.won or requests.is_open("hint", "plan", "way-back"):
        return
    state.hand.put_back()
    if not state.deals.current.labels.get("peeked"):
        state.deals.current.note_hint()
        state.deals.save()
    is_second_press = state.notices.hinted and not state.notices.options
    knows_a_way = "way" in state.deals.current.labels
    if is_second_press and not knows_a_way and family.aids.has_options and requests.has_worker:
        question = {"record": state.game.record(), "hinted": state.notices.hinted}
        requests.ask("hint", question, lambda options: _show_options(state, options))
    else:
        find_hint(state)


def find_hint(state: State) -> None:
    """Once the player has been told of a way to win, the hidden cards are no secret from Hint."""
    attempt = state.deals.current

    def show_way(found: Any) -> None:
        if found and found["verdict"] == "yes":
            attempt.note_way(attempt.game.moves, found["line"])
            state.deals.save_clock()
            find_hint(state)
        elif not found or found["verdict"] != "no" or attempt.has_secrets:
            _find_fair_hint(state, bool(found) and found["verdict"] == "no")
        elif found["last"] is None and found["complete"]:
            state.notices.show_hint(None, tr("This deal could not be won from the start."), False)
        else:
            state.notices.show_hint(None, tr("This can no longer be won."))

    if "way" not in attempt.labels and attempt.has_secrets:
        _find_fair_hint(state)
    elif rest := attempt.rest_of_the_way():
        aids = page_for(mode_of(attempt.game)).aids
        _show_hint(state, rest[0], aids.reason_on_the_way(attempt.game.position, rest))
    else:
        state.requests.ask("plan", {"record": state.game.record()}, show_way)


def _find_fair_hint(state: State, is_lost: bool = False) -> None:
    def show(answer: Any) -> None:
        answer = answer or _simple_hint(state.game).__dict__
        _show_hint(state, answer["move"], answer["reason"])
        if is_lost:
            state.notices.tell(tr("This can no longer be won."), offers_way_back=True)

    state.requests.ask("hint", {"record": state.game.record()}, show)


def _show_hint(state: State, move: Move | None, reason: str) -> None:
    if move:
        name = page_for(mode_of(state.game)).words.move_name(move)
        state.effects.say(tr("Hint: {move}", move=name))
    state.notices.show_hint(move, reason)
    _show_hinted_card(state)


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
            _ask_ahead(state)

    game, mode = state.game, mode_of(state.game)
    if page_for(mode).aids.may_be_stuck(game.position) and not game.won:
        question = {"mode": mode.key, "snapshot": mode.family.snapshot(game.position, 0)}
        state.requests.ask("dead-end", question, notice)


def tell_of_dead_end(state: State) -> None:
    state.notices.show_dead_end(page_for(mode_of(state.game)).words.dead_end())


def work_ahead(state: State, before: BasePosition | None) -> None:
    """The Worker can find the next hint and judge the moves up to each new card, so that Hint and
    the review are ready at once."""
    game, unseen = state.game, page_for(mode_of(state.game)).aids.unseen
    if not move_count(game):
        return
    if not game.won and "way" not in state.deals.current.labels:
        _ask_ahead(state, "hint-ahead")
    is_new = not before or before.rules != game.rules or unseen(before) != unseen(game.position)
    if is_new or game.won:
        _ask_ahead(state)


def _ask_ahead(state: State, kind: str = "ahead") -> None:
    if state.deals.current.has_secrets:  # Or else the solver answers, and nothing is weighed.
        state.requests.send(kind, {"record": state.game.record()})
