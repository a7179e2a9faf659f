"""A hint in plain Python, for when there is no core. It looks at most two moves ahead.

It cannot loop. A move makes *progress* if it completes a run, turns a card over or takes a run off
a card that it does not fit, and only a deal undoes any of that. Between such moves, a column is
emptied only when progress follows at once, filled only for a deal, and every other move joins two
runs of one suit.
"""

from solitaire._coach import hints
from solitaire._coach.hints import Hint
from solitaire._coach.spider.reasons import reason_for
from solitaire._engine.cards import KING, RANK
from solitaire._engine.family import Move
from solitaire._engine.spider.moves import DRAW, move_of, move_parts
from solitaire._engine.spider.play import after, best_move_of, can_deal
from solitaire._engine.spider.position import SpiderPosition, continues_run, fits_on, top_run


def simple_hint(position: SpiderPosition) -> Hint:
    if position.won:
        return hints.won()
    plan = _plan(position)
    return Hint(plan[0], reason_for(position, plan)) if plan else hints.nothing_useful()


def _plan(position: SpiderPosition) -> list[Move]:
    moves = _whole_run_moves(position)
    for move in moves:
        if _is_progress(position, move):
            return [move]
    for move in moves:
        _, source, _ = move_parts(move)
        empties = len(top_run(position.face_up[source])) == len(position.face_up[source])
        if _is_join(position, move) and not (empties and position.stock):
            return [move]
        if empties:
            emptied = after(position, move)
            for use in _whole_run_moves(emptied):
                if _is_progress(emptied, use):
                    return [move, use]
    if can_deal(position):
        return [DRAW]
    return [_filling_move(position), DRAW] if position.stock else _overlap_join(position)


def _whole_run_moves(position: SpiderPosition) -> list[Move]:
    """Each top run's best move: to its own suit first and a space last, and high cards first."""
    ranked = []
    for source, pile in enumerate(position.face_up):
        move = best_move_of(position, top_run(pile)[0], source) if pile else None
        if move:
            card, _, target = move_parts(move)
            onto_space = not position.face_up[target]
            ranked.append((onto_space, not _is_join(position, move), -RANK[card], move))
    return [entry[-1] for entry in sorted(ranked)]


def _is_join(position: SpiderPosition, move: Move) -> bool:
    card, _, target = move_parts(move)
    return bool(position.face_up[target]) and continues_run(card, position.face_up[target][-1])


def _is_progress(position: SpiderPosition, move: Move) -> bool:
    card, source, target = move_parts(move)
    pile = position.face_up[source]
    run = len(top_run(pile))
    if _is_join(position, move) and run + len(top_run(position.face_up[target])) == KING:
        return True
    return (
        not fits_on(card, pile[-run - 1]) if run < len(pile) else bool(position.face_down[source])
    )


def _filling_move(position: SpiderPosition) -> Move:
    """Fills a space from a mixed column if there is one, and else with a single card."""
    space = position.face_up.index(())
    for source, pile in enumerate(position.face_up):
        if len(top_run(pile)) < len(pile):
            return move_of(top_run(pile)[0], source, space)
    source = next(at for at, pile in enumerate(position.face_up) if len(pile) > 1)
    return move_of(position.face_up[source][-1], source, space)


def _overlap_join(position: SpiderPosition) -> list[Move]:
    """Parts a run to make a longer one. Tried last, and only once no deal is left."""
    runs = [top_run(pile) for pile in position.face_up]
    for source, run in enumerate(runs):
        for target, onto in enumerate(runs):
            for left, card in enumerate(run):
                if len(onto) > left > 0 and continues_run(card, onto[-1]):
                    return [move_of(card, source, target)]
    return []
