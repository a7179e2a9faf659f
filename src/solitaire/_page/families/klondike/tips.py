"""What a first deal teaches, each line at the moment when it is needed.

A tip may outlast a few quick moves, so each is worded to stay true.
"""

from solitaire._engine.klondike.moves import HOME
from solitaire._engine.klondike.play import can_draw, legal_moves
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.rules import pass_limit
from solitaire._engine.klondike.scoring import break_even_cards
from solitaire._page.families.family import Tip
from solitaire._text import tr, trn


def _tapping(position: Position, moves: int) -> str:
    return tr("Tap a card, then tap where it goes. Tap the stock for more cards.")


def _stake(position: Position, moves: int) -> str:
    if not position.rules.stake or not moves:
        return ""
    # Translators: In order, the values are −52, 5 and 11.
    return tr(
        "A deal starts at {start}. Each card home pays {price}, so {even} cards repay it.",
        start=-position.rules.stake,
        price=position.rules.per_card_home,
        even=break_even_cards(position.rules),
    )


def _sending_home(position: Position, moves: int) -> str:
    if not any(move[-1] == HOME for move in legal_moves(position)):
        return ""
    return tr("Double-tap a card to send it home, to its suit's pile at the top.")


def _one_pass(position: Position, moves: int) -> str:
    if position.pass_number > 1 or position.turnovers_left != 0 or not position.waste:
        return ""
    return tr("You get one pass through the stock, so use each card before you draw again.")


def _passes(position: Position, moves: int) -> str:
    if position.stock or not can_draw(position):
        return ""
    limit = pass_limit(position.rules, position.draw)
    if limit is None:
        return tr("Tap the empty stock to go through it again, as often as you like.")
    return trn(
        "Tap the empty stock to go through it again. You get {count} pass in all.",
        "Tap the empty stock to go through it again. You get {count} passes in all.",
        limit,
    )


TIPS = (
    Tip("tapping", _tapping),
    Tip("passes", _passes),
    Tip("one-pass", _one_pass),
    Tip("stake", _stake),
    Tip("sending-home", _sending_home),
)
