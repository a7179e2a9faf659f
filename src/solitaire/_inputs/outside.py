"""The deal formats of other programs, each read into a deck in dealing order."""

import re
from collections.abc import Mapping, Sequence

from solitaire._engine.cards import RANKS, SUITS, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.klondike.position import DEALT_TO_STOCK
from solitaire._engine.modes import Mode
from solitaire._engine.spider.rules import SPIDER
from solitaire._inputs import spider_deals
from solitaire._inputs.lines import Mention

SOLVITAIRE_KEY = "tableau piles"
SOLVITAIRE_BOARD = re.compile(r"^--- (Foundations|Tableau Piles) -+$|(^|\s)##\s+##(\s|$)")
NOT_A_WHOLE_DEAL = (
    "this is a board as Solvitaire prints it, where ## hides each face-down card; "
    "give the deal as JSON that names every card"
)
DIGITS_IN_A_DECK = 156

_RANK_AS_A_NUMBER = re.compile(r"^1[1-3]?(?=[cdhs]$)", re.IGNORECASE)


def solvitaire_piles(deal: Mapping[str, object]) -> tuple[list[list[Card]], list[Card]]:
    """The columns and stock of Solvitaire's JSON, where the last stock card is turned first."""
    piles = deal[SOLVITAIRE_KEY]
    if not isinstance(piles, list):
        raise UnreadableError(f'"{SOLVITAIRE_KEY}" must be a list of columns')
    return [_pile(pile) for pile in piles], _pile(deal.get("stock"))[::-1]


def digits_deck(digits: str) -> list[Card]:
    """Klondike-Solver's digits: two for the rank and one for the suit."""
    if len(digits) != DIGITS_IN_A_DECK:
        raise UnreadableError(f"a deck in digits has {DIGITS_IN_A_DECK}, not {len(digits)}")
    deck = []
    for code in re.findall("...", digits):
        rank, suit = int(code[:2]), int(code[2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise UnreadableError(f"{code} is not a card: ranks are 01 to 13, and suits 1 to 4")
        deck.append(RANKS[rank - 1] + SUITS[suit - 1])
    return deck


def is_spider_stock(stock: Sequence[Card]) -> bool:
    """Whether its size is nearer to Spider's than to Klondike's, so a typo gets the right error."""
    return 2 * len(stock) > DEALT_TO_STOCK + spider_deals.STOCK_CARDS


def game_of(
    columns: Sequence[Sequence[Card]], stock: Sequence[Card], mode: Mode, mention: Mention
) -> Game:
    """A deal of Spider names its own mode by its cards. Any other is played in `mode`."""
    if is_spider_stock(stock):
        return spider_deals.game_of(columns, stock, mention)
    if mode.rules is SPIDER:
        raise UnreadableError(
            f"Spider's stock holds {spider_deals.STOCK_CARDS} cards, not {len(stock)}"
        )
    return new_game(mode, None, dealing_order(columns, stock))


def dealing_order(columns: Sequence[Sequence[Card]], stock: Sequence[Card]) -> list[Card]:
    """The deck that deals these columns, each with its buried card first."""
    if len(columns) != len(COLUMNS):
        raise UnreadableError(f"a deal has {len(COLUMNS)} columns, not {len(columns)}")
    for size, column in enumerate(columns, 1):
        if len(column) != size:
            raise UnreadableError(f"column {size} of a deal holds {size} cards, not {len(column)}")
    if len(stock) != DEALT_TO_STOCK:
        raise UnreadableError(f"the stock of a deal holds {DEALT_TO_STOCK} cards, not {len(stock)}")
    rows = [column[row] for row in range(len(columns)) for column in columns[row:]]
    return [*rows, *stock]


def _pile(cards: object) -> list[Card]:
    if not isinstance(cards, list) or not all(isinstance(card, str) for card in cards):
        raise UnreadableError(f"the stock and each column must list cards, not {quoted(cards)}")
    if "##" in cards:
        raise UnreadableError(NOT_A_WHOLE_DEAL)
    return [
        read_card(_RANK_AS_A_NUMBER.sub(lambda rank: RANKS[int(rank[0]) - 1], card.strip()))
        for card in cards
    ]
