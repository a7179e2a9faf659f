"""Vegas and Klondike: other programs' deals, and a board typed with ?? for each unseen card."""

import random
import re

from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, SUITS, Card, fits_on, read_card
from solitaire._engine.deals import as_whole_number
from solitaire._engine.errors import IllegalPositionError, UnreadableError, quoted
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.position import DEALT_TO_STOCK, Position, stock_is_seen
from solitaire._engine.klondike.rules import KlondikeRules
from solitaire._engine.modes import Mode, implied_mode
from solitaire._inputs.formats import Fields, GameOrBoard, TypedBoard
from solitaire._inputs.source import Source, words_in
from solitaire._inputs.stock import StockFormats

_HEIGHTS = (1, 2, 3, 4, 5, 6, 7)
_CODES = {f"{RANK[card]:02}{SUIT[card] + 1}": card for card in ALL_CARDS}  # Klondike-Solver's.
_UNSEEN = "??"
_GUESSES = 16


class KlondikeFormats(StockFormats):
    heights = _HEIGHTS
    stock_size = DEALT_TO_STOCK
    near_stock_sizes = range(38)  # Up to halfway to that of a game with two packs.
    deck_lines = _HEIGHTS[::-1]  # The rows from the top are in dealing order.

    def game_of(self, columns: list[list[Card]], stock: list[Card], source: Source) -> Game:
        return new_game(_own(source.usual), None, self.dealt_to(columns, stock) + stock)

    def from_text(self, first: str, source: Source) -> Game | None:
        digits = "".join(words_in(first))
        if not digits.isdigit() or not (len(digits) == 156 or re.search(r"\d{20}", first)):
            return super().from_text(first, source)
        codes = re.findall(".{1,3}", digits)
        if wrong := [code for code in codes if code not in _CODES]:
            raise UnreadableError(f"{wrong[0]} is not a card: ranks are 01 to 13, and suits 1 to 4")
        return new_game(source.usual, None, [_CODES[code] for code in codes])

    def from_json(self, fields: Fields, source: Source) -> GameOrBoard | None:
        if "columns" in fields:
            return _typed_board(fields, _own(implied_mode(fields, source.usual)))
        return super().from_json(fields, source)


def _own(mode: Mode) -> Mode:
    if not isinstance(mode.rules, KlondikeRules):
        raise UnreadableError(f"such a board is one of vegas or klondike, not {mode.rules.name}")
    return mode


def _typed_board(fields: Fields, mode: Mode) -> TypedBoard:
    if (version := as_whole_number(fields.get("format", 1))) != 1:
        raise UnreadableError(f"this version reads boards of format 1, not {quoted(version)}")
    if type(pass_number := as_whole_number(fields.get("pass", 1))) is not int:
        raise UnreadableError(f'"pass" must be a whole number, not {quoted(pass_number)}')
    if not isinstance(typed := fields["columns"], list) or len(typed) != len(_HEIGHTS):
        raise UnreadableError('"columns" must be a list of seven piles; an empty one is ""')
    home, stock, waste = (_pile(fields.get(key))[0] for key in ("home", "stock", "waste"))
    if _UNSEEN in home + waste[-1:]:
        raise IllegalPositionError('the top card of the waste, and those in "home", must be named')
    if len(tops := {card[1]: RANK[card] for card in home}) < len(home):
        raise IllegalPositionError('"home" takes only the top card of each suit')
    foundations = [tops.get(suit, 0) for suit in SUITS]
    columns, cuts = zip(*map(_pile, typed), strict=True)
    unseen = _unseen_cards([stock, waste, *columns], foundations)
    if not unseen and not any(cuts):
        is_fresh = len(stock + waste) == DEALT_TO_STOCK and tuple(map(len, columns)) == _HEIGHTS
        cuts = tuple(len(cards) - 1 if is_fresh else _start_of_run(cards) for cards in columns)

    def filled_with(order: list[Card]) -> Position:
        spare = iter(order)
        piles = [[next(spare) if c == _UNSEEN else c for c in p] for p in (stock, waste, *columns)]
        return Position.checked(
            mode.rules,
            mode.variant,
            stock=piles[0],
            waste=piles[1],
            foundations=foundations,
            face_down=[cards[:cut] for cards, cut in zip(piles[2:], cuts, strict=True)],
            face_up=[cards[cut:] for cards, cut in zip(piles[2:], cuts, strict=True)],
            pass_number=pass_number,
        )

    position = filled_with(list(unseen))
    has_gaps = _UNSEEN in waste or (_UNSEEN in stock and stock_is_seen(position))
    chances = [random.Random(seed) for seed in range(_GUESSES)] if has_gaps else []
    guesses = (filled_with(sorted(unseen, key=lambda _: chance.random())) for chance in chances)
    return TypedBoard(position, unseen, tuple(guesses))


def _pile(typed: object) -> tuple[list[Card], int]:
    """The cards, and how many from the bottom are marked as face down, by ?? or by <>."""
    text = " ".join(map(str, typed)) if isinstance(typed, list) else str(typed or "")
    cards = [_UNSEEN if word in ("?", _UNSEEN) else read_card(word) for word in words_in(text)]
    return cards, len(words_in(text[: max(text.rfind("?"), text.rfind(">")) + 1]))


def _unseen_cards(piles: list[list[Card]], foundations: list[int]) -> tuple[Card, ...]:
    cards = [card for card in ALL_CARDS if RANK[card] <= foundations[SUIT[card]]]
    cards += (card for pile in piles for card in pile)
    if twice := [card for card in ALL_CARDS if cards.count(card) > 1]:
        raise IllegalPositionError(f"the board has {twice[0]} more than once, counting those home")
    unseen = tuple(card for card in ALL_CARDS if card not in cards)
    if len(cards) != len(ALL_CARDS):
        raise IllegalPositionError(f"the board has {len(cards)} cards, not 52; ?? counts as one")
    return unseen


def _start_of_run(cards: list[Card]) -> int:
    breaks = (at for at in range(1, len(cards)) if not fits_on(cards[at], cards[at - 1]))
    return max(breaks, default=0)
