"""The reasons for a hint that both players give."""

from solitaire._coach.hints import uncovers
from solitaire._coach.klondike.sure_gain import SureGain
from solitaire._engine.cards import RANK, Card
from solitaire._engine.family import Move
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.scoring import score
from solitaire._engine.rules import amount_in_words
from solitaire._text import tr, trn
from solitaire._text.cards import label


def finishes() -> str:
    return tr("Every card can go home from here.")


def safe_home(card: Card) -> str:
    if RANK[card] <= 2:
        return tr("Aces and twos belong on the foundations at once.")
    return tr("No column needs the {card} any more.", card=label(card))


def one_more_home(position: Position, move: Move) -> str:
    worth = amount_in_words(position.rules, score(after(position, move)) - score(position))
    # Translators: {amount} is such as "5 credits".
    return tr("Sending it home is worth {amount}.", amount=worth)


def leads_to(position: Position, gain: SureGain) -> str:
    """Why to make the next move of a line that the search of the seen cards found."""
    following = after(position, gain.move)
    if following.face_down != position.face_down:
        return uncovers()
    if following.cards_home > position.cards_home:
        return one_more_home(position, gain.move)
    if gain.cards:
        return trn(
            "It is a step towards {count} more card home.",
            "It is a step towards {count} more cards home.",
            gain.cards,
        )
    if gain.uncovers:
        return tr("It is a step towards uncovering a hidden card.")
    return tr("It is a step towards bringing another card into play.")


def makes_a_place_for(card: Card) -> str:
    return tr("It makes a place for the {card}, which blocks hidden cards.", card=label(card))


def makes_a_place_for_waste(card: Card) -> str:
    return tr("It makes a place for the {card} from the waste.", card=label(card))


def frees_for_home(card: Card) -> str:
    return tr("It frees the {card} to go home.", card=label(card))


def takes_from_waste(position: Position) -> str:
    if position.turnovers_left == 0:
        return tr("There is no other pass: use the waste card now.")
    if position.draw > 1:
        return tr("Taking it changes which cards surface on the next pass.")
    return tr("It brings one more card into play.")


def taps_stock(position: Position, wanted: Card | None) -> str:
    """`wanted` must be a card that the player has seen."""
    if not position.stock and wanted:
        return tr("Turn the waste over to reach the {card}.", card=label(wanted))
    if not position.stock:
        return tr("Turn the waste over.")
    if wanted and stock_is_seen(position):
        return tr("Draw on: the {card} is coming, and has a use.", card=label(wanted))
    return tr("Nothing better is on the table: draw.")
