"""The exact Finish check: can foundation plays and stock taps alone bring every card home?

A column card is always worth playing, since nothing will be built on it. A waste card is not:
taking it regroups the cards behind it. So only the cards of the talon are searched.
"""

from solitaire._engine.cards import ALL_CARDS, KING, RANK, SUIT, Card, card_of
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, to_home
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.talon import taps_to_reach
from solitaire._engine.position import Pile


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that Finish would play, or None when it is not on offer."""
    if position.won or any(position.face_down):
        return None
    turnovers = position.turnovers_left
    talon = position.waste + position.stock
    return _FinishSearch(position).line(
        list(position.foundations),
        talon,
        len(position.waste),
        len(talon) if turnovers is None else turnovers,  # No card needs more than one.
    )


class _FinishSearch:
    def __init__(self, position: Position) -> None:
        self.draw = position.draw
        self.unlimited = position.turnovers_left is None
        self.cover: dict[Card, Card | None] = {}
        for run in position.face_up:
            for card, cover in zip(run, run[1:] + (None,)):
                self.cover[card] = cover
        # The most turn-overs with which each state has already failed.
        self.failed: dict[tuple[int, ...], int] = {}

    def line(self, home: list[int], talon: Pile, turned: int, turnovers: int) -> list[Move] | None:
        moves = self._play_columns(home)
        if sum(home) == len(ALL_CARDS):
            return moves
        state = tuple(home) + (turned,)
        if self.failed.get(state, -1) >= (0 if self.unlimited else turnovers):
            return None
        for taps, index, used in self._reachable(home, talon, turned, turnovers):
            card, home_after = talon[index], list(home)
            home_after[SUIT[card]] += 1
            rest = self.line(
                home_after, talon[:index] + talon[index + 1 :], index, turnovers - used
            )
            if rest is not None:
                return moves + [DRAW] * taps + [to_home(card)] + rest
        self.failed[state] = turnovers
        return None

    def _play_columns(self, home: list[int]) -> list[Move]:
        moves: list[Move] = []
        played = -1
        while played < len(moves):
            played = len(moves)
            for suit, height in enumerate(home):
                card = card_of(height + 1, suit) if height < KING else None
                if card in self.cover:
                    cover = self.cover[card]
                    if cover is None or home[SUIT[cover]] >= RANK[cover]:
                        home[suit] += 1
                        moves.append(to_home(card))
        return moves

    def _reachable(
        self, home: list[int], talon: Pile, turned: int, turnovers: int
    ) -> list[tuple[int, int, int]]:
        """Each talon card that can go home next, nearest first: taps, index, turn-overs used."""
        found = []
        size = len(talon)
        for suit, height in enumerate(home):
            if height == KING or card_of(height + 1, suit) in self.cover:
                continue
            index = talon.index(card_of(height + 1, suit))
            taps = taps_to_reach(index, size, turned, self.draw)
            if taps is not None:
                found.append((taps, index, 0))
                continue
            taps = taps_to_reach(index, size, 0, self.draw) if turnovers else None
            if taps is not None:
                rest_of_pass = -(-(size - turned) // self.draw)
                found.append((rest_of_pass + 1 + taps, index, 1))
        return sorted(found)
