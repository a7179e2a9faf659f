"""Where everything goes, in CSS pixels, from the size of the container alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.layout.shape import Shape

if TYPE_CHECKING:
    Box = tuple[int, int, int, int]  # Left, top, width, height.

CORNER = 56  # The bottom-right square belongs to the host site's fullscreen button.
BUTTON = 44
_CONTROLS = 5
_SIDE_BAR = 64
_AID_HEIGHT = 44
_UNDER_HUD = 6
_CARD_ASPECT, _SQUAT_ASPECT = 1.4, 1.28


class Layout:
    """Cards are as large as the width allows, provided that the tallest column stays legible."""

    def __init__(
        self, shape: Shape, width: int, height: int, left_handed: bool, memory_aid: bool
    ) -> None:
        self.width, self.height = max(width, 200), max(height, 200)
        self.shape, self.left_handed = shape, left_handed
        self._slots = len(shape.columns)
        self.sideways = self.height < 480 and self.width > 1.3 * self.height
        self.scale = max(1.0, min(self.height / 760, self.width / 900, 1.6))
        roomy = self.height >= 600

        hud_height = 28 if self.sideways else int((54 if roomy else BUTTON) * self.scale)
        controls_height = 0 if self.sideways else int((58 if roomy else BUTTON + 4) * self.scale)
        aid_height = int(_AID_HEIGHT * self.scale) if memory_aid else 0
        clearance = 2 if self.sideways else 26 if roomy else 20
        floor = self.height - controls_height
        if memory_aid:
            floor = min(floor, self.height - CORNER * (not self.sideways)) - aid_height
        self.top_row_y = hud_height + _UNDER_HUD
        self.columns_end = floor - (2 if memory_aid else clearance)
        self._size_cards(max(5, self.height // 64))

        left, span = self.left, (self._slots - 1) * self.pitch + self.card_width
        self.boxes = self._bars(left, span, hud_height, controls_height)
        self.boxes["aid"] = (left, floor, span, aid_height)
        self.boxes["notice"] = (left, 0, span, floor)

    def pile_box(self, pile: str) -> Box:
        """A column's box is its whole strip, and a fanned pile's has room for the fan."""
        if pile in self.shape.columns:
            x = self.left + self.shape.columns.index(pile) * self.pitch
            return x, self.columns_y, self.card_width, self.columns_end - self.columns_y
        slot = self.shape.top_row.index(pile)
        if self.left_handed:
            slot = self._slots - 1 - slot - (pile == self.shape.fanned)
        width = self.card_width + (2 * self.fan_step if pile == self.shape.fanned else 0)
        return self.left + slot * self.pitch, self.top_row_y, width, self.card_height

    def steps(self, face_down: int, face_up: int) -> tuple[int, int]:
        """How much shows of a covered card, face down and face up. The first gives way first."""
        room = self.columns_end - self.columns_y - self.card_height
        covered = max(1, face_up - 1)
        down, up = self.card_height // 7, min(self.card_height * 36 // 100, int(40 * self.scale))
        if face_down:
            down = max(self._least_down, min(down, (room - covered * up) // face_down))
        return down, max(1, min(up, (room - face_down * down) // covered))

    def is_tight(self, face_down: int, face_up: int) -> bool:
        return self.steps(face_down, face_up)[1] < self.steps(0, 1)[1]

    def spread(self, face_up: int) -> tuple[int, int]:
        """Where a column shown in full starts, against its usual top, and its step."""
        room = self.height - CORNER - self.card_height - 4
        step = min(self.card_height * 2 // 5, room // max(1, face_up - 1))
        return min(0, room + 2 - (face_up - 1) * step - self.columns_y), step

    def pile_at(self, x: float, y: float) -> str | None:
        """The pile at a point. The gaps between piles go to the nearer one."""
        slack = (self.pitch - self.card_width) / 2
        for pile in self.shape.piles:
            left, top, width, height = self.pile_box(pile)
            if left - slack <= x <= left + width + slack and top - 3 <= y <= top + height + 3:
                return pile
        return None

    def card_at(self, y: float, face_down: int, face_up: int) -> int | None:
        """Which face-up card of a column is at a height, counted from the bottom of the column."""
        down, up = self.steps(face_down, face_up)
        depth = y - self.columns_y - face_down * down
        # One step of grace below the column, where a card that has just left was tapped.
        if not face_up or (face_down and depth < 0) or depth > face_up * up + self.card_height:
            return None
        return face_down + max(0, min(face_up - 1, int(depth // up)))

    def _size_cards(self, row_gap: int) -> None:
        least_up = max(10, -(-self.height * 28 // 1000))
        self._least_down = 2 if self.height < 480 else self.height // 180
        overlaps = (self.shape.most_face_up - 1) * least_up
        overlaps += self.shape.most_face_down * self._least_down
        tallest = (self.columns_end - self.top_row_y - row_gap - overlaps) // 2

        # Sideways, both edges stay free: one for the buttons, and the right for the corner.
        room = self.width - (2 * _SIDE_BAR if self.sideways else 0)
        least_gap = max(3, room // 100)
        widest = (room - (self._slots + 1) * least_gap) // self._slots
        aspect = _SQUAT_ASPECT if self.sideways else _CARD_ASPECT
        self.card_width = max(20, min(widest, int(tallest / aspect)))
        self.card_height = int(self.card_width * aspect)
        spare = (room - self._slots * self.card_width) // (self._slots + 1)
        self.pitch = self.card_width + min(spare, self.card_width // 5)
        self.fan_step = min(self.pitch // 2 - 2, self.card_width * 46 // 100)
        self.left = (self.width - (self._slots - 1) * self.pitch - self.card_width) // 2
        self.columns_y = self.top_row_y + self.card_height + row_gap

    def _bars(self, left: int, span: int, hud_height: int, controls_height: int) -> dict[str, Box]:
        if self.sideways:
            x = 0 if self.left_handed else self.width - _SIDE_BAR
            # In a very low frame the menu crosses over, or the buttons would reach the corner.
            top = BUTTON if self.height - CORNER >= (_CONTROLS + 1) * BUTTON else 0
            menu_x = x if top else self.width - _SIDE_BAR - x
            height = min(self.height - CORNER - top, 6 * CORNER)
            span = max(span, min(470, self.width - 2 * _SIDE_BAR))
            return {
                "hud": ((self.width - span) // 2, 0, span, hud_height),
                "menu": (menu_x + 2, 0, _SIDE_BAR - 4, BUTTON),
                "controls": (x + 2, top, _SIDE_BAR - 4, height),
            }
        # In a small frame the bars use all of its width, however narrow the cards are.
        if span < 360:
            span = min(360, self.width - 8)
            left = (self.width - span) // 2
        menu = int(BUTTON * self.scale)
        width = min(span, int(520 * self.scale))
        start = (self.width - width) // 2
        width = min(width, self.width - CORNER - start)
        return {
            "hud": (left + menu * self.left_handed, 0, span - menu, hud_height),
            "menu": (left if self.left_handed else left + span - menu, 0, menu, hud_height),
            "controls": (start, self.height - controls_height, width, controls_height - 4),
        }


_latest: tuple[object, Layout] | None = None


def layout_for(shape: Shape, size: tuple[int, int], left_handed: bool, memory_aid: bool) -> Layout:
    """The same object for as long as the arguments stay the same."""
    global _latest
    arguments = (shape.columns, size, left_handed, memory_aid)
    if _latest is None or _latest[0] != arguments:
        _latest = (arguments, Layout(shape, size[0], size[1], left_handed, memory_aid))
    return _latest[1]
