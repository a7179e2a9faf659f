"""The fair player: it sends the core the seen cards alone, and follows the plans that come back.

A plan is the moves up to the next new card. Plans that are finished cannot loop
(core/spider/planner.h), so a hint first looks for a plan that the last moves have begun.
"""

from collections.abc import Sequence

from solitaire._coach import hints
from solitaire._coach.hints import Hint, checked_effort
from solitaire._coach.replay import positions_of
from solitaire._coach.spider.reasons import reason_for
from solitaire._coach.spider.wire import move_word, seen_words, word_move
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.game import Game, move_count
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition

HINT_EFFORT = 52
_LONGEST_PLAN = 40  # LONGEST_PLAN in core/spider/planner.h


def fair_hint(game: Game | SpiderPosition, effort: int | None = None) -> Task[Hint]:
    """A bare position has no last moves, so its hint always begins a plan."""
    if game.won:
        return hints.won()
    if isinstance(game, Game):
        positions, moves = (yield from positions_of(SPIDER_FAMILY, game)), game.moves
    else:
        positions, moves = [game], ()
    plan = yield from rest_of_plan(positions, moves, effort)
    return Hint(plan[0], reason_for(positions[-1], plan)) if plan else hints.nothing_useful()


def fair_game(game: Game, effort: int | None = None) -> Task[Game]:
    game = game.copy()
    positions = yield from positions_of(SPIDER_FAMILY, game)
    while not game.won:
        plan = yield from rest_of_plan(positions, game.moves, effort)
        if not plan:
            break
        for move in plan[: MAX_MOVES - move_count(game)]:
            game.play(move)
            positions.append(SPIDER_FAMILY.own(game.position))
    return game


def rest_of_plan(
    positions: Sequence[SpiderPosition], moves: Sequence[Move], effort: int | None
) -> Task[list[Move]]:
    """Of the plans that the last moves follow, the one begun first. It stays so until it ends."""
    worlds = HINT_EFFORT if effort is None else checked_effort(effort)
    now = len(moves)
    if now == MAX_MOVES:
        return []
    first = now
    while first > max(0, now + 1 - _LONGEST_PLAN) and _same_seen(
        positions[first - 1], positions[now]
    ):
        first -= 1
    for start in range(first, now + 1):
        made = [move_word(move) for move in moves[start:]]
        # Naming the first move may save a race. At `first` the Worker has the whole reply already.
        begun = [1, made[0]] if first < start < now else [0]
        plan = yield ("spider_plan", [worlds] + seen_words(positions[start]) + begun)
        if len(plan) > len(made) and plan[: len(made)] == made:
            return [word_move(word) for word in plan[len(made) :]]
    return []


def _same_seen(earlier: SpiderPosition, later: SpiderPosition) -> bool:
    return len(earlier.stock) == len(later.stock) and earlier.face_down == later.face_down
