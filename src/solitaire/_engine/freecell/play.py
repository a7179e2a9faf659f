"""How cards move: which moves are legal, and the position and score after each."""

from solitaire._engine.cards import IS_RED, KING, RANK, SUIT, Card, card_of, fits_home, fits_on
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import CELL, COLUMNS, HOME, move_of, move_parts
from solitaire._engine.freecell.position import FreeCellPosition, top_run
from solitaire._engine.freecell.rules import FREECELL, WIN_BONUS
from solitaire._engine.position import Pile, column_of
from solitaire._text import tr, trn


def score(position: FreeCellPosition) -> int:
    bonus = max(0, WIN_BONUS - position.moves_made) if position.won else 0
    return FREECELL.per_card_home * position.cards_home + bonus


def lifted_with(position: FreeCellPosition, card: Card) -> Pile:
    """The cards that come up with `card`, itself first; none if it cannot be lifted."""
    column = column_of(position, card)
    if column is None:
        return (card,) if card in position.cells else ()
    run = top_run(position.face_up[column])
    return run[run.index(card) :] if card in run else ()


def longest_run(position: FreeCellPosition, onto: Pile) -> int:
    """The most cards that could go there one by one. An empty destination is no help."""
    spaces = position.face_up.count(()) - (not onto)
    return (position.cells.count("") + 1) << spaces


def moves_of(position: FreeCellPosition, card: Card) -> list[Move]:
    """The legal moves of one card: home, to the columns from the left, and to a cell."""
    count = len(lifted_with(position, card))
    targets = [HOME] if count == 1 and fits_home(position.foundations, card) else []
    for name, pile in zip(COLUMNS, position.face_up):
        if (not pile or fits_on(card, pile[-1])) and 0 < count <= longest_run(position, pile):
            targets.append(name)
    if count == 1 and "" in position.cells and card not in position.cells:
        targets.append(CELL)
    return [move_of(card, target) for target in targets]


def legal_moves(position: FreeCellPosition) -> list[Move]:
    cards = [card for card in position.cells if card]
    cards += [card for pile in position.face_up for card in top_run(pile)]
    return [move for card in cards for move in moves_of(position, card)]


def after(position: FreeCellPosition, move: Move) -> FreeCellPosition:
    """The position that `move` leads to. An `IllegalMoveError` says why there is none."""
    card, target = move_parts(move)
    lifted = lifted_with(position, card)
    _check(position, card, lifted, target)
    cells, foundations = list(position.cells), list(position.foundations)
    face_up, source = list(position.face_up), column_of(position, card)
    if source is None:
        cells[cells.index(card)] = ""
    else:
        face_up[source] = face_up[source][: -len(lifted)]
    if target == HOME:
        foundations[SUIT[card]] += 1
    elif target == CELL:
        cells[cells.index("")] = card
    else:
        face_up[COLUMNS.index(target)] += lifted
    made = position.moves_made + 1
    return FreeCellPosition(tuple(cells), tuple(foundations), tuple(face_up), made)


def safe_moves(position: FreeCellPosition) -> list[Move]:
    """Sends home, the lowest first, the cards that no other will ever need to lie on."""
    return _moves_home(position, True)


def finishing_moves(position: FreeCellPosition) -> list[Move] | None:
    moves = _moves_home(position, False)
    is_all = len(moves) == 4 * KING - position.cards_home
    return moves if moves and is_all else None


def _moves_home(position: FreeCellPosition, only_if_safe: bool) -> list[Move]:
    """A card that goes home only ever frees others, so no order of them does better than this."""
    home = list(position.foundations)
    moves: list[Move] = []
    free = {pile[-1]: pile for pile in position.face_up if pile}
    while True:
        wanted = sorted((height + 1, suit) for suit, height in enumerate(home) if height < KING)
        for rank, suit in wanted:
            card = card_of(rank, suit)
            is_free = card in free or card in position.cells
            if is_free and (not only_if_safe or _is_safe(home, card)):
                break
        else:
            return moves
        home[suit] = rank
        moves.append(move_of(card, HOME))
        rest = free.get(card, ())[:-1]
        if rest:
            free[rest[-1]] = rest


def _is_safe(home: list[int], card: Card) -> bool:
    """An ace needs no two to lie on, since it can always go home."""
    other_colour = (home[0], home[3]) if IS_RED[card] else (home[1], home[2])
    return RANK[card] <= max(2, min(other_colour) + 1)


def _check(position: FreeCellPosition, card: Card, lifted: Pile, target: str) -> None:
    if not lifted:
        raise IllegalMoveError(tr("{card} cannot be lifted", card=card))
    if target in COLUMNS:
        _check_column(position, lifted, position.face_up[COLUMNS.index(target)])
    elif len(lifted) > 1:
        raise IllegalMoveError(tr("{card} is covered by {cover}", card=card, cover=lifted[1]))
    elif target == HOME and not fits_home(position.foundations, card):
        raise IllegalMoveError(tr("{card} is not the next card for its foundation", card=card))
    elif target == CELL and card in position.cells:
        raise IllegalMoveError(tr("{card} is in a cell already", card=card))
    elif target == CELL and "" not in position.cells:
        raise IllegalMoveError(tr("no cell is free"))


def _check_column(position: FreeCellPosition, lifted: Pile, pile: Pile) -> None:
    card = lifted[0]
    if card in pile:
        raise IllegalMoveError(tr("{card} is in that column already", card=card))
    if pile and not fits_on(card, pile[-1]):
        raise IllegalMoveError(tr("{card} does not fit on {base}", card=card, base=pile[-1]))
    if len(lifted) > 1 and len(lifted) > (most := longest_run(position, pile)):
        raise IllegalMoveError(
            # Translators: {run} is a number of cards, above {count}.
            trn(
                "the run has {run} cards, but there is room to move only {count}",
                "the run has {run} cards, but there is room to move only {count}",
                most,
                run=len(lifted),
            )
        )
