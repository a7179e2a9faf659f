"""A finger or a mouse, on the cards and on buttons. play/taps.py says which taps count."""

from typing import Any

from solitaire._page.commands import moving, picking, teaching
from solitaire._page.commands.actions import act
from solitaire._page.families.family import Place
from solitaire._page.play.landing import landing_move
from solitaire._page.play.state import State
from solitaire._page.play.taps import FINGER_PX, MOUSE_PX, Kind, Spot, Tap
from solitaire._page.saved import settings


def press(state: State, event: Any) -> None:
    place, hand, is_on = place_of(state, event), state.hand, state.settings.is_on
    hand.let_go()
    kind = _count(state, event, place)
    if kind == "stray":
        return
    can_grip = "x" in event and place.index is not None and state.takes_moves
    can_drag = can_grip and is_on(settings.DRAG)
    if (can_drag and (hand.held or is_on(settings.ONE_TAP))) or (can_grip and hand.is_left_over):
        hand.take_grip(place, kind)  # The tap might move a card, and this may yet be a drag.
        state.effects.add("awaits_release")
    else:
        was_held, position = hand.held, state.game.position
        picking.tap(state, place, kind)
        if can_grip and place in (was_held, hand.held) and state.game.position is position:
            hand.take_grip(place)
    if can_drag and hand.grip:
        state.effects.add("draggable")


def hold(state: State, event: Any) -> None:
    """A long press shows a column in full. A tight one then stays so, to be picked from."""
    pile, hand = place_of(state, event).pile, state.hand
    if not pile or pile not in state.board.shape.columns or pile == hand.spread:
        return
    if _is_tight(state, pile):  # Elsewhere it may be a slow tap.
        grip = hand.grip
        hand.put_back()
        if grip and state.settings.is_on(settings.DRAG):
            hand.take_grip(grip.place)
    hand.spread_out(pile)


def drag(state: State, event: Any) -> None:
    state.hand.start_drag()


def release(state: State, event: Any) -> None:
    """`travel` is how far the pointer went, and `corner` where a dragged card's top left is."""
    hand = state.hand
    grip, was_dragging, has_gone_far = hand.grip, hand.is_dragging, event["travel"] > FINGER_PX
    _let_go(state)
    if not grip:
        return
    if was_dragging and has_gone_far:
        hand.put_back()
        left, top = event["corner"]
        move = landing_move(state.board, state.layout, grip.place, left, top)
        if move:
            moving.play(state, move)
        else:
            over = state.layout.pile_at(left + state.layout.card_width / 2, top + 1)
            picking.explain_drop(state, grip.place, over)
    elif has_gone_far and not state.settings.is_on(settings.DRAG):
        hand.keep_after_drag(grip.place)
        teaching.explain_taps(state)
    elif grip.waiting_tap and not was_dragging:
        picking.tap(state, grip.place, grip.waiting_tap)


def lose_pointer(state: State, event: Any) -> None:
    if state.hand.is_dragging:
        state.hand.put_back()
    _let_go(state)


def right_click(state: State, event: Any) -> None:
    place = place_of(state, event)
    if _count(state, event, place) == "stray":
        return
    if place.index is None and state.board.is_felt(state.layout, event["x"], event["y"]):
        picking.send_safe_cards_home(state)
    elif state.hand.spread or not state.board.is_buried(state.layout, event["x"], event["y"]):
        picking.send_home(state, place)


def click(state: State, event: Any) -> None:
    """On a button, or with no action on some other part of a dialog."""
    action, quiz = event["action"], state.review.quiz
    button = (action, state.dialog.name, quiz.puzzle if quiz else str(state.review.step))
    if _count(state, event, Place(None), button) == "stray":
        state.effects.add("stray")
    elif action:
        state.hand.spread_out(None)
        act(state, action, event["typed"])


def place_of(state: State, event: Any) -> Place:
    """The card that the browser names, if it can be lifted; or else what is at the point."""
    board, named = state.board, Place(event.get("pile"), event.get("index"))
    if "x" not in event:
        return named if board.can_lift(named) else board.top(named.pile)
    layout, hand, x, y = state.layout, state.hand, event["x"], event["y"]
    under = layout.pile_at(x, y)
    # A long spread lies over its neighbours, which must still be able to take the held card.
    is_a_target = hand.held and under != hand.spread and under in board.shape.columns
    in_spread = hand.spread and not is_a_target and board.place_in_spread(layout, hand.spread, x, y)
    # On a slow frame the browser may name a card that was still flying over the point.
    is_there = board.can_lift(named) and under == named.pile
    return in_spread or (named if is_there else board.place_at(layout, x, y))


def _let_go(state: State) -> None:
    hand = state.hand
    hand.let_go()
    if hand.spread and not _is_tight(state, hand.spread):
        hand.spread_out(None)


def _is_tight(state: State, column: str) -> bool:
    hidden, shown = state.board.contents(column)
    return state.layout.is_tight(len(hidden), len(shown))


def _count(state: State, event: Any, place: Place, button: tuple[str, ...] | None = None) -> Kind:
    """`at` is when the finger landed, which a busy phone may be slow to tell."""
    reach = MOUSE_PX if event.get("by_mouse") else FINGER_PX
    spot = Spot(event["x"], event["y"], reach, state.layout) if "x" in event else None
    at = event.get("at", state.window.now)
    return state.taps.count(Tap(at, spot, state.board, place, button))
