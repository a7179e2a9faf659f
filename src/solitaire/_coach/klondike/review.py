"""Finds the moves that lowered the best result still reachable, and says which were mistakes.

That result never rises as a game goes on, so its drops are found by bisection. Only proven values
are bisected between. Searches are limited by nodes, not time, so a review is the same everywhere.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._coach.klondike.fair import rate_move
from solitaire._coach.klondike.grades import Decision
from solitaire._coach.klondike.lines import positions_of
from solitaire._coach.klondike.search import ALL_HOME, PAGE_MEGABYTES, Solution, search
from solitaire._coach.klondike.tidy import tidy
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from solitaire._coach.task import Task

NODES_A_SEARCH = 3_000_000
ROUNDS = (50_000, NODES_A_SEARCH, 30_000_000)  # Nodes a search, for a first answer and then more.
_MOST_UNPROVEN = 5  # After so many searches that prove nothing, a review settles for what it has.


@dataclass(frozen=True)
class Slip:
    """A move after which fewer cards could go home than before it."""

    at: int  # Its number, from 1.
    played: Move
    better: Move
    cards_lost: int
    cards: int  # The most that could go home after it.
    mistake: bool  # The cards seen were enough to do better; otherwise it was only unlucky.
    line: tuple[Move, ...]  # The best play instead, starting with `better`.


@dataclass(frozen=True)
class Review:
    """With every card known, `best` could have gone home by `line`, and `reached` did.

    `left` more could still go home at the end, by `rest`. When the review is `complete`, `best` is
    `reached` plus `left` plus each slip's `cards_lost`. Otherwise a search was cut short: the best
    lies between `best` and `at_most`, and there may be other slips.

    All that is hindsight. The `decisions` are judged by the seen cards alone. `skill` and `luck`
    add up to the result, and the `summary` says so in words. `review_game` leaves these four out.

    Spider has no slips, decisions, skill or luck. Instead, `last_win_line` wins after the game's
    first `last_win` moves, and no later win was found; `complete` says that there is none.
    """

    best: int
    at_most: int
    reached: int
    slips: tuple[Slip, ...]
    left: int
    complete: bool
    line: tuple[Move, ...]
    rest: tuple[Move, ...]
    summary: str = ""
    skill: float | None = None
    luck: float | None = None
    decisions: tuple[Decision, ...] = ()
    last_win: int | None = None
    last_win_line: tuple[Move, ...] = ()


def review_in_rounds(
    game: Game, report: Callable[[Review], None] | None = None, rounds: Sequence[int] = ROUNDS
) -> Task[Review]:
    """Searches longer each round until the review is complete. Earlier ones go to `report`."""
    return in_rounds(review_game, game, report, rounds)


def in_rounds(
    review: Callable[[Game, int], Task[Review]],
    game: Game,
    report: Callable[[Review], None] | None,
    rounds: Sequence[int],
) -> Task[Review]:
    found = yield from review(game, rounds[0])
    for nodes in rounds[1:]:
        if found.complete:
            break
        if report:
            report(found)
        found = yield from review(game, nodes)
    return found


def review_game(game: Game, nodes: int = NODES_A_SEARCH) -> Task[Review]:
    moves = game.moves
    positions = yield from positions_of(game)
    reviewer = _Reviewer(positions, moves, nodes)

    end = yield from reviewer.solve(positions[-1], 0, ALL_HOME)
    start = (yield from reviewer.solve(positions[0], 0, ALL_HOME)) if moves else end
    best, line = start.cards, start.moves
    if end.cards > best:
        best, line = end.cards, moves + end.moves
    if min(end.at_most, start.at_most) == end.cards:
        reviewer.proven[len(moves)] = end.cards
    if best == start.at_most:
        reviewer.proven[0] = best

    slips = yield from reviewer.slips(end.cards, start.at_most)
    lost, left = sum(slip.cards_lost for slip in slips), end.cards - game.cards_home
    line = yield from tidy(positions[0], line)
    rest = yield from tidy(positions[-1], end.moves)
    if slips and slips[0].cards + slips[0].cards_lost > best:
        first = slips[0]
        best, line = first.cards + first.cards_lost, moves[: first.at - 1] + first.line
    complete = start.at_most == end.cards + lost and not reviewer.has_doubts
    return Review(best, start.at_most, game.cards_home, tuple(slips), left, complete, line, rest)


class _Reviewer:
    def __init__(self, positions: list[Position], moves: tuple[Move, ...], nodes: int) -> None:
        self._positions, self._moves, self._nodes = positions, moves, nodes
        self.proven: dict[int, int] = {}  # The best result after so many moves.
        self._unproven: set[int] = set()
        self.has_doubts = False  # Whether a slip's verdict rests on a search that was cut short.

    def solve(self, position: Position, at_least: int, at_most: int) -> Task[Solution]:
        def keep_going(visited: int) -> bool:
            return visited < self._nodes

        return search(position, "cards", PAGE_MEGABYTES, keep_going, at_least, at_most)

    def slips(self, least: int, most: int) -> Task[list[Slip]]:
        """Every value lies between `least` and `most`."""
        last = len(self._moves)
        # Where an end is unproven, the nearest values that can be proven stand in for it.
        for end, others in ((0, (last // 2, last // 4)), (last, (last * 7 // 8,))):
            for played in () if end in self.proven else others:
                yield from self._prove(played, least, most)
        points = sorted(self.proven)
        spans, slips = list(zip(points, points[1:])), []
        while spans:
            early, late = spans.pop(0)
            if self.proven[early] == self.proven[late]:
                continue
            if late - early == 1:
                slip = yield from self._slip(late)
                slips += [slip] if slip else []
                continue
            middle = (early + late) // 2
            for played in (middle, (middle + late) // 2, (early + middle + 1) // 2):
                if (yield from self._prove(played, self.proven[late], self.proven[early])):
                    spans = [(early, played), (played, late)] + spans
                    break
        return slips

    def _prove(self, played: int, least: int, most: int) -> Task[bool]:
        tried = played in self.proven or played in self._unproven
        if not tried and len(self._unproven) < _MOST_UNPROVEN:
            found = yield from self.solve(self._positions[played], least + 1, most)
            if max(least, found.cards) == min(most, found.at_most):
                self.proven[played] = max(least, found.cards)
            else:
                self._unproven.add(played)
        return played in self.proven

    def _slip(self, at: int) -> Task[Slip | None]:
        position, played = self._positions[at - 1], self._moves[at - 1]
        before, now = self.proven[at - 1], self.proven[at]
        mistake, line = False, None
        rating = yield from rate_move(position, played)
        if rating.is_mistake and rating.choice:
            # A mistake only if the fair player's choice would really have done better here.
            instead = after(position, rating.choice)
            found = yield from self.solve(instead, now + 1, before)
            mistake = found.cards > now
            self.has_doubts |= max(now, found.cards) < min(before, found.at_most)
            if found.cards == before:
                line = (rating.choice,) + (yield from tidy(instead, found.moves))
        if line is None:
            found = yield from self.solve(position, before, before)
            if found.cards < before:
                return None  # Proven by its neighbours, but with no line to show for it.
            line = yield from tidy(position, found.moves)
        return Slip(at, played, line[0], before - now, now, mistake, line)
