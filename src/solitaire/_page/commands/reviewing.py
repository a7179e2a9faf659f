"""Opening a review, and stepping through its lines on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import Game, mode_of
from solitaire._page.commands import dealing
from solitaire._page.play.analysis import Line
from solitaire._page.play.state import State
from solitaire._page.saved.entries import game_of
from solitaire._page.saved.statistics import category_named
from solitaire._text import tr, trn

if TYPE_CHECKING:
    from typing import Any

_REQUESTS = ("review", "par")


def review_this_deal(state: State) -> None:
    """The deal that is shown: with a review's line on the table, that is the one reviewed."""
    if state.analysis.line:
        leave_line(state, state.analysis.line)
    else:
        _begin(state, state.deals.current.as_banked())


def review_previous_deal(state: State) -> None:
    if state.deals.previous and state.deals.previous.game.moves:
        _begin(state, state.deals.previous.as_banked())


def review_past_deal(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    attempt = state.deals.attempt_named(f"{category.mode.key}:{cards}")
    entry = state.statistics.results(category).entry_for(cards)
    if attempt and attempt.is_unfinished and not attempt.fixed:
        _begin(state, attempt.as_banked())
    elif entry:
        _begin(state, game_of(category.mode, entry.deal, entry.moves))


def end_review(state: State) -> None:
    state.analysis.begin(None)
    for kind in _REQUESTS:
        state.requests.cancel(kind)


def show_line(state: State, finding: str) -> None:
    """`finding` is a slip's number in the list, "left" or "best"."""
    game, review = state.analysis.game, state.analysis.answers.get("review")
    if not game or not review:
        return
    if finding == "best":
        line = Line(game, 0, review["line"], "")
        line.watch(state.window.now)
    elif finding == "left":
        opening = trn(
            "You stopped here. {count} more could still have gone home.",
            "You stopped here. {count} more could still have gone home.",
            review["left"],
        )
        line = Line(game, len(game.moves), review["rest"], opening)
    else:
        slip, describe = review["slips"][int(finding)], mode_of(game).family.describe
        opening = tr(
            "You chose: {played}. Better: {better}.",
            played=describe(slip["played"]),
            better=describe(slip["better"]),
        )
        line = Line(game, slip["at"] - 1, slip["line"], opening)
    state.analysis.show(line)
    state.dialog.close()
    state.effects.say(line.caption)


def step_forward(state: State, line: Line) -> None:
    line.watch(None)
    if line.next_move:
        state.effects.say(state.board.family.words.move_name(line.next_move))
        line.forward()


def step_back(state: State, line: Line) -> None:
    line.watch(None)
    line.back()
    state.effects.say(line.caption)


def leave_line(state: State, line: Line) -> None:
    state.analysis.show(None)
    state.dialog.open("review")


def play_on(state: State, line: Line) -> None:
    if not line.game.won:
        end_review(state)
        dealing.play_practice(state, line.game)
        state.notices.tell(tr("Practice from here. It counts for no score."))


def _begin(state: State, game: Game) -> None:
    state.deals.fix_result(game)
    state.hand.put_back()
    state.analysis.begin(game)
    state.dialog.open("review")

    def ask(kind: str) -> None:
        def keep(answer: Any) -> None:
            state.analysis.keep(kind, answer)
            if len(state.analysis.answers) == len(_REQUESTS):
                state.effects.say(tr("The review is ready"))

        state.requests.ask(kind, {"record": game.record()}, keep)

    for kind in _REQUESTS:
        ask(kind)
