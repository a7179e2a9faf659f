"""The simple hint: the first of a ranked list of ideas that applies, from seen cards only.

It cannot loop. Each move it offers either can never be taken back by a later hint (a card turned
over or off the waste), or sends a card home, or is a step of a plan that ends in one of those and
outranks the moves that would undo it. A stock tap heads for a card that will then be played.
Where the ideas would only send a few more cards home and then stop, sure_gain.py takes over.
"""

from solitaire._coach import hints
from solitaire._coach.driver import run_task
from solitaire._coach.hints import Hint
from solitaire._coach.klondike import reasons
from solitaire._coach.klondike.sure_gain import sure_gain
from solitaire._engine.cards import KING, RANK, Card, fits_home, fits_on
from solitaire._engine.family import Move
from solitaire._engine.klondike.finish import finishing_moves
from solitaire._engine.klondike.moves import DRAW, to_column, to_home
from solitaire._engine.klondike.play import (
    after,
    can_draw,
    fits_column,
    foundation_tops,
    is_safe_home,
)
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.talon import surfacing

_LONGEST_PLAN = 3


def simple_hint(position: Position) -> Hint:
    if position.won:
        return hints.won()
    hint = first_idea(position)
    if hint and not _runs_out(position, hint):
        return hint
    gain = run_task(sure_gain(position), lambda _export, _words: [])  # It never asks the core.
    return Hint(gain.move, reasons.leads_to(position, gain)) if gain else hints.nothing_useful()


def first_idea(position: Position) -> Hint | None:
    for idea in _IDEAS:
        hint = idea(position)
        if hint:
            return hint
    return None


def _runs_out(position: Position, hint: Hint | None) -> bool:
    """Whether the ideas would stop without winning, tapping the stock or playing a new card."""
    unplayed = position.face_down, position.waste
    while hint and hint.move:
        if hint.move == DRAW or hint.reason == reasons.finishes():
            return False
        position = after(position, hint.move)
        if position.won or (position.face_down, position.waste) != unplayed:
            return False
        hint = first_idea(position)
    return True


def _finish(position: Position) -> Hint | None:
    moves = finishing_moves(position) if stock_is_seen(position) else None
    return Hint(moves[0], reasons.finishes()) if moves else None


def _send_safe_card_home(position: Position) -> Hint | None:
    for card in _tops(position):
        if fits_home(position.foundations, card) and is_safe_home(position.foundations, card):
            return Hint(to_home(card), reasons.safe_home(card))
    return None


def _uncover(position: Position) -> Hint | None:
    """The shortest plan that turns a card over; of those, the one on the deepest pile."""
    blockers = _blockers(position)
    for card in blockers:
        column = _place_for(position, card)
        if column is not None:
            return Hint(to_column(card, column), hints.uncovers())
        if (card,) in position.face_up and fits_home(position.foundations, card):
            return Hint(to_home(card), hints.uncovers())
    for steps in range(1, _LONGEST_PLAN):
        for card in blockers:
            move = _make_place_for(position, card, steps)
            if move:
                return Hint(move, reasons.makes_a_place_for(card))
    return None


def _send_card_home(position: Position) -> Hint | None:
    for card in _tops(position):
        if fits_home(position.foundations, card):
            return Hint(to_home(card), reasons.one_more_home(position, to_home(card)))
    return None


def _part_a_run(position: Position) -> Hint | None:
    for run in position.face_up:
        for card, cover in zip(run, run[1:]):
            if fits_home(position.foundations, card):
                column = _place_for(position, cover)
                if column is not None:
                    return Hint(to_column(cover, column), reasons.frees_for_home(card))
    return None


def _take_from_waste(position: Position) -> Hint | None:
    """The waste comes before the columns' own cards, which can still go home later."""
    if not position.waste:
        return None
    card = position.waste[-1]
    if fits_home(position.foundations, card):
        return Hint(to_home(card), reasons.one_more_home(position, to_home(card)))
    column = _place_for(position, card)
    if column is not None:
        return Hint(to_column(card, column), reasons.takes_from_waste(position))
    move = _make_place_for(position, card, 1)
    return Hint(move, reasons.makes_a_place_for_waste(card)) if move else None


def _tap_stock(position: Position) -> Hint | None:
    if not can_draw(position):
        return None
    if not stock_is_seen(position):
        return Hint(DRAW, reasons.taps_stock(position, None))
    for card in surfacing(position, False) + surfacing(position, True):
        fits = fits_home(position.foundations, card) or _place_for(position, card) is not None
        if fits or _make_place_for(position, card, 1):
            return Hint(DRAW, reasons.taps_stock(position, card))
    return None


_IDEAS = (
    _finish,
    _send_safe_card_home,
    _uncover,
    _take_from_waste,
    _send_card_home,
    _part_a_run,
    _tap_stock,
)


def _tops(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.face_up + (position.waste,) if pile]


def _blockers(position: Position) -> list[Card]:
    """The cards that lie directly on hidden ones, the deepest pile first."""
    depths = [(len(hidden), column) for column, hidden in enumerate(position.face_down) if hidden]
    return [position.face_up[column][0] for _, column in sorted(depths, reverse=True)]


def _place_for(position: Position, card: Card) -> int | None:
    for column, run in enumerate(position.face_up):
        if fits_column(run, card):
            return column
    return None


def _make_place_for(position: Position, card: Card, steps: int) -> Move | None:
    """The first of exactly `steps` moves after which `card` fits a column."""
    if RANK[card] == KING:
        columns = zip(position.face_down, position.face_up)
        helpers = [run[0] for hidden, run in columns if run and not hidden and RANK[run[0]] < KING]
    else:
        tops = foundation_tops(position)
        spare = [top for top in tops if not is_safe_home(position.foundations, top)]
        helpers = [base for base in list(position.waste[-1:]) + spare if fits_on(card, base)]
    for helper in helpers:
        if steps > 1:
            move = _make_place_for(position, helper, steps - 1)
        else:
            column = _place_for(position, helper)
            move = None if column is None else to_column(helper, column)
        if move:
            return move
    return None
