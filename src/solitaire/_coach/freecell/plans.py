"""Hint's plan is a short proven win. It is kept to, since another might lead back again."""

from collections.abc import Sequence
from dataclasses import replace

from solitaire._coach import hints
from solitaire._coach.findings import LastWin
from solitaire._coach.freecell.reasons import reason_for
from solitaire._coach.freecell.search import NODES_A_SEARCH, can_be_won, search
from solitaire._coach.freecell.simple import simple_hint
from solitaire._coach.hints import Hint
from solitaire._coach.last_win import last_win_of
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import within
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.play import safe_moves
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._engine.game import Game, move_count
from solitaire._engine.records import MAX_MOVES
from solitaire._text import tr, trn
from solitaire._text.joining import sentences

_LONGEST_PLAN = 250
_MOST_REMEMBERED = 500
_plans: dict[object, tuple[Move, ...]] = {}  # Each hint of a game asks for the same ones again.


def plan_from(position: FreeCellPosition) -> Task[tuple[Move, ...]]:
    """Nothing, if no win is found. Safe cards go home in it just as the page sends them."""
    key = position.cells, position.face_up
    plan = _plans.get(key)
    if plan is None:
        found = yield from search(position, "win", keep_going=within(NODES_A_SEARCH), tidied=True)
        if len(_plans) > _MOST_REMEMBERED:
            _plans.clear()
        plan = _plans[key] = found.moves if found.winnable else ()
    return plan


def last_win_in(positions: Sequence[FreeCellPosition]) -> Task[LastWin]:
    win = yield from last_win_of(len(positions) - 1, lambda made: can_be_won(positions[made]))
    return (
        win if win.last is None else replace(win, line=(yield from plan_from(positions[win.last])))
    )


def last_win(game: Game) -> Task[LastWin]:
    return (yield from last_win_in((yield from positions_of(FREECELL_FAMILY, game))))


def fair_hint(game: Game | FreeCellPosition, effort: int | None = None) -> Task[Hint]:
    """A bare position has no last moves, so its hint always begins a plan."""
    if game.won:
        return hints.won()
    if isinstance(game, Game):
        positions, moves = (yield from positions_of(FREECELL_FAMILY, game)), game.moves
    else:
        positions, moves = [game], ()
    win = yield from last_win_in(positions)
    if win.verdict == "no":
        return Hint(None, _why_lost(win, len(moves), isinstance(game, Game)))
    if win.verdict == "undecided":
        guess = simple_hint(positions[-1])
        return Hint(guess.move, sentences(tr("The solver cannot tell from here."), guess.reason))
    plan = yield from _rest_of_plan(positions, moves)
    return Hint(plan[0], reason_for(positions[-1], plan))


def fair_game(game: Game, effort: int | None = None) -> Task[Game]:
    game = game.copy()
    plan = yield from _rest_of_plan((yield from positions_of(FREECELL_FAMILY, game)), game.moves)
    for move in plan[: MAX_MOVES - move_count(game)]:
        game.play(move)
    return game


def _rest_of_plan(
    positions: Sequence[FreeCellPosition], moves: tuple[Move, ...]
) -> Task[tuple[Move, ...]]:
    """Of the plans that the last moves follow, the one begun first. It stays so until it ends."""
    first = now = len(moves)
    while first > max(0, now - _LONGEST_PLAN) and _may_be_planned(positions, moves, first - 1):
        first -= 1
    for start in range(first, now + 1):
        plan = yield from plan_from(positions[start])
        if plan[: now - start] == moves[start:]:
            return plan[now - start :]
    return ()


def _may_be_planned(positions: Sequence[FreeCellPosition], moves: Sequence[Move], at: int) -> bool:
    return safe_moves(positions[at])[:1] in ([], [moves[at]])


def _why_lost(win: LastWin, moves: int, has_a_deal: bool) -> str:
    lost = tr("This can no longer be won.")
    if win.last is None:
        is_known = has_a_deal and win.complete
        return tr("This deal could not be won from the start.") if is_known else lost
    when = trn(
        "It could still be won {count} move ago.",
        "It could still be won {count} moves ago.",
        moves - win.last,
    )
    return sentences(lost, when)
