"""The last word before a hint gives up: an exhaustive search of the cards seen.

Both players leave out moves that are seldom of use, so neither can say that none is. This search
leaves out nothing that could matter. It is small, because it runs only where a game is stuck.

It finds a shortest line to the best result, so each move of it leaves a shorter one. Hints can
therefore ask again after every move without going round in a circle.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from solitaire._coach.task import PAUSE, Task
from solitaire._engine.cards import KING, RANK, Card, card_of, fits_home
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, to_column, to_home
from solitaire._engine.klondike.play import after, fits_column, foundation_tops, is_safe_home
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.talon import surfacing
from solitaire._engine.position import column_of

MOST_POSITIONS = 3000
_POSITIONS_BETWEEN_PAUSES = 20


@dataclass(frozen=True)
class SureGain:
    """A line's next move, and what the line is sure to bring.

    With no `cards` and no `uncovers`, the search was too large to finish, and the line only plays
    a card that has not moved before. That too leaves less to search.
    """

    move: Move
    cards: int  # How many more will be home.
    uncovers: bool


@dataclass(frozen=True)
class _Line:
    moves: tuple[Move, ...]  # The stock taps are left out.
    end: Position


def sure_gain(position: Position) -> Task[SureGain | None]:
    """None proves that no line brings more home, or uncovers a card that is worth uncovering.

    In a game played for a win, any hidden card is. Otherwise it must cost no card home.
    The stock must have been seen.
    """
    best = _Line((), position)
    level, met = [best], {_key(position, position)}
    fresh: list[_Line] = []
    # The limit applies to whole levels, so a search that keeps within it does so a move later too.
    while level and not (position.rules.goal == "win" and best.end.face_down != position.face_down):
        level = yield from _one_step_longer(position, level, met, bool(fresh))
        fresh = fresh or [line for line in level if _unmoved(line.end) < _unmoved(position)]
        if len(met) > MOST_POSITIONS and fresh:
            return SureGain(_next_move(position, fresh[0].moves), 0, False)
        for line in level:
            if _worth(position, line.end) > _worth(position, best.end):
                best = line
    if not best.moves:
        return None
    cards = max(0, best.end.cards_home - position.cards_home)
    uncovers = best.end.face_down != position.face_down
    return SureGain(_next_move(position, best.moves), cards, uncovers)


def _one_step_longer(
    start: Position, lines: list[_Line], met: set[str], may_give_up: bool
) -> Task[list[_Line]]:
    longer = []
    for number, line in enumerate(lines, 1):
        for moves, end in _steps(start, line.end):
            key = _key(start, end)
            if key not in met:
                met.add(key)
                longer.append(_Line(line.moves + moves, end))
        if may_give_up and len(met) > MOST_POSITIONS:
            break
        if number % _POSITIONS_BETWEEN_PAUSES == 0:
            yield PAUSE
    return longer


def _worth(start: Position, end: Position) -> tuple[int, int]:
    uncovers = int(end.face_down != start.face_down)
    if start.rules.goal == "win":
        return (1, 0) if uncovers else (0, end.cards_home)
    return (end.cards_home, uncovers)


def _next_move(position: Position, moves: tuple[Move, ...]) -> Move:
    """Taps come before the moves that prepare for a waste card, so nothing comes down early."""
    for move in moves:
        card = moved_card(move)
        if card in position.stock or card in position.waste[:-1]:
            return DRAW
        if card in position.waste or card in _bases(position):
            break
    return moves[0]


def _steps(start: Position, position: Position) -> Iterator[tuple[tuple[Move, ...], Position]]:
    """Each way to move one card home, down from home, or from where it was dealt.

    Which of two twins a card lies on never matters, since it can cross over when it has to. And a
    card that is safe at home need never come down.
    """
    columns = _seen_columns(start, position)

    def to_a_column(card: Card) -> list[Move]:
        fitting = [column for column in columns if fits_column(position.face_up[column], card)]
        return [to_column(card, column) for column in fitting[:1]]

    home = position.foundations
    for card in [card_of(height + 1, suit) for suit, height in enumerate(home) if height < KING]:
        column = column_of(position, card)
        if column is not None and column in columns:
            run = position.face_up[column]
            if card == run[-1]:
                yield (to_home(card),), after(position, to_home(card))
                continue
            for move in to_a_column(run[run.index(card) + 1]):
                yield (move, to_home(card)), after(after(position, move), to_home(card))
    spare = [top for top in foundation_tops(position) if not is_safe_home(home, top)]
    for card in _bases(position) + spare:
        if card in spare or column_of(position, card) in columns:
            for move in to_a_column(card):
                yield (move,), after(position, move)
    this_pass = list(position.waste[-1:]) + surfacing(position, False)
    for card in this_pass + [card for card in surfacing(position, True) if card not in this_pass]:
        for move in ([to_home(card)] if fits_home(home, card) else []) + to_a_column(card):
            yield (move,), after(_tapped_to(position, card, card not in this_pass), move)


def _seen_columns(start: Position, position: Position) -> list[int]:
    """A column whose hidden card the line has turned up is out of play: nobody knows that card."""
    return [
        column for column, pile in enumerate(position.face_down) if pile == start.face_down[column]
    ]


def _bases(position: Position) -> list[Card]:
    """The bottom card of each run, but for a king that already has a column to itself."""
    columns = zip(position.face_down, position.face_up)
    return [run[0] for hidden, run in columns if run and (hidden or RANK[run[0]] != KING)]


def _unmoved(position: Position) -> int:
    hidden = sum(map(len, position.face_down))
    return hidden + len(_bases(position)) + len(position.stock) + len(position.waste)


def _tapped_to(position: Position, card: Card, in_next_pass: bool) -> Position:
    talon = position.waste + position.stock
    turned = talon.index(card) + 1
    return Position(
        position.rules,
        position.draw,
        talon[turned:],
        talon[:turned],
        position.foundations,
        position.face_down,
        position.face_up,
        position.pass_number + in_next_pass,
    )


def _key(start: Position, position: Position) -> str:
    """The same for positions that offer the same, whatever the hidden cards are."""
    hidden = [len(pile) for pile in position.face_down]
    seen = [position.face_up[column][:1] for column in _seen_columns(start, position)]
    bases = [run[0] for run in seen if run and RANK[run[0]] != KING]
    talon, turned = position.waste + position.stock, len(position.waste)
    if position.turnovers_left is None and (turned % position.draw == 0 or not position.stock):
        turned = 0  # Taps alone lead from any of these to any other.
    cards = "".join(bases) + " " + "".join(talon)
    return f"{position.foundations} {hidden} {cards} {turned} {position.turnovers_left}"
