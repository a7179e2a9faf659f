"""Spider's decks, and another program's deal as the same deal on this table.

Programs differ in which suits they use and which columns are the long ones. Neither changes the
game, so the suits are renamed, and the columns are reordered along with each row of the stock.
"""

from collections import Counter

from solitaire._engine.cards import ALL_CARDS, Card
from solitaire._engine.game import Game, new_game
from solitaire._engine.modes import Mode, checked_mode
from solitaire._engine.spider.position import DEALS, DEALT_FACE_DOWN, WIDTH
from solitaire._engine.spider.rules import SPIDER, SUIT_COUNTS, pack_of
from solitaire._inputs.source import LONGEST, Source
from solitaire._inputs.stock import StockFormats

_MOST_SLIPS = 3  # So many cards of a deck may be mistyped; more twins than that are Spider's.


class SpiderFormats(StockFormats):
    heights = tuple(down + 1 for down in DEALT_FACE_DOWN)
    stock_size = DEALS * WIDTH
    near_stock_sizes = range(38, LONGEST)
    deck_lines = (WIDTH,) * 10 + (4,)

    def game_of(self, columns: list[list[Card]], stock: list[Card], source: Source) -> Game:
        order = sorted(range(len(columns)), key=lambda column: -len(columns[column]))
        deck = self.dealt_to([columns[at] for at in order], stock)
        deck += [stock[row + at] for row in range(0, len(stock), WIDTH) for at in order]
        theirs = {card[1] for card in deck}
        mode = checked_mode(SPIDER, len(theirs))
        ours = {card[1] for card in pack_of(mode.variant)}
        renamed = dict(zip(sorted(theirs - ours), sorted(ours - theirs), strict=True))
        game = new_game(mode, None, [card[0] + renamed.get(card[1], card[1]) for card in deck])
        if order != sorted(order):
            source.mention(f"the columns are the file's {', '.join(str(at + 1) for at in order)}")
        for suit, name in renamed.items():
            source.mention(f"the file's suit {suit} is {name} here")
        return game

    def mode_of_deck(self, deck: list[Card]) -> Mode | None:
        start = deck[: len(ALL_CARDS)]  # Or two decks of a game with one pack would pass.
        if len(start) - len(set(start)) <= _MOST_SLIPS:
            return None
        suits = sum(count > _MOST_SLIPS for count in Counter(card[1] for card in deck).values())
        return Mode(SPIDER, min(count for count in SUIT_COUNTS if count >= suits))
