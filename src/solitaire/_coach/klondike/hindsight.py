"""Finds the moves that lowered the best result still reachable, with every card known.

That result never rises as a game goes on, so its drops are found by bisection. Only proven values
are bisected between.
"""

from solitaire._coach.findings import Review, Slip
from solitaire._coach.klondike.search import ALL_HOME, search, tidy
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import Solution, within
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.position import Position

_MOST_UNPROVEN = 5  # After so many searches that prove nothing, a review settles for what it has.


def hindsight(game: Game, nodes: int) -> Task[Review]:
    moves = game.moves
    positions = yield from positions_of(KLONDIKE_FAMILY, game)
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
    complete = start.at_most == end.cards + lost
    return Review(best, start.at_most, game.cards_home, tuple(slips), left, complete, line, rest)


class _Reviewer:
    def __init__(self, positions: list[Position], moves: tuple[Move, ...], nodes: int) -> None:
        self._positions, self._moves, self._nodes = positions, moves, nodes
        self.proven: dict[int, int] = {}  # The best result after so many moves.
        self._unproven: set[int] = set()

    def solve(self, position: Position, at_least: int, at_most: int) -> Task[Solution]:
        limit = within(self._nodes)
        return search(position, "cards", keep_going=limit, at_least=at_least, at_most=at_most)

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
        found = yield from self.solve(position, before, before)
        if found.cards < before:
            return None  # Proven by its neighbours, but with no line to show for it.
        line = yield from tidy(position, found.moves)
        return Slip(at, played, line[0], before - now, now, False, line)
