"""The line or two between the cards and the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import move_count
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import score_in_words
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.view.markup import button, tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def notice(state: State) -> list[Node]:
    notices, line, previous = state.notices, state.analysis.line, state.deals.previous
    shown = [tag("p.warning", notices.warning)] if notices.warning else []
    if line:
        shown.append(tag("p", line.caption))
    elif move_count(state.game) == MAX_MOVES:
        limit = tr("A game holds {most} moves at most. Undo, or deal again.", most=MAX_MOVES)
        shown.append(tag("p", limit))
    elif notices.is_stuck:
        shown.append(tag("p", state.board.family.words.dead_end()))
    elif notices.message:
        shown.append(tag("p", notices.message))
    elif previous:
        shown.append(_last_deal(previous))
    return shown


def _last_deal(previous: Attempt) -> Node:
    game = previous.as_banked()
    score = score_in_words(game.rules, game.score)
    counted = previous.banked and previous.banked["score"] == game.score
    text = (
        tr("Last deal: {score}", score=score) if counted else tr("Practice: {score}", score=score)
    )
    choices = (button(tr("Take back"), "take-back"), button(tr("Review"), "review-previous"))
    return tag("p.choices", tag("span", text), *choices)
