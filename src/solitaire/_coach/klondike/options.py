"""The few first moves worth weighing, with what each is expected to make."""

from collections.abc import Sequence

from solitaire._coach.hints import Option
from solitaire._coach.klondike.choices import choices_at, is_same_choice
from solitaire._coach.klondike.stretches import Follower, play_out, value_of
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW
from solitaire._engine.klondike.play import can_draw
from solitaire._engine.klondike.position import Position

MOST_OPTIONS = 4
_EFFORT = 48  # For the moves that follow each option. It is low, since a player is waiting.
_WORLDS_A_BATCH = 128
_BATCHES = 4
_MOST_STRETCHES = 12  # In one call to the core.


def options_at(position: Position, hinted: Move | None) -> Task[tuple[Option, ...]]:
    """`hinted` is the hint's move, which comes first."""
    if hinted is None:
        return ()
    moves = candidates(position, [hinted])
    totals = yield from totals_after(position, moves, _BATCHES)
    return ranked(position, moves, totals, _BATCHES)


def candidates(position: Position, hinted: Sequence[Move]) -> list[Move]:
    moves: list[Move] = []
    for move in list(hinted) + choices_at(position) + ([DRAW] if can_draw(position) else []):
        if not any(is_same_choice(move, other) for other in moves):
            moves.append(move)
    return moves[:_MOST_STRETCHES]


def totals_after(position: Position, moves: Sequence[Move], batches: int) -> Task[list[int]]:
    """Each move's results, summed over the same worlds."""
    follower, stretches = Follower(_EFFORT), []
    for move in moves:
        stretches.append((yield from follower.stretch_from(position, (move,))))
    totals = [0] * len(moves)
    for batch in range(batches):
        results = yield from play_out(stretches, _WORLDS_A_BATCH, batch)
        totals = [total + sum(more) for total, more in zip(totals, results)]
    return totals


def ranked(
    position: Position, moves: Sequence[Move], totals: Sequence[int], batches: int
) -> tuple[Option, ...]:
    """The first move stays first. It won a longer race, so it is worth at least any rival."""
    order = [0] + sorted(range(1, len(moves)), key=lambda index: (-totals[index], index))
    worlds = batches * _WORLDS_A_BATCH
    totals = [max(totals)] + list(totals[1:])
    return tuple(
        Option(moves[index], value_of(position.rules, totals[index], worlds))
        for index in order[:MOST_OPTIONS]
    )
