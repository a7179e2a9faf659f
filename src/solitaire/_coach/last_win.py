"""A lost game stays lost, so the last position that could be won is found by bisection."""

from collections.abc import Callable

from solitaire._coach.findings import LastWin
from solitaire._coach.task import Task

_MOST_UNDECIDED = 4


def last_win_of(moves: int, can_be_won: Callable[[int], Task[bool | None]]) -> Task[LastWin]:
    """In a game of so many `moves`. `can_be_won` is given the number made. It has no `line`."""
    won, lost, made = -1, moves + 1, moves
    undecided: list[int] = []
    while True:
        verdict = yield from can_be_won(made)
        if verdict is None:
            undecided.append(made)
        elif verdict:
            won = made
        else:
            lost = made
        untried = [count for count in range(won + 1, lost) if count not in undecided]
        if not untried or len(undecided) == _MOST_UNDECIDED:
            break
        made = untried[len(untried) // 2]
    if won == moves:
        return LastWin("yes", won, True, ())
    is_lost, last = lost <= moves, None if won < 0 else won
    return LastWin("no" if is_lost else "undecided", last, is_lost and lost == won + 1, ())
