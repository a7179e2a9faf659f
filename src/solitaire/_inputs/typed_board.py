"""Reads a board typed from another app, in which ?? stands for a card that has not been seen."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, Card, card_of, fits_on, read_card
from solitaire._engine.deals import as_whole_number
from solitaire._engine.errors import IllegalPositionError, UnreadableError, quoted
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.klondike.position import DEALT_TO_STOCK, Position, stock_is_seen
from solitaire._engine.modes import DEFAULT_MODE, Mode, implied_mode
from solitaire._engine.spider.position import WIDTH

BOARD_FORMAT = 1
_UNSEEN = "??"
_LONGEST_PILE_TEXT = 1000


@dataclass(frozen=True)
class TypedBoard:
    """`position` has the `unseen` cards in the places marked ??, in no meaningful order."""

    position: Position
    unseen: tuple[Card, ...]

    @property
    def has_gaps(self) -> bool:
        """Whether a card is unseen that a player of this game would have seen."""
        position = self.position
        passed = position.waste + (position.stock if stock_is_seen(position) else ())
        return any(card in self.unseen for card in passed)

    def exact(self) -> Position:
        """The position, for work that needs every card."""
        if self.unseen:
            raise UnreadableError(
                f"solving needs every card, but the board has {len(self.unseen)} marked {_UNSEEN}"
            )
        return self.position

    def guess(self, seed: int) -> Position:
        """One way that the unseen cards may lie."""
        chance = random.Random(seed)
        shuffled = sorted(self.unseen, key=lambda _: chance.random())
        swapped = dict(zip(self.unseen, shuffled, strict=True))
        position = self.position

        def dealt(pile: tuple[Card, ...]) -> list[Card]:
            return [swapped.get(card, card) for card in pile]

        return Position.checked(
            position.rules,
            position.draw,
            stock=dealt(position.stock),
            waste=dealt(position.waste),
            foundations=position.foundations,
            face_down=[dealt(pile) for pile in position.face_down],
            face_up=position.face_up,
            pass_number=position.pass_number,
        )


@dataclass(frozen=True)
class _Pile:
    cards: list[str]
    face_down: int  # How many from the bottom are marked so, by ?? or by <>.


def read_board(typed: Mapping[str, object], mode: Mode = DEFAULT_MODE) -> TypedBoard:
    """`mode` stands in for a "game" or a "draw" that is left out."""
    fields = {str(key).lower(): value for key, value in typed.items()}
    version = as_whole_number(fields.get("format", BOARD_FORMAT))
    if type(version) is not int or version != BOARD_FORMAT:
        raise UnreadableError(
            f"this version reads boards of format {BOARD_FORMAT}, not {quoted(version)}"
        )
    mode = implied_mode(fields, mode)
    rules = mode.rules
    if rules not in DEFAULT_MODE.family.games:
        raise UnreadableError(f"a typed board is one of vegas or klondike, not {rules.name}")
    pass_number = as_whole_number(fields.get("pass", 1))
    if type(pass_number) is not int:
        raise UnreadableError(f'"pass" must be a whole number, not {quoted(pass_number)}')

    foundations = _foundations(_pile('"home"', fields.get("home")).cards)
    stock, waste = (_pile(f'"{key}"', fields.get(key)).cards for key in ("stock", "waste"))
    if waste[-1:] == [_UNSEEN]:
        raise IllegalPositionError("the top card of the waste, which comes last, must be named")
    columns = _columns(fields.get("columns"))
    piles = [stock, waste, *(column.cards for column in columns)]
    unseen = _unseen_cards(piles, foundations)
    if not unseen and not any(column.face_down for column in columns):
        columns = _with_faces_worked_out(columns, len(stock) + len(waste))

    spare = iter(unseen)
    stock, waste, *filled = ([next(spare) if c == _UNSEEN else c for c in pile] for pile in piles)
    cuts = list(zip(filled, (column.face_down for column in columns), strict=True))
    position = Position.checked(
        rules,
        mode.variant,
        stock=stock,
        waste=waste,
        foundations=foundations,
        face_down=[cards[:cut] for cards, cut in cuts],
        face_up=[cards[cut:] for cards, cut in cuts],
        pass_number=pass_number,
    )
    return TypedBoard(position, unseen)


def _pile(name: str, typed: object) -> _Pile:
    if isinstance(typed, list) and all(isinstance(word, str) for word in typed):
        typed = " ".join(typed)
    if not isinstance(typed, str | None):
        raise UnreadableError(f'{name} must be cards such as "?? 9D 4S", not {quoted(typed)}')
    if len(typed or "") > _LONGEST_PILE_TEXT:
        raise UnreadableError(f"{name} is longer than {_LONGEST_PILE_TEXT:,} characters")
    cards: list[str] = []
    face_down = 0
    for word in (typed or "").replace(",", " ").replace(">", " > ").replace("<", " ").split():
        if word.strip("?") and word != ">":
            try:
                cards.append(read_card(word))
            except UnreadableError as error:
                raise UnreadableError(f"{name}: {error}") from None
            continue
        if word not in ("?", _UNSEEN, ">"):
            raise UnreadableError(f"{name}: put a space between one {_UNSEEN} and the next")
        cards += [_UNSEEN] * (word != ">")
        face_down = len(cards)
    return _Pile(cards, face_down)


def _columns(typed: object) -> list[_Pile]:
    if not isinstance(typed, list):
        raise UnreadableError(f'"columns" must be a list of seven piles, not {quoted(typed)}')
    if len(typed) == WIDTH:
        raise UnreadableError("ten columns are Spider's; a typed board is one of vegas or klondike")
    if len(typed) != len(COLUMNS):
        raise IllegalPositionError(
            f'there must be seven columns, not {len(typed)}; an empty one is ""'
        )
    return [_pile(f"column {name}", pile) for name, pile in zip(COLUMNS, typed, strict=True)]


def _foundations(tops: list[str]) -> list[int]:
    heights = [0, 0, 0, 0]
    for card in tops:
        if card == _UNSEEN:
            raise IllegalPositionError('the cards in "home" are face up, and must be named')
        if heights[SUIT[card]]:
            other = card_of(heights[SUIT[card]], SUIT[card])
            raise IllegalPositionError(
                f'"home" takes only the top card of each suit, but has {other} and {card}'
            )
        heights[SUIT[card]] = RANK[card]
    return heights


def _unseen_cards(piles: list[list[str]], foundations: list[int]) -> tuple[Card, ...]:
    counts = Counter(card for pile in piles for card in pile)
    marked = counts.pop(_UNSEEN, 0)
    for card, times in counts.items():
        if times > 1:
            raise IllegalPositionError(f"the board has {card} more than once")
        if RANK[card] <= foundations[SUIT[card]]:
            top = card_of(foundations[SUIT[card]], SUIT[card])
            raise IllegalPositionError(f'the board has {card}, but "home" has its suit up to {top}')
    unseen = [c for c in ALL_CARDS if c not in counts and RANK[c] > foundations[SUIT[c]]]
    if unseen and not marked:
        raise IllegalPositionError(
            f"the board lacks {' '.join(unseen)}; mark each card that is unseen with {_UNSEEN}"
        )
    if marked != len(unseen):
        raise IllegalPositionError(
            f"the board has {len(ALL_CARDS) + marked - len(unseen)} cards, not {len(ALL_CARDS)}: "
            f"{len(unseen)} are not named, but {marked} are marked {_UNSEEN}"
        )
    return tuple(unseen)


def _with_faces_worked_out(columns: list[_Pile], talon: int) -> list[_Pile]:
    """With no card marked, columns as dealt show one card each, and others their longest run."""
    sizes = [len(column.cards) for column in columns]
    as_dealt = talon == DEALT_TO_STOCK and sizes == list(range(1, len(COLUMNS) + 1))
    piles = []
    for column in columns:
        cards, cut = column.cards, max(0, len(column.cards) - 1)
        while cut and not as_dealt and fits_on(cards[cut], cards[cut - 1]):
            cut -= 1
        piles.append(_Pile(cards, cut))
    return piles
