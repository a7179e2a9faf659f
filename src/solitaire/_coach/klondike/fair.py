"""The fair player: it sends the core the seen cards alone, and follows the steps that come back.

A step is a few moves that make progress together: stock taps, any moves that prepare, and the
move they are for. No sequence of steps repeats a position (core/klondike/player/known.h), so hints
cannot loop as long as a step once begun is finished. That is why a hint looks at the last moves.

Where the core would stop, sure_gain.py has the last word. Its line may start by bringing cards
down, which the core would only send home again, so it keeps the word until a move is made for good.
"""

from dataclasses import dataclass

from solitaire._coach import hints
from solitaire._coach.driver import refusal
from solitaire._coach.hints import Hint, checked_effort
from solitaire._coach.klondike import reasons
from solitaire._coach.klondike.reasons_for_steps import reason_for
from solitaire._coach.klondike.sure_gain import SureGain, sure_gain
from solitaire._coach.klondike.wire import seen_words, word_move
from solitaire._coach.replay import MOVES_BETWEEN_PAUSES
from solitaire._coach.task import PAUSE, Task
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.moves import DRAW
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position, dealt, stock_is_seen
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import Rules

# By goal and draw: a world costs more, the longer its game and the more plans race in it.
_HINT_EFFORT = {("cards", 1): 3072, ("cards", 3): 800, ("win", 1): 160, ("win", 3): 144}
_MOST_PREPARATIONS = 3  # MOST_PULLS in core/klondike/player/known.h


def hint_effort(rules: Rules, draw: int) -> int:
    return _HINT_EFFORT[rules.goal, draw]


def check_goal(position: Position) -> None:
    """The core is not told the goal: it plays for a win just where passes are unlimited."""
    if (position.rules.goal == "win") != (position.turnovers_left is None):
        raise refusal("its player plays for a win with unlimited passes, and else for cards home")


def fair_hint(game: Game | Position, effort: int | None = None) -> Task[Hint]:
    """A bare position has no last moves, so its hint always begins a step."""
    if game.won:
        return hints.won()
    player = yield from _player_at(game, effort)
    moves, gain = yield from player.next_moves()
    if not moves or (isinstance(game, Game) and len(game.moves) == MAX_MOVES):
        return hints.nothing_useful()
    position = player.position
    return Hint(moves[0], reasons.leads_to(position, gain) if gain else reason_for(position, moves))


def fair_game(game: Game, effort: int | None = None) -> Task[Game]:
    game = game.copy()
    player = yield from _player_at(game, effort)
    for _ in range(MAX_MOVES - len(game.moves)):
        moves, _ = yield from player.next_moves()
        if not moves:
            break
        game.play(moves[0])
        player.note(moves[0], KLONDIKE_FAMILY.own(game.position))
    return game


@dataclass(frozen=True)
class _Stage:
    """A position, and the foundations' least heights since the last move that cannot be reversed.

    Cards above those have only just gone home, and a hint does not fetch them straight back.
    """

    position: Position
    settled: tuple[int, ...]


class FairPlayer:
    """Keeps track of the moves since the last progress, which may be a step half made."""

    def __init__(self, position: Position, effort: int) -> None:
        check_goal(position)
        self._effort = effort
        self._start = _Stage(position, position.foundations)
        self._latest = [self._start]
        self._made: list[Move] = []
        self._steps: dict[str, list[Move]] = {}  # The core's answers since a move for good.
        # Since then too: where a card came down or crossed over.
        self._retreats: list[_Stage] = []

    @property
    def position(self) -> Position:
        return self._latest[-1].position

    def note(self, move: Move, position: Position) -> None:
        before = self._latest[-1]
        for_good = _is_for_good(before.position, move, position)
        lows = position.foundations if for_good else before.settled
        now = _Stage(position, tuple(min(pair) for pair in zip(lows, position.foundations)))
        self._latest = self._latest[-_MOST_PREPARATIONS:] + [now]
        if for_good:
            self._steps, self._retreats = {}, []
        elif move != DRAW and position.cards_home <= before.position.cards_home:
            self._retreats.append(before)
        if for_good or _gains_ground(before.position, position):
            self._start, self._made = now, []
        else:
            self._made.append(move)

    def next_moves(self) -> Task[tuple[list[Move], SureGain | None]]:
        """The rest of the core's step, or else the next move towards a sure gain."""
        if not (yield from self._core_has_stopped()):
            moves = yield from self._rest_of_step()
            if moves:
                return moves, None
        gain = yield from sure_gain(self.position)
        return [gain.move] if gain else [], gain

    def _core_has_stopped(self) -> Task[bool]:
        for stage in self._retreats:
            if not (yield from self._best_step(stage)):
                return True
        return False

    def _rest_of_step(self) -> Task[list[Move]]:
        made = self._made
        step = yield from self._best_step(self._start)
        if step[: len(made)] == made:
            return step[len(made) :]
        # The player went their own way, and may since have begun another step. Taps need no
        # memory: they run out, or go round a cycle on which the core's answer stays the same.
        for back in range(1, min(_MOST_PREPARATIONS + 1, len(made))):
            if made[-back] == DRAW:
                break
            step = yield from self._best_step(self._latest[-back - 1])
            if step[:back] == made[-back:]:
                return step[back:]
        return (yield from self._best_step(self._latest[-1]))

    def _best_step(self, stage: _Stage) -> Task[list[Move]]:
        heights, words = stage.position.foundations, seen_words(stage.position)
        request = [self._effort] + list(stage.settled) + words
        key = str(request)
        if key not in self._steps:
            reply = yield ("klondike_step", request)
            if not reply and stage.settled != heights:  # Better to fetch one back than to give up.
                reply = yield ("klondike_step", [self._effort] + list(heights) + words)
            self._steps[key] = [word_move(word) for word in reply]
        return self._steps[key]


def _player_at(game: Game | Position, effort: int | None) -> Task[FairPlayer]:
    effort = hint_effort(game.rules, game.draw) if effort is None else checked_effort(effort)
    if isinstance(game, Position):
        return FairPlayer(game, effort)
    # Replayed rather than undone: a hint follows from the record, and undo's history is limited.
    position = dealt(game.rules, game.draw, game.deck)
    player = FairPlayer(position, effort)
    for number, move in enumerate(game.moves, 1):
        position = after(position, move)
        player.note(move, position)
        if number % MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
    return player


def _is_for_good(before: Position, move: Move, now: Position) -> bool:
    if move == DRAW:
        return not stock_is_seen(before) or now.turnovers_left != before.turnovers_left
    return len(now.waste) < len(before.waste) or now.face_down != before.face_down


def _gains_ground(before: Position, now: Position) -> bool:
    return now.cards_home > before.cards_home or now.face_up.count(()) > before.face_up.count(())
