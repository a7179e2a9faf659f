"""What the buttons do in dialogs, reviews and puzzles."""

from collections.abc import Callable
from typing import TypeAlias

from solitaire._page.commands import (
    can_i_win,
    daily,
    dealing,
    dialogs,
    languages,
    lines,
    opening,
    puzzles,
    quizzes,
    reviewing,
    settings,
    sharing,
    statistics,
    walk,
)
from solitaire._page.play.state import State

Actions: TypeAlias = dict[str, Callable[..., None]]

_ACTIONS: Actions = {
    "open": dialogs.open_dialog,
    "close": dialogs.close_dialog,
    "back": dialogs.go_back,
    "switch": settings.flip_switch,
    "set-mode": settings.choose_mode,
    "offer-mode": settings.offer_mode,
    "set-level": settings.choose_level,
    "set-look": settings.choose_look,
    "set-language": languages.choose,
    "deal-now": dealing.deal_next,
    "restart": dealing.restart,
    "resume": dealing.resume,
    "play-again": dealing.deal_again,
    "daily": daily.deal_daily,
    "calendar": daily.open_calendar,
    "copy-link": sharing.copy_link,
    "copied": sharing.confirm_copy,
    "not-copied": sharing.admit_no_copy,
    "open-share": sharing.offer_to_share,
    "export": statistics.export,
    "reset": statistics.reset,
    "review": reviewing.review_this_deal,
    "review-previous": reviewing.review_previous_deal,
    "review-past": reviewing.review_past_deal,
    "end-review": dealing.show_the_table,
    "next-deal": reviewing.next_deal,
    "show-game": lines.show_game,
    "unfold": reviewing.unfold,
    "moment": walk.show_moment,
    "next-moment": walk.step_on,
    "previous-moment": walk.step_back,
    "watch": walk.watch,
    "show-answer": quizzes.show_answer,
    "practise": puzzles.practise_lesson,
    "puzzle": puzzles.next_puzzle,
    "can-i-win": can_i_win.offer,
    "find-out": can_i_win.find_out,
    "go-back": can_i_win.go_back,
}
# Each is given the line that is on the table.
_IN_A_LINE: Actions = {
    "line-back": lines.step_back,
    "line-forward": lines.step_forward,
    "line-watch": lambda state, line: line.watch(state.window.now),
    "line-pause": lambda state, line: line.watch(None),
    "play-on": lines.play_on,
}
# Each is given the content of the dialog's text box.
_WITH_TYPING: Actions = {
    "play-number": opening.open_typed,
    "share": sharing.share,
}


def act(state: State, name: str, options: list[str], typed: str) -> None:
    review = state.review
    if name in _WITH_TYPING:
        _WITH_TYPING[name](state, typed)
    elif name not in _IN_A_LINE:
        _ACTIONS[name](state, *options)
    elif review.line and review.subject and not review.is_asking:
        _IN_A_LINE[name](state, review.line)
