"""The places where a notice would cover no card.

Only the browser knows how much space some words take, so the painter tries them in turn.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solitaire._page.layout.table import BUTTON, CORNER, USUAL_TEXT_SIZE, Box, Layout

NoticePlace: TypeAlias = tuple[Box, int, str]  # With a font size, and the kind of place.

_GAP = 3
_LEAST_WIDTH, _LEAST_HEIGHT = 96, 20
_NARROW = 150  # Holds a word or two a line.
_SMALL_TEXT_SIZES, _NARROW_SIZES = (13, 12), (13, 12, 11)


def notice_places(layout: Layout, column_ends: Sequence[int]) -> list[NoticePlace]:
    """The best first: under all the columns, under some short ones, or beside the table.

    Small words in a wide place read better than large ones in a narrow place. After both comes
    the score bar, which is always there.
    """
    right = layout.left + layout.span
    across = (
        (layout.left, right) if layout.sideways or layout.flank else (_GAP, layout.width - _GAP)
    )
    rooms = [
        _under(layout, across[0], across[1], max(column_ends)),
        _under_short_columns(layout, column_ends),
    ]
    aid_is_beside = layout.sideways and layout.options.memory_aid
    rooms = [box for box in rooms + [_beside(layout)] * (not aid_is_beside) if _is_usable(box)]
    usual = int(USUAL_TEXT_SIZE * layout.scale)
    enlarged = max(usual, layout.options.text_size)
    sizes = sorted({enlarged, (enlarged + usual) // 2, usual}, reverse=True)
    sizes += _SMALL_TEXT_SIZES
    left, _, width, _ = layout.boxes["hud"]
    bar = (left, 0, width, layout.top_row_y - _GAP)
    places = [(box, size, "wide") for size in sizes for box in rooms if box[2] >= _NARROW]
    places += [(box, size, "narrow") for size in _NARROW_SIZES for box in rooms if box[2] < _NARROW]
    places += [(bar, size, "bar") for size in sizes + [11]]
    if aid_is_beside:  # A notice with a button is too tall for the bar.
        places += [(_beside(layout), size, "narrow over-aid") for size in _NARROW_SIZES]
    return places


def _is_usable(box: Box) -> bool:
    return box[2] >= _LEAST_WIDTH and box[3] >= _LEAST_HEIGHT


def _under(layout: Layout, left: int, right: int, top: int) -> Box:
    bottom = layout.floor - _GAP
    if right > layout.width - CORNER:
        bottom = min(bottom, layout.height - CORNER)
    return left, top + _GAP, right - left, bottom - top - _GAP


def _beside(layout: Layout) -> Box:
    """On its side, the buttons have the other edge."""
    top = BUTTON if layout.sideways else layout.columns_y
    if layout.sideways and layout.options.left_handed:
        right = layout.left + layout.span + layout.flank
        return _under(layout, right + _GAP, layout.width - _GAP, top)
    return _under(layout, _GAP, layout.left - layout.flank - _GAP, top)


def _under_short_columns(layout: Layout, column_ends: Sequence[int]) -> Box:
    """The largest space under neighbouring columns."""
    best, best_area = (0, 0, 0, 0), 0
    for first in range(len(column_ends)):
        left, top = layout.left + first * layout.pitch, 0
        for more, end in enumerate(column_ends[first:]):
            top = max(top, end)
            width = more * layout.pitch + layout.card_width
            # Height counts only as far as a notice could use it.
            area = width * min(layout.floor - top, 3 * BUTTON)
            if area > best_area and width >= _LEAST_WIDTH:
                best, best_area = _under(layout, left, left + width, top), area
    return best
