"""How cards move: which moves are legal, and the position and score after each."""

from solitaire._engine.cards import KING, RANK, Card
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.position import Pile
from solitaire._engine.spider.moves import DRAW, move_of, move_parts
from solitaire._engine.spider.position import WIDTH, SpiderPosition, fits_on, top_run
from solitaire._engine.spider.rules import CARDS, OPENING_SCORE, PER_RUN
from solitaire._text import tr


def score(position: SpiderPosition) -> int:
    return max(0, OPENING_SCORE - position.moves_made + PER_RUN * len(position.runs))


def can_deal(position: SpiderPosition) -> bool:
    """Every column needs a card first, unless there are too few on the table to go round."""
    on_table = CARDS - len(position.stock) - position.cards_home
    return bool(position.stock) and (all(position.face_up) or on_table < WIDTH)


def lifted_with(position: SpiderPosition, card: Card, column: int) -> Pile:
    """The cards that come up with `card`, itself first; none if it cannot be lifted."""
    run = top_run(position.face_up[column])
    return run[run.index(card) :] if card in run else ()


def targets_of(position: SpiderPosition, card: Card) -> list[int]:
    """The columns that a lifted `card` may go to. Its own is never one: that ends lower."""
    return [at for at, pile in enumerate(position.face_up) if not pile or fits_on(card, pile[-1])]


def best_move_of(position: SpiderPosition, card: Card, column: int) -> Move | None:
    """Where a double-tap sends a run: onto its own suit, else another, else an empty column."""
    lifted = lifted_with(position, card, column)
    targets = targets_of(position, card) if lifted else []
    if len(lifted) == len(position.face_down[column] + position.face_up[column]):
        targets = [at for at in targets if position.face_up[at]]  # It has a column to itself.

    def merit(target: int) -> tuple[int, bool, int]:
        run = top_run(position.face_up[target])
        # Of two runs in its suit the longer; of two in other suits the one that is less to cover.
        if run and run[-1][1] == card[1]:
            return len(run), True, -target
        return 0, bool(run), -WIDTH * len(run) - target

    return move_of(card, column, max(targets, key=merit)) if targets else None


def legal_moves(position: SpiderPosition) -> list[Move]:
    moves = [DRAW] if can_deal(position) else []
    for source, pile in enumerate(position.face_up):
        for card in top_run(pile):
            moves.extend([move_of(card, source, target) for target in targets_of(position, card)])
    return moves


def after(position: SpiderPosition, move: Move) -> SpiderPosition:
    """The position that `move` leads to. An `IllegalMoveError` says why there is none."""
    stock, face_up = position.stock, list(position.face_up)
    if move == DRAW:
        _check_deal(position)
        face_up = [pile + (card,) for pile, card in zip(face_up, stock)]
        stock, changed = stock[WIDTH:], list(range(WIDTH))
    else:
        card, source, target = move_parts(move)
        lifted = lifted_with(position, card, source)
        _check_move(position, card, lifted, source, target)
        face_up[source] = face_up[source][: -len(lifted)]
        face_up[target] += lifted
        changed = [source, target]

    face_down, runs = position.face_down, position.runs
    for column in changed:
        pile, hidden = face_up[column], face_down[column]
        if len(pile) >= KING and RANK[pile[-1]] == 1 and len(top_run(pile)) == KING:
            runs += (pile[-1][1],)
            face_up[column] = pile[:-KING]
        if hidden and not face_up[column]:
            face_up[column] = hidden[-1:]
            face_down = face_down[:column] + (hidden[:-1],) + face_down[column + 1 :]
    moves_made = position.moves_made + 1
    return SpiderPosition(position.suits, stock, face_down, tuple(face_up), runs, moves_made)


def _check_deal(position: SpiderPosition) -> None:
    if not position.stock:
        raise IllegalMoveError(tr("the stock is empty"))
    if not can_deal(position):
        raise IllegalMoveError(tr("every column needs a card before a deal"))


def _check_move(
    position: SpiderPosition, card: Card, lifted: Pile, source: int, target: int
) -> None:
    if card not in position.face_up[source]:
        raise IllegalMoveError(tr("column {column} shows no {card}", column=source + 1, card=card))
    if not lifted:
        raise IllegalMoveError(
            tr("{card} cannot be lifted: the cards on it do not run down in its suit", card=card)
        )
    if source == target:
        raise IllegalMoveError(tr("{card} is in that column already", card=card))
    pile = position.face_up[target]
    if pile and not fits_on(card, pile[-1]):
        raise IllegalMoveError(tr("{card} does not fit on {base}", card=card, base=pile[-1]))
