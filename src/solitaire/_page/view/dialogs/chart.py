"""The line chart of the statistics."""

from collections.abc import Iterable

from solitaire._page.view.markup import Node, tag

_LONGEST_LABEL = 6  # One with more characters is set smaller.


class Chart:
    """A line chart of whole-number points, drawn to the width of its dialog."""

    WIDTH, HEIGHT = 300, 120
    _LEFT, _RIGHT, _TOP, _BOTTOM = 40, 288, 12, 100

    def __init__(self, last_x: int, low: int, high: int) -> None:
        self._last_x, self._low, self._span = max(1, last_x), low, max(1, high - low)

    def at(self, x: int, y: int) -> tuple[int, int]:
        return (
            self._LEFT + (self._RIGHT - self._LEFT) * x // self._last_x,
            self._BOTTOM - (self._BOTTOM - self._TOP) * (y - self._low) // self._span,
        )

    def line(self, style: str, points: Iterable[tuple[int, int]]) -> Node:
        places = [self.at(x, y) for x, y in points]
        return tag("polyline." + style, points=" ".join(f"{x},{y}" for x, y in places))

    def level(self, y: int, text: str) -> Node:
        height = self.at(0, y)[1]
        style = "text.long" if len(text) > _LONGEST_LABEL else "text"
        label = tag(style, text, x=self._LEFT - 6, y=height + 3, text_anchor="end")
        return tag("g", self.line("level", ((0, y), (self._last_x, y))), label)

    def svg(self, description: str, first: str, last: str, parts: list[Node]) -> Node:
        return tag(
            "svg.chart",
            tag("text", first, x=self._LEFT, y=self.HEIGHT - 4),
            tag("text", last, x=self._RIGHT, y=self.HEIGHT - 4, text_anchor="end"),
            *parts,
            viewBox=f"0 0 {self.WIDTH} {self.HEIGHT}",
            role="img",
            aria_label=description,
        )
