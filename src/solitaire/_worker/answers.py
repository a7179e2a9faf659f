"""How the Worker answers each kind of request, from JSON to JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.fair import fair_game, fair_hint
from solitaire._coach.review import review_game
from solitaire._coach.search import is_dead_end
from solitaire._coach.winnable import winnable_deal
from solitaire._engine.game import Game
from solitaire._engine.modes import mode_with_key

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from solitaire._coach.task import Task

    Report = Callable[[Any], None]  # Sends the page an answer so far.
    Answer = Callable[[Any, Report], Task[Any]]


def _hint(question: Any, report: Report) -> Task[Any]:
    hint = yield from fair_hint(Game.from_record(question["record"]))
    return {"move": hint.move, "reason": hint.reason}


def _dead_end(question: Any, report: Report) -> Task[bool]:
    mode = mode_with_key(question["mode"])
    return is_dead_end(mode.family.unpack(question["snapshot"], mode.rules, mode.variant)[0])


def _winnable(question: Any, report: Report) -> Task[int]:
    mode = mode_with_key(question["mode"])
    return winnable_deal(mode.rules, mode.variant, question["seed"])


def _review(question: Any, report: Report) -> Task[Any]:
    review = yield from review_game(Game.from_record(question["record"]))
    answer = dict(review.__dict__)
    answer["slips"] = [slip.__dict__ for slip in review.slips]
    return answer


def _par(question: Any, report: Report) -> Task[Any]:
    played = yield from fair_game(Game.from_record(dict(question["record"], moves="")))
    return {"cards": played.cards_home}


# The most urgent first, each with whether it uses the solver, which holds one search at a time.
KINDS: tuple[tuple[str, Answer, bool], ...] = (
    ("hint", _hint, False),
    ("deal", _winnable, True),
    ("dead-end", _dead_end, True),
    ("review", _review, True),
    ("par", _par, False),
    ("reserve", _winnable, True),
)
