"""The piles as the painter needs them. A face-down card is only a sprite number."""

from typing import Any, TypeAlias

from solitaire._engine.family import Move
from solitaire._engine.position import Pile
from solitaire._page.families.family import Place
from solitaire._page.families.phrases import summary_of
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board
from solitaire._page.play.hand import Hand
from solitaire._page.view.sprites import Sprites
from solitaire._text.cards import card_name

Styles: TypeAlias = dict[int, str]  # The style of each marked card of a pile, by its index.
Marks: TypeAlias = dict[str, Styles]
# web/types.js names the fields.
PaintedCard: TypeAlias = tuple[int, int, int, str, str, str, bool, int]

_SLOT = -1  # In place of a card's index: the empty slot.
_BARED = "bared"  # The card under a dragged run, which now shows in full.


def marks_for(board: Board, hand: Hand, hinted: Move | None) -> Marks:
    marks: Marks = {pile: {} for pile in board.shape.piles}
    piles, position, held = board.family.piles, board.position, hand.held

    def mark_run(place: Place, style: str) -> None:
        pile = place.pile or ""
        for index in range(place.index or 0, board.size(pile)):
            marks[pile][index] = style

    def mark_top(pile: str | None, style: str) -> None:
        if pile:
            marks[pile][board.size(pile) - 1] = style

    if hinted:
        mark_run(piles.source(position, hinted), "hinted")
        mark_top(piles.target(position, hinted), "target")
    if held:
        mark_run(held, "held dragged" if hand.is_dragging else "held")
        if hand.is_dragging and held.index:
            marks[held.pile or ""][held.index - 1] = _BARED
        for move in () if hinted else board.family.gestures.moves_from(position, held):
            mark_top(piles.target(position, move), "fits")
    return marks


class BoardScene:
    """Describes only the piles that have changed since it was last asked."""

    def __init__(self, deck: Pile) -> None:
        self.deck = deck
        self._sprites = Sprites(deck)
        self._described: dict[str, object] = {}
        self._setting: object = None  # What every pile was described in.
        self._board: Board | None = None
        self._marked: dict[str, object] = {}

    def changes(
        self, board: Board, layout: Layout, marks: Marks, spread: str | None, language: str
    ) -> list[dict[str, Any]]:
        if (layout, language) != self._setting:
            self._setting, self._described, self._board = (layout, language), {}, None
        order, changed, cards = board.shape.piles, [], {}
        for pile in order:
            marked = (marks[pile], pile == spread)
            has_changed = board is not self._board and self._has_changed(board, pile)
            if has_changed or marked != self._marked[pile]:
                hidden, shown = board.contents(pile)
                self._marked[pile], cards[pile] = marked, hidden + shown
                changed.append(pile)
        self._board = board
        self._sprites.follow(cards, order)
        return [self._pile(board, layout, pile, marks[pile], pile == spread) for pile in changed]

    def _has_changed(self, board: Board, pile: str) -> bool:
        piles, position, described = board.family.piles, board.position, self._described.get(pile)
        look = (board.contents(pile), piles.sign(position, pile), piles.fan(position, pile))
        self._described[pile] = look
        return look != described

    def _pile(
        self, board: Board, layout: Layout, pile: str, styles: Styles, spread: bool
    ) -> dict[str, Any]:
        family, (hidden, shown) = board.family, board.contents(pile)
        name = summary_of(family.words.pile_name(pile), len(hidden), len(shown))
        # The slot has a name where it is the thing to press.
        slot_name = "" if shown else name
        if pile in family.gestures.buttons:
            slot_name = family.words.button_name(board.position, pile)
        is_column, sprites = pile in board.shape.columns, self._sprites.numbers(pile)
        return {
            "id": pile,
            "kind": family.piles.kind(pile),
            "is_column": is_column,
            "box": layout.pile_box(pile),
            "name": name,
            "slot": (family.piles.sign(board.position, pile), slot_name, styles.get(_SLOT, "")),
            "cards": _column(board, layout, pile, sprites, styles, spread)
            if is_column
            else _squared_pile(board, layout, pile, sprites, styles),
        }


def _column(
    board: Board, layout: Layout, pile: str, sprites: list[int], styles: Styles, spread: bool
) -> list[PaintedCard]:
    (hidden, shown), liftable = board.contents(pile), board.liftable(pile)
    tops = board.offsets(layout, pile)
    cards = [
        _face_down(
            sprites[index], tops[index], styles.get(index, ""), tops[index + 1] - tops[index]
        )
        for index in range(len(hidden))
    ]
    places = (
        layout.spread_places(pile, len(shown)) if spread else [(0, y) for y in tops[len(hidden) :]]
    )
    snug = " snug" * (len(shown) > 1 and layout.is_snug(places[-1][1] - places[-2][1]))
    for row, card in enumerate(shown):
        index, (x, y) = len(hidden) + row, places[row]
        is_covered = row + 1 < len(shown) and places[row + 1][0] == x
        is_covered = is_covered and styles.get(index) != _BARED
        strip, lifts = places[row + 1][1] - y if is_covered else 0, index in liftable
        style = styles.get(index, "") + " spread" * spread + snug + " covered" * is_covered
        style += "" if lifts else " stuck"
        cards.append((sprites[index], x, y, card, style, card_name(card), lifts, strip))
    return cards


def _squared_pile(
    board: Board, layout: Layout, pile: str, sprites: list[int], styles: Styles
) -> list[PaintedCard]:
    """Its top cards may be fanned to one side."""
    (hidden, shown), liftable = board.contents(pile), board.liftable(pile)
    cards = [_face_down(sprites[at], 0, styles.get(at, ""), 0) for at in range(len(hidden))]
    buried = max(0, len(shown) - board.family.piles.fan(board.position, pile))
    for row, card in enumerate(shown):
        index = len(hidden) + row
        is_covered = row + 1 < len(shown) and styles.get(index) != _BARED
        if row < buried:
            cards.append((sprites[index], 0, 0, card, "buried" * is_covered, "", False, 0))
        else:
            x, name = (row - buried) * layout.fan_step, card_name(card)
            style = styles.get(index, "") + " fanned" * is_covered
            cards.append((sprites[index], x, 0, card, style, name, index in liftable, 0))
    return cards


def _face_down(sprite: int, y: int, style: str, strip: int) -> PaintedCard:
    return sprite, 0, y, "", style, "", False, strip
