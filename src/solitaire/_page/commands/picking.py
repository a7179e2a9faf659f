"""Picking cards up and putting them down, by whatever device."""

from solitaire._page.commands import moving
from solitaire._page.families.family import Place
from solitaire._page.play.state import State
from solitaire._page.play.taps import Kind
from solitaire._page.saved import settings
from solitaire._text import tr
from solitaire._text.cards import card_name


def tap(state: State, place: Place, kind: Kind) -> None:
    spread = state.hand.spread
    state.hand.spread_out(None)
    if not _takes_moves(state):
        return
    board, was_held = state.board, state.hand.held
    if place.pile:
        state.cursor.put(board, place)
    result = state.hand.tap(board, place, kind, state.settings.is_on(settings.ONE_TAP))
    if result.move:
        moving.play(state, result.move)
        return
    if result.refused_at:
        _refuse(state, was_held, result.refused_at)
    held = state.hand.held and board.card_at(state.hand.held)
    if held:
        show_card(state, place, spread)
        # Translators: Read aloud. {card} is such as "queen of hearts", and cannot be inflected.
        state.effects.say(tr("Picked up {card}", card=card_name(held)))


def show_card(state: State, place: Place, spread: str | None = None) -> None:
    """Spreads its column if it is inside a fold, or if that is the `spread` one already."""
    is_needed = place.pile == spread or state.board.is_folded(state.layout, place)
    state.hand.spread_out(place.pile if is_needed else None)


def send_home(state: State, place: Place) -> None:
    """What a double tap on the card would do."""
    board = state.board
    if not _takes_moves(state) or not board.can_lift(place):
        return
    state.hand.put_back()
    move = board.family.gestures.double_tap(board.position, place)
    pile = board.family.gestures.double_tap_pile(board.position, place)
    if move:
        moving.play(state, move)
    elif pile != place.pile or pile in board.shape.columns:  # Else it is home already.
        _refuse(state, place, pile)


def send_safe_cards_home(state: State) -> None:
    if _takes_moves(state) and not state.review.is_asking:
        state.hand.put_back()
        board = state.board
        moving.play_as_one_step(state, board.family.gestures.safe_moves(board.position, None))


def explain_drop(state: State, held: Place, pile: str | None) -> None:
    """A run that glides back needs no word, unless the table does not show why."""
    board = state.board
    if pile and pile != held.pile and pile in board.shape.columns:
        reason = board.family.words.reason_to_refuse(board.position, held, pile)
        if reason:
            state.notices.tell(reason)


def _takes_moves(state: State) -> bool:
    line = state.review.line
    if line and state.review.subject and not state.takes_moves and not line.game.won:
        line.watch(None)
        # Translators: "Play on" is a button.
        state.notices.warn(tr("Tap Play on to move the cards yourself."))
    return state.takes_moves


def _refuse(state: State, held: Place | None, pile: str) -> None:
    board = state.board
    state.effects.add("refused", pile)
    reason = board.family.words.reason_to_refuse(board.position, held, pile)
    if reason:
        state.notices.tell(reason)
    else:
        state.effects.say(board.family.words.refusal(pile))
