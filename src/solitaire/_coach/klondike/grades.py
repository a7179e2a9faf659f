"""Grades decisions from the seen cards alone.

The fair player chooses its move in its own worlds. That move and the one played are each followed
by its play up to the next new card, and the two are compared in fresh worlds. Comparing them
in the worlds that chose one of them would make noise look like a cost.
"""

from collections.abc import Callable
from dataclasses import dataclass

from solitaire._coach.findings import Decision, Verdict
from solitaire._coach.klondike.choices import choices_at, is_idle, is_same_choice
from solitaire._coach.klondike.fair import best_step
from solitaire._coach.klondike.stretches import (
    Follower,
    Stretch,
    amount_of,
    end_alike,
    is_sure_win,
    play_out,
    postponed,
    shows_a_card,
    stretch_played,
    value_of,
)
from solitaire._coach.klondike.why_better import why_better
from solitaire._coach.replay import positions_of
from solitaire._coach.task import Task
from solitaire._coach.wording import odds, verdict_on_cost
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position
from solitaire._engine.rules import Rules
from solitaire._text import tr

GRADES = ("inaccuracy", "mistake", "blunder")
# The least cost of each grade, by the game's goal: credits, or a chance to win.
THRESHOLDS = {"cards": (2, 5, 15), "win": (0.02, 0.05, 0.15)}

_WORLDS_A_BATCH = 256
_MOST_BATCHES = 6
_ERRORS_TO_COUNT = 3  # A cost counts only at this many standard errors above nothing.
_ERRORS_TO_SETTLE = 6  # No more worlds are needed for one that is this many.


@dataclass(frozen=True)
class _Loss:
    cost: float
    better_value: float


def grade_game(
    game: Game,
    report: Callable[[Decision], None] | None = None,
    puzzles: bool = True,
    stopped: bool = True,
) -> Task[tuple[Decision, ...]]:
    """The decisions that cost something, in order. Each is passed to `report` as it is found.

    Unless the player has `stopped`, making no further move is not a decision. Without `puzzles`,
    none is marked `clear`, which spares weighing every other move there.
    """
    moves: list[Move | None] = list(game.moves)
    positions = yield from positions_of(KLONDIKE_FAMILY, game)
    follower, decisions = Follower(), []
    step: list[Move] = []
    for index, move in enumerate(moves + ([None] if stopped and not game.won else [])):
        position = positions[index]
        if step and step[0] == move:
            step = step[1:]
            continue
        step = []
        if move and (yield from _risks_nothing(position, move, positions[index + 1])):
            continue
        best = yield from follower.step_at(position)
        if is_same_choice(best[0] if best else None, move):
            step = best[1:] if best[:1] == [move] else []
            continue
        own = stretch_played(positions, game.moves, index)
        decision = yield from _decision(follower, position, index + 1, own, puzzles)
        if decision:
            decisions.append(decision)
            if report:
                report(decision)
    return tuple(decisions)


def grade_try(position: Position, move: Move) -> Task[Verdict]:
    """Raises `IllegalMoveError` for a move that the rules forbid."""
    after(position, move)
    follower = Follower()
    better = yield from follower.stretch_from(position)
    first = better.moves[0] if better.moves else None
    if is_same_choice(first, move):
        return Verdict("best", 0.0, None, tr("That is the best move."), first, "")
    if is_idle(position, move):
        sentence = tr("That costs nothing, but the real choice is still to come.")
        return Verdict("waits", 0.0, None, sentence, first, "")
    tried = yield from follower.stretch_from(position, (move,))
    loss = yield from _loss(position, better, [tried])
    if loss and not (yield from _is_hinted(position, move)):
        grade = grade_of(position.rules, loss.cost)
        sentence = verdict_on_cost(position.rules, grade, loss.cost)
        reason = _why(position, better, tried, loss)[1]
        return Verdict("worse", loss.cost, grade, sentence, first, reason)
    return Verdict("good", 0.0, None, tr("That is about as good as the best move."), first, "")


def grade_of(rules: Rules, cost: float) -> str:
    return GRADES[sum(cost >= least for least in THRESHOLDS[rules.goal][1:])]


def _risks_nothing(position: Position, move: Move, result: Position) -> Task[bool]:
    if shows_a_card(position, move) and not is_idle(position, move):
        return False  # What it showed must play no part in its grade.
    return is_idle(position, move) or (yield from is_sure_win(result))


def _decision(
    follower: Follower, position: Position, at: int, own: Stretch, puzzles: bool
) -> Task[Decision | None]:
    """The move is credited with the better sequel: the fair player's, or the player's `own`."""
    better = yield from follower.stretch_from(position)
    if end_alike(better, own):
        return None
    played = (yield from follower.stretch_from(position, own.moves[:1])) if own.moves else own
    loss = yield from _loss(position, better, [played, own])
    move, instead = (one.moves[0] if one.moves else None for one in (own, better))
    if not loss or (yield from _is_hinted(position, move)):
        return None
    grade = grade_of(position.rules, loss.cost)
    kind, reason = _why(position, better, played, loss)
    clear = False
    if puzzles and grade != GRADES[0] and own.moves and better.moves:
        clear = yield from _stands_alone(follower, position, better, own.moves[0])
    return Decision(at, move, instead, loss.cost, grade, reason, kind, clear, better.moves)


def _is_hinted(position: Position, move: Move | None) -> Task[bool]:
    """A hint thinks longer than a review does, and following it is never marked down."""
    step = yield from best_step(position)
    return is_same_choice(step[0] if step else None, move)


def _why(position: Position, better: Stretch, played: Stretch, loss: _Loss) -> tuple[str, str]:
    found = why_better(position, better, played)
    return found or ("odds", odds(position.rules, loss.better_value, loss.cost))


def _stands_alone(
    follower: Follower, position: Position, better: Stretch, played: Move
) -> Task[bool]:
    if is_idle(position, better.moves[0]):
        return False
    for move in choices_at(position):
        if not any(is_same_choice(move, other) for other in (better.moves[0], played)):
            rival = yield from follower.stretch_from(position, (move,))
            if not (yield from _loss(position, better, [rival])):
                return False
    return True


def _loss(position: Position, better: Stretch, sequels: list[Stretch]) -> Task[_Loss | None]:
    """What the best of a move's `sequels` loses against `better`, if that is clear and matters."""
    if sequels[0].reveal and len(sequels[0].moves) == 1:
        sequels = [sequels[0], postponed(position, sequels[0].reveal, better)]
    if any(end_alike(better, sequel) for sequel in sequels):
        return None
    rules = better.end.rules
    least = THRESHOLDS[rules.goal][0]
    total, leads, squares = 0, [0] * len(sequels), [0] * len(sequels)
    for batch in range(1, _MOST_BATCHES + 1):
        results = yield from play_out([better] + sequels, _WORLDS_A_BATCH, batch)
        total += sum(results[0])
        for index, theirs in enumerate(results[1:]):
            gaps = [ours - other for ours, other in zip(results[0], theirs) if ours != other]
            leads[index] += sum(gaps)
            squares[index] += sum([gap * gap for gap in gaps])
        worlds = batch * _WORLDS_A_BATCH
        lead, square = min(zip(leads, squares))
        error = int(max(0, square - lead * lead // worlds) ** 0.5)  # Of `lead`, which is a sum.
        if amount_of(rules, lead + error, worlds) < least:
            return None
        if lead >= _ERRORS_TO_SETTLE * error:
            break
    cost = amount_of(rules, lead, worlds)
    if cost < least or lead < _ERRORS_TO_COUNT * error:
        return None
    return _Loss(cost, value_of(rules, total, worlds))
