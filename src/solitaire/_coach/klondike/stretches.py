"""Stretches of play, each up to the next new card, and what each is worth in sampled worlds.

Until a card is shown nothing is left to chance, so a stretch is the same wherever the unseen cards
lie. The core is sent seen cards only, and no value here depends on any other.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._coach.klondike.choices import is_idle
from solitaire._coach.klondike.fair import FairPlayer, best_step, hint_effort
from solitaire._coach.klondike.search import ALL_HOME
from solitaire._coach.klondike.wire import move_word, seen_words
from solitaire._coach.task import Task
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column
from solitaire._engine.klondike.play import after, column_of
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.rules import Rules

_EFFORT_DIVISOR = 3  # A review asks at every move, so it thinks less than a hint does.


@dataclass(frozen=True)
class Stretch:
    """Some `moves`, and the position at their `end`, before any new card is shown.

    If the last move shows one, that move is also `reveal`. If the game is over, it has a `result`.
    With neither, the quick policy plays on from `end`.
    """

    moves: tuple[Move, ...]
    end: Position
    reveal: Move | None = None
    result: int | None = None


class Follower:
    """Follows the fair player from a position, and remembers the steps that it chose."""

    def __init__(self, effort: int | None = None) -> None:
        self._effort = effort
        self._steps: dict[str, list[Move]] = {}

    def step_at(self, position: Position) -> Task[list[Move]]:
        key = KLONDIKE_FAMILY.snapshot(position, 0)
        if key not in self._steps:
            self._steps[key] = yield from best_step(position, self._effort_at(position))
        return self._steps[key]

    def stretch_from(self, position: Position, first: Sequence[Move] = ()) -> Task[Stretch]:
        """The `first` moves, and then the fair player's."""
        moves: list[Move] = []
        player: FairPlayer | None = None
        step = first or (yield from self.step_at(position))
        while step:
            # A lone retreat begins a sure gain. Asked afresh, the player would only take it back.
            is_lone = len(step) == 1 and step is not first and step[0] != DRAW
            if is_lone and not player and is_idle(position, step[0]):
                player = FairPlayer(position, self._effort_at(position))
            for move in step:
                moves.append(move)
                if shows_a_card(position, move):
                    return Stretch(tuple(moves), position, move)
                position = after(position, move)
                if player:
                    player.note(move, position)
            if (yield from is_sure_win(position)):
                return Stretch(tuple(moves), position, None, result_of(position.rules, ALL_HOME))
            if player:
                step, _ = yield from player.next_moves()
            else:
                step = yield from self.step_at(position)
        return Stretch(tuple(moves), position, None, result_of(position.rules, position.cards_home))

    def _effort_at(self, position: Position) -> int:
        return self._effort or hint_effort(position.rules, position.draw) // _EFFORT_DIVISOR


def stretch_played(positions: Sequence[Position], moves: Sequence[Move], start: int) -> Stretch:
    """What the player did after `start` moves, up to the next new card or the end of the game."""
    for index in range(start, len(moves)):
        if shows_a_card(positions[index], moves[index]):
            return Stretch(tuple(moves[start : index + 1]), positions[index], moves[index])
    end = positions[-1]
    return Stretch(tuple(moves[start:]), end, None, result_of(end.rules, end.cards_home))


def postponed(position: Position, reveal: Move, other: Stretch) -> Stretch:
    """`reveal` after as much of the `other` stretch as could just as well be played after it.

    The quick policy does not plan, so a move that shows a card at once would otherwise seem to lose
    a plan that it leaves open. Showing the card first is at least as good as this stretch.
    """
    uncovered = None if reveal == DRAW else column_of(position, moved_card(reveal))
    stretch, shown_first = Stretch((reveal,), position, reveal), after(position, reveal)
    for count, move in enumerate(other.moves[:-1] if other.reveal else other.moves, 1):
        if move != DRAW and uncovered is not None and target_column(move) == uncovered:
            break  # Whether that is legal would depend on the card shown.
        try:
            position, shown_first = after(position, move), after(shown_first, move)
            if shows_a_card(position, reveal) and after(position, reveal) == shown_first:
                stretch = Stretch(other.moves[:count] + (reveal,), position, reveal)
        except IllegalMoveError:
            break
    return stretch


