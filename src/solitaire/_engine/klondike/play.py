"""How cards move: which moves are legal, and the position after each."""

from solitaire._engine.cards import IS_RED, KING, RANK, SUIT, Card, card_of, fits_home, fits_on
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column, to_column, to_home
from solitaire._engine.klondike.position import Position
from solitaire._engine.position import Pile, column_of
from solitaire._text import tr


def can_draw(position: Position) -> bool:
    return bool(position.stock) or (bool(position.waste) and position.turnovers_left != 0)


def fits_column(run: Pile, card: Card) -> bool:
    return fits_on(card, run[-1]) if run else RANK[card] == KING


def is_safe_home(foundations: tuple[int, ...], card: Card) -> bool:
    """Whether no column can need `card` again: whatever might lie on it can go home instead."""
    rank, suit = RANK[card], SUIT[card]
    other_colour = (0, 3) if IS_RED[card] else (1, 2)
    lowest_other = min(foundations[other] for other in other_colour)
    return lowest_other >= rank - 2 and foundations[3 - suit] >= rank - 3


def foundation_tops(position: Position) -> list[Card]:
    return [card_of(height, suit) for suit, height in enumerate(position.foundations) if height]


def lifted_with(position: Position, card: Card) -> Pile:
    """The cards that come up with `card`, itself first; none if it cannot be lifted."""
    column = column_of(position, card)
    if column is not None:
        run = position.face_up[column]
        return run[run.index(card) :]
    if card in position.waste[-1:] or position.foundations[SUIT[card]] == RANK[card]:
        return (card,)
    return ()


def moves_of(position: Position, card: Card) -> list[Move]:
    """The legal moves of one card, the foundation first."""
    lifted = lifted_with(position, card)
    if not lifted:
        return []
    moves = [to_home(card)] if len(lifted) == 1 and fits_home(position.foundations, card) else []
    for column, run in enumerate(position.face_up):
        if fits_column(run, card):
            moves.append(to_column(card, column))
    return moves


def legal_moves(position: Position) -> list[Move]:
    moves = [DRAW] if can_draw(position) else []
    for pile in (position.waste[-1:], foundation_tops(position)) + position.face_up:
        for card in pile:
            moves.extend(moves_of(position, card))
    return moves


def after(position: Position, move: Move) -> Position:
    """The position that `move` leads to. An `IllegalMoveError` says why there is none."""
    if move == DRAW:
        return _after_stock_tap(position)
    card, target = moved_card(move), target_column(move)
    lifted = lifted_with(position, card)
    _check(position, card, lifted, target)

    waste, foundations = position.waste, list(position.foundations)
    face_down, face_up = position.face_down, list(position.face_up)
    source = column_of(position, card)
    if source is not None:
        face_up[source] = face_up[source][: -len(lifted)]
        hidden = face_down[source]
        if hidden and not face_up[source]:
            face_up[source] = hidden[-1:]
            face_down = face_down[:source] + (hidden[:-1],) + face_down[source + 1 :]
    elif card in waste:
        waste = waste[:-1]
    else:
        foundations[SUIT[card]] -= 1

    if target is None:
        foundations[SUIT[card]] += 1
    else:
        face_up[target] += lifted
    return Position(
        position.rules,
        position.draw,
        position.stock,
        waste,
        tuple(foundations),
        face_down,
        tuple(face_up),
        position.pass_number,
    )


def _check(position: Position, card: Card, lifted: Pile, target: int | None) -> None:
    if not lifted:
        raise IllegalMoveError(tr("{card} cannot be lifted", card=card))
    if target is None:
        if len(lifted) > 1:
            raise IllegalMoveError(tr("{card} is covered by {cover}", card=card, cover=lifted[1]))
        if not fits_home(position.foundations, card):
            raise IllegalMoveError(tr("{card} is not the next card for its foundation", card=card))
    elif not fits_column(position.face_up[target], card):
        run = position.face_up[target]
        raise IllegalMoveError(
            tr("{card} does not fit on {base}", card=card, base=run[-1])
            if run
            else tr("only a king fills an empty column")
        )


def _after_stock_tap(position: Position) -> Position:
    stock, waste, pass_number = position.stock, position.waste, position.pass_number
    if stock:
        stock, waste = stock[position.draw :], waste + stock[: position.draw]
    elif can_draw(position):
        stock, waste, pass_number = waste, (), pass_number + 1
    else:
        raise IllegalMoveError(
            tr("no pass is left") if waste else tr("the stock and waste are empty")
        )
    return Position(
        position.rules,
        position.draw,
        stock,
        waste,
        position.foundations,
        position.face_down,
        position.face_up,
        pass_number,
    )
