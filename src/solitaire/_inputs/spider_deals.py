"""Another program's deal of Spider, as the same deal on this table.

Programs differ in which suits they use and which columns are the long ones. Neither changes the
game, so the suits are renamed, and the columns are reordered along with each row of the stock.
"""

from collections.abc import Sequence
from itertools import chain

from solitaire._engine.cards import Card
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.spider.position import DEALS, DEALT_FACE_DOWN, WIDTH
from solitaire._engine.spider.rules import SPIDER, SUIT_COUNTS, pack_of
from solitaire._inputs.lines import Mention

STOCK_CARDS = DEALS * WIDTH
HEIGHTS = [down + 1 for down in DEALT_FACE_DOWN]


def game_of(columns: Sequence[Sequence[Card]], stock: Sequence[Card], mention: Mention) -> Game:
    """Each column has its buried card first, and the stock its next card first."""
    _check_sizes(columns, stock)
    order = sorted(range(WIDTH), key=lambda column: -len(columns[column]))
    rows = [
        column[row : row + 1]
        for row in range(max(HEIGHTS))
        for column in (columns[at] for at in order)
    ]
    deck = [
        *chain(*rows),
        *(stock[row + at] for row in range(0, STOCK_CARDS, WIDTH) for at in order),
    ]
    names = _suit_names(deck)
    game = Game(SPIDER, suits=len(names), deck=[card[0] + names[card[1]] for card in deck])
    if order != sorted(order):
        mention(f"columns 1 to 10 here are the file's {', '.join(str(at + 1) for at in order)}")
    for theirs, ours in names.items():
        if theirs != ours:
            mention(f"the file's suit {theirs} is {ours} here")
    return game


def _check_sizes(columns: Sequence[Sequence[Card]], stock: Sequence[Card]) -> None:
    if len(columns) != WIDTH:
        raise UnreadableError(f"a deal of Spider has {WIDTH} columns, not {len(columns)}")
    heights = [len(column) for column in columns]
    if sorted(heights, reverse=True) != HEIGHTS:
        raise UnreadableError(
            "a deal of Spider has four columns of 6 cards and six of 5, not "
            + ", ".join(map(str, heights))
        )
    if len(stock) != STOCK_CARDS:
        raise UnreadableError(f"Spider's stock holds {STOCK_CARDS} cards, not {len(stock)}")


def _suit_names(deck: Sequence[Card]) -> dict[str, str]:
    """Each of the deck's suits, with its name here. A suit that is in play here keeps its name."""
    theirs = {card[1] for card in deck}
    if len(theirs) not in SUIT_COUNTS:
        raise UnreadableError(f"a deal of Spider has 1, 2 or 4 suits, not {len(theirs)}")
    ours = {card[1] for card in pack_of(len(theirs))}
    renamed = zip(sorted(theirs - ours), sorted(ours - theirs), strict=True)
    return {suit: suit for suit in theirs & ours} | dict(renamed)