def hidden_under(position: Position, move: Move) -> int:
    """How many face-down cards are in the pile that a move uncovers; 0 if it uncovers none."""
    column = None if move == DRAW else column_of(position, moved_card(move))
    if column is None or position.face_up[column][0] != moved_card(move):
        return 0
    return len(position.face_down[column])


def shows_a_card(position: Position, move: Move) -> bool:
    return not stock_is_seen(position) if move == DRAW else hidden_under(position, move) > 0


def is_sure_win(position: Position) -> Task[bool]:
    """True if every card has been seen, and the quick policy wins from here."""
    if any(position.face_down) or not stock_is_seen(position):
        return False
    results = yield from play_out([Stretch((), position)], 1, 0)
    return results[0][0] == result_of(position.rules, ALL_HOME)


def play_out(stretches: Sequence[Stretch], worlds: int, batch: int) -> Task[list[list[int]]]:
    """Each stretch's results in the same worlds, when the quick policy plays on after it.

    The stretches must start from one position. Each `batch` number has worlds of its own, and none
    has those in which the fair player chooses its moves.
    """
    distinct: list[list[int]] = []
    requests = [_words(stretch) if stretch.result is None else [] for stretch in stretches]
    for words in requests:
        if words and words not in distinct:
            distinct.append(words)
    reply: list[int] = []
    if distinct:
        header = [batch, worlds, len(distinct)]
        reply = yield (
            "klondike_play_outs",
            header + [word for words in distinct for word in words],
        )
    results = []
    for stretch, words in zip(stretches, requests):
        if stretch.result is None:
            places = range(distinct.index(words), len(reply), len(distinct))
            results.append([reply[place] for place in places])
        else:
            results.append([stretch.result] * worlds)
    return results


def is_policy_stretch(start: Position, stretch: Stretch) -> Task[bool]:
    """Whether the quick policy would have come to the same point, and shown the same card."""
    if not stretch.reveal:
        return False
    reply = yield ("klondike_stretches_meet", _words(stretch) + _words(Stretch((), start)))
    return reply[0] == 1


def end_alike(one: Stretch, other: Stretch) -> bool:
    """Whether the two are sure to have the same result, whichever columns their runs are in."""
    if one.result is not None or other.result is not None:
        return one.result == other.result
    return _outcome(one) == _outcome(other)


def result_of(rules: Rules, cards_home: int) -> int:
    """What a game is played for: the cards home, or 1 for a win."""
    return cards_home if rules.goal == "cards" else int(cards_home == ALL_HOME)


def amount_of(rules: Rules, total: int, worlds: int) -> float:
    """The mean of differences in result, as credits to two places or as a chance to four."""
    each, places = (rules.per_card_home, 100) if rules.goal == "cards" else (1, 10_000)
    return (2 * each * places * total + worlds) // (2 * worlds) / places


def value_of(rules: Rules, total: int, worlds: int) -> float:
    """The mean of results, as a score in credits or as a chance to win."""
    if rules.goal != "cards":
        return amount_of(rules, total, worlds)
    return (
        (200 * (rules.per_card_home * total - rules.stake * worlds) + worlds) // (2 * worlds) / 100
    )


def _words(stretch: Stretch) -> list[int]:
    return seen_words(stretch.end) + ([1, move_word(stretch.reveal)] if stretch.reveal else [0])


def _outcome(stretch: Stretch) -> tuple[object, ...]:
    end = stretch.end
    columns = sorted(zip(map(len, end.face_down), end.face_up))
    return stretch.reveal, columns, end.waste, end.foundations, end.pass_number
