"""Where everything goes, in CSS pixels, from the size of the container alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from solitaire._page.layout import column
from solitaire._page.layout.shape import Shape

Box: TypeAlias = tuple[int, int, int, int]  # Left, top, width, height.

CORNER = 56  # The bottom-right square belongs to the host site's fullscreen button.
BUTTON = 44
USUAL_TEXT_SIZE = 15  # The page's font size, unless the browser's has been changed.
_CONTROLS = 5
_UNDER_HUD = 6
_NUMBERS_HEIGHT = 14
_PANEL_WIDTH, _LEAST_WIDTH_WITH_PANEL = 380, 900
# On its side, the buttons stand down one edge; the mode, the aid and notices share the other.
_BUTTON_EDGE, _OTHER_EDGE = 64, 104
# A card's height, in per cent of its width.
_SQUAT, _USUAL, _TALL = 126, 140, 158


@dataclass(frozen=True)
class Options:
    left_handed: bool = False
    memory_aid: bool = False
    side_panel: bool = False  # Leaves a box "side" on the right, if the screen is wide enough.
    column_numbers: bool = False  # Leaves a box "numbers" just above the columns.
    text_size: int = USUAL_TEXT_SIZE


class Layout:
    """Cards are as large as the width allows, provided that the tallest column stays legible.

    `width` is the table's, without any side panel. `boxes` has the place of all but the cards.
    """

    def __init__(self, shape: Shape, width: int, height: int, options: Options) -> None:
        width, self.height = max(width, 200), max(height, 200)
        self.shape, self.options = shape, options
        self.boxes: dict[str, Box] = {}
        self.scale = max(1.0, min(width / 540, (self.height + 200) / 840, 1.8))
        self.width = width - self._place_side_panel(width)
        self.sideways = self.height < 480 and self.width > 1.3 * self.height
        self._size_bars()
        self._size_cards()
        self._size_strips()
        self.boxes.update(self._bars_at_the_sides() if self.sideways else self._bars_across())
        numbers = int(_NUMBERS_HEIGHT * self.scale)
        # Unless room is left for it, it lies over the foot of the top row.
        self.numbers_box = (self.left, self.columns_y - numbers, self.span, numbers)
        if options.column_numbers:
            self.boxes["numbers"] = self.numbers_box
        self._pile_boxes = {pile: self._box_for(pile) for pile in shape.piles}

    def pile_box(self, pile: str) -> Box:
        """A column's box is its whole strip, and a fanned pile's has room for the fan."""
        return self._pile_boxes[pile]

    def pile_at(self, x: float, y: float) -> str | None:
        """The pile at a point. The gaps between piles go to the nearer one."""
        slack = (self.pitch - self.card_width) / 2
        for pile in self.shape.piles:
            left, top, width, height = self.pile_box(pile)
            if top - 3 <= y <= top + height + 3 and left - slack <= x <= left + width + slack:
                return pile
        return None

    def offsets(self, face_down: int, runs: Sequence[int]) -> list[int]:
        """How far down its column each card starts. `column.offsets` says what `runs` are."""
        return column.offsets(self.spacing, face_down, runs)

    def index_at(self, y: float, face_down: int, runs: Sequence[int]) -> int | None:
        """Which face-up card of a column is at a height, counted from the bottom of the column."""
        tops, depth = self.offsets(face_down, runs), y - self.columns_y
        # One strip of grace below the column, where a card that has just left was tapped.
        if len(tops) == face_down or depth > tops[-1] + self.card_height + self.spacing.widest_up:
            return None
        index = max(0, sum(top <= depth for top in tops) - 1)
        return index if index >= face_down else None

    def column_end(self, face_down: int, face_up: int) -> int:
        """A height that the column stays above, however its runs fold."""
        down, up = column.strips(self.spacing, face_down, face_up)
        last = face_down * down + max(0, face_up - 1) * max(up, self.spacing.legible_up)
        return self.columns_y + min(last, self.spacing.room) + self.card_height

    def is_tight(self, face_down: int, face_up: int) -> bool:
        return column.strips(self.spacing, face_down, face_up)[1] < self.spacing.widest_up

    def spread_places(self, pile: str, face_up: int) -> list[tuple[int, int]]:
        """Where the face-up cards of a column shown in full lie, against the column's own place.

        If one file could not hold them legibly, the most buried go in others, beside it.
        """
        bottom = self.floor if self.sideways else min(self.floor, self.height - CORNER)
        room = bottom - self.card_height - 4
        files = max(1, -(-face_up // (room // self.spacing.legible_up + 1)))
        rows = -(-face_up // files)
        step = min(max(self.spacing.widest_up, self.card_height * 2 // 5), room // max(1, rows - 1))
        top = min(0, room + 2 - (rows - 1) * step - self.columns_y)
        aside = -self.pitch if self.shape.columns.index(pile) >= files - 1 else self.pitch
        cells = range(files * rows - face_up, files * rows)
        return [((files - 1 - at // rows) * aside, top + at % rows * step) for at in cells]

    def is_snug(self, strip: int) -> bool:
        """Whether a rank fills the strip, so that a ring round the next card would hide some."""
        return 100 * strip < self.card_width * (62 if self.card_width < 76 else 42)

    def _box_for(self, pile: str) -> Box:
        if pile in self.shape.columns:
            x = self.left + self.shape.columns.index(pile) * self.pitch
            return x, self.columns_y, self.card_width, self.columns_end - self.columns_y
        slot = self.shape.top_row.index(pile)
        if self.options.left_handed:
            slot = len(self.shape.columns) - 1 - slot - (pile == self.shape.fanned)
        if self.flank:
            rows = len(self.shape.top_row) // 2
            side, row = slot // rows, self.shape.top_row.index(pile) % rows
            x = self.left - self.flank + side * (self.span + 2 * self.flank - self.card_width)
            y = self.columns_y + row * (self.card_height + self._row_gap)
            return x, y, self.card_width, self.card_height
        width = self.card_width + (2 * self.fan_step if pile == self.shape.fanned else 0)
        return self.left + slot * self.pitch, self.top_row_y, width, self.card_height

    def _place_side_panel(self, width: int) -> int:
        """Returns the width that it takes from the table."""
        if not self.options.side_panel or width < _LEAST_WIDTH_WITH_PANEL or self.height < 480:
            return 0
        self.scale = min(self.scale, max(1.0, width / 1100))
        panel = int(_PANEL_WIDTH * self.scale)
        self.boxes["side"] = (width - panel, 8, panel - 8, self.height - CORNER - 8)
        return panel

    def _size_bars(self) -> None:
        """The bars grow with the screen, and with the browser's text where there is height."""
        height, is_low = self.height, self.height < 600
        enlarged = max(self.scale, self.options.text_size / USUAL_TEXT_SIZE)
        self.text_scale = min(enlarged, 2.0, max(self.scale, 1 + (height - 420) / 400))
        bar = BUTTON if is_low else 54 if height < 740 or self.width > 540 else 62
        self._hud_height = 28 if self.sideways else int(bar * self.text_scale)
        self._controls_height = 0 if self.sideways else int((bar + 4) * self.text_scale)
        self._numbers_height = int(_NUMBERS_HEIGHT * self.scale) * self.options.column_numbers
        self.top_row_y = self._hud_height + _UNDER_HUD

        self.floor = height - self._controls_height  # Where the space for cards and notices ends.
        clearance = 2 if self.sideways else 20 if is_low else 26
        self._aid_height = 0
        if self.options.memory_aid and not self.sideways:
            has_title_above = self.width < 540 and not is_low
            self._aid_height = int((68 if has_title_above else 46) * self.scale)
            self.floor, clearance = min(self.floor, height - CORNER) - self._aid_height, 2
        self.columns_end = self.floor - clearance

    def _size_cards(self) -> None:
        height, slots = self.height, len(self.shape.columns)
        self._legible_up = max(10, -(-min(height, 2 * self.width) * 28 // 1000))
        self._least_down = 2 if height < 480 else height // 180
        self._row_gap = max(5, height // 64)
        above = max(self._row_gap, self._numbers_height + 2)
        overlaps = (self.shape.most_face_up - 1) * self._legible_up
        overlaps += self.shape.most_face_down * self._least_down
        tallest = (self.columns_end - self.top_row_y - above - overlaps) // 2

        before, after = self._edges()
        room = self.width - before - after
        least_gap = 1 if room < 40 * slots else max(3, room // 110)
        flattest = _SQUAT if height < 600 else _USUAL
        width = min((room - (slots + 1) * least_gap) // slots, tallest * 100 // flattest)
        flanked, tallest_flanked = self._size_with_flanks(room, least_gap, overlaps, flattest)
        has_flanks = self.shape.may_flank and flanked > 1.1 * width
        if has_flanks:
            width, tallest = flanked, tallest_flanked

        width = self.card_width = max(20, width)
        # A narrow screen has height to spare, which goes into the cards.
        highest = _TALL if width < 76 and height >= 600 else _USUAL
        self.card_height = max(width * flattest // 100, min(tallest, width * highest // 100))

        filled, gaps = slots * width, slots + 1
        if has_flanks:
            filled, gaps = filled + 5 * width // 2, gaps + 2
        self.pitch = width + min((room - filled) // gaps, width // 6)
        self.flank = (self.pitch + width // 4) * has_flanks  # The width of each, with its gap.
        self.fan_step = min(self.pitch // 2 - 1, width // 2)
        self.span = (slots - 1) * self.pitch + width
        centred, rightmost = (self.width - self.span) // 2, self.width - after - self.span
        self.left = max(before + self.flank, min(centred, rightmost - self.flank))
        spare = max(0, min(tallest - self.card_height, above)) // 2
        top_row = self._numbers_height if has_flanks else self.card_height + above + spare
        self.columns_y = self.top_row_y + top_row

    def _size_with_flanks(
        self, room: int, gap: int, overlaps: int, flattest: int
    ) -> tuple[int, int]:
        """A card's width and most height. Flanks are 2.5 cards wide, and free the top row."""
        slots, depth = (
            len(self.shape.columns),
            self.columns_end - self.top_row_y - self._numbers_height,
        )
        tallest = min(depth - overlaps, (depth + self._row_gap) // (slots // 2) - self._row_gap)
        widest = 2 * (room - (slots + 3) * gap) // (2 * slots + 5)
        return min(widest, tallest * 100 // flattest), tallest

    def _size_strips(self) -> None:
        room = self.columns_end - self.columns_y - self.card_height
        for_notice = 0 if self.sideways else int((BUTTON + 14) * self.scale)
        usual_room = min(room, self.floor - for_notice - self.columns_y - self.card_height)
        # Wide enough that a run of ten would use all the room, within what suits the card.
        share = 72 if self.card_width < 76 else 44
        up = min(self.card_width * share // 100, max(self.card_width * 36 // 100, room // 10))
        up = max(up, self._legible_up)
        down = max(self._least_down, min(up * 45 // 100, room // 24))
        self.spacing = column.Spacing(
            room, usual_room, down, self._least_down, up, self._legible_up
        )

    def _edges(self) -> tuple[int, int]:
        """The widths kept free of cards, on the left and on the right."""
        if not self.sideways:
            return 0, 0
        buttons = _BUTTON_EDGE + BUTTON * self._menu_is_beside_controls()
        return (buttons, _OTHER_EDGE) if self.options.left_handed else (_OTHER_EDGE, buttons)

    def _menu_is_beside_controls(self) -> bool:
        """On its side, in a frame too low for the menu to stand above them."""
        corner = 0 if self.options.left_handed else CORNER
        return self.height - corner < (_CONTROLS + 1) * BUTTON

    def _bars_at_the_sides(self) -> dict[str, Box]:
        is_beside = self._menu_is_beside_controls()
        left, right = self.left - self.flank, self.left + self.span + self.flank
        top = 0 if is_beside else BUTTON
        if self.options.left_handed:
            x, menu_x, end = 2, _BUTTON_EDGE if is_beside else 10, self.height
            hud_left = _BUTTON_EDGE + BUTTON * is_beside + 4
            hud = (hud_left, 0, right - hud_left, self._hud_height)
            aid = (right + 4, BUTTON, _OTHER_EDGE - 6, self.height - CORNER - BUTTON)
        else:
            x, end = self.width - _BUTTON_EDGE + 2, self.height - CORNER
            menu_x = x - 2 - BUTTON if is_beside else x + 8
            hud = (left, 0, min(x, menu_x) - 4 - left, self._hud_height)
            aid = (left - _OTHER_EDGE + 2, BUTTON, _OTHER_EDGE - 6, self.height - BUTTON)
        return {
            "hud": hud,
            "menu": (menu_x, 0, BUTTON, BUTTON),
            "controls": (x, top, _BUTTON_EDGE - 4, min(end - top, _CONTROLS * CORNER)),
            "aid": aid if self.options.memory_aid else (0, 0, 0, 0),
        }

    def _bars_across(self) -> dict[str, Box]:
        # In a small frame the bars use all of its width, however narrow the cards are.
        span = max(self.span + 2 * self.flank, min(int(380 * self.text_scale), self.width - 8))
        left, menu = (self.width - span) // 2, int(BUTTON * self.scale)
        width = min(span, int(440 * self.text_scale))
        start = (self.width - width) // 2
        if "side" not in self.boxes and start + width > self.width - CORNER:
            width = min(width, self.width - CORNER - left)
            start = self.width - CORNER - width
        is_left = self.options.left_handed
        top = self.height - self._controls_height
        return {
            "hud": (left + menu * is_left, 0, span - menu, self._hud_height),
            "menu": (left if is_left else left + span - menu, 0, menu, self._hud_height),
            "controls": (start, top, width, self._controls_height - 4),
            "aid": (left, self.floor, span, self._aid_height),
        }
