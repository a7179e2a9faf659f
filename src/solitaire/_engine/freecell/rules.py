"""The game as data, and Microsoft's numbered deals."""

from solitaire._engine.cards import ALL_CARDS, Card
from solitaire._engine.deals import checked_deal
from solitaire._engine.rules import Rules
from solitaire._text import deferred

FREECELL = Rules(
    name="freecell",
    # Translators: A game's name, as its players know it.
    title=deferred("FreeCell"),
    unit="points",
    goal="win",
    stake=0,
    per_card_home=10,
    is_timed=False,
    one_best_score=False,
    cards_first=True,
)

WIN_BONUS = 500  # Less one for each move.
LAST_DEAL = 2**31 - 1
UNWINNABLE = (
    11982,
    146692,
    186216,
    455889,
    495505,
    512118,
    517776,
    781948,
)  # Of the first million.

_DEALS_DEALT = 1_000_000


def deck_of(number: int) -> tuple[Card, ...]:
    state, pack, deck = checked_deal(number, LAST_DEAL), list(ALL_CARDS), []
    while pack:
        state = (214013 * state + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % len(pack)
        deck.append(pack[index])
        pack[index] = pack[-1]
        pack.pop()
    return tuple(deck)


def random_deal(chance: int) -> int:
    """One of the first million that can be won."""
    number = chance % (_DEALS_DEALT - len(UNWINNABLE)) + 1
    for skipped in UNWINNABLE:
        number += number >= skipped
    return number


def deal_after(number: int) -> int:
    number = number % _DEALS_DEALT + 1
    return deal_after(number) if number in UNWINNABLE else number
