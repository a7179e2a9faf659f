"""The key moments on the graph. Places and sizes are in percent of a small phone's graph."""

from typing import Any

from solitaire._coach.wording import OF_CARDS, verdict_name
from solitaire._page.view.markup import Node, aria, tag

LINE_HEIGHT = 22
_DOT_WIDTH, _LETTER_WIDTH = 7, 3
_WIDE = "\u2e80"  # From here on, as in Japanese and Chinese, a letter is as wide as two.


def dots(moments: list[Any], ends: list[tuple[int, int]], step: int | None) -> list[Node]:
    """Each has a wide reach, which lies under all the dots so that it hides none."""
    places, reaches, numbered = _apart(ends), [], []
    for index, (left, top) in enumerate(places):
        x, y, action = f"{left}%", f"{top}%", f"moment:{index}"
        reaches.append(tag("circle.reach", cx=x, cy=y, r=22, data_do=action))
        parts = tag("circle", cx=x, cy=y, r=9), tag("text", str(index + 1), x=x, y=y)
        style = "g.dot." + moments[index]["verdict"]
        numbered.append(tag(style, *parts, data_do=action, aria_current=aria(index == step)))
    return reaches + _names(moments, places) + numbered


def _apart(ends: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A dot that a later one would cover moves to the left."""
    places: list[tuple[int, int]] = []
    for x, y in reversed(ends):
        limits = [left - _DOT_WIDTH for left, top in places if abs(top - y) < LINE_HEIGHT]
        places.insert(0, (min([x] + limits), y))
    return places


def _names(moments: list[Any], places: list[tuple[int, int]]) -> list[Node]:
    """They explain the colours: one for a move and one for a card, the largest that have room."""
    taken = [(x - _DOT_WIDTH / 2, x + _DOT_WIDTH / 2, y) for x, y in places]
    swings = [
        (one["verdict"] in OF_CARDS, -abs(one["after"] - one["before"]), index)
        for index, one in enumerate(moments)
    ]
    names: dict[bool, Node] = {}
    for is_a_card, _, index in sorted(swings):
        verdict, (x, y) = moments[index]["verdict"], places[index]
        name, gap = verdict_name(verdict), 0.7 * _DOT_WIDTH
        width = _LETTER_WIDTH * sum(1 + (letter >= _WIDE) for letter in name)
        for side, left, dx in (("after", x + gap, 12), ("before", x - gap - width, -12)):
            if is_a_card not in names and _has_room(left, left + width, y, taken):
                taken.append((left, left + width, y))
                style = f"text.name.{side}.{verdict}"
                names[is_a_card] = tag(style, name, x=f"{x}%", y=f"{y}%", dx=dx)
    return [names[key] for key in sorted(names)]


def _has_room(left: float, right: float, y: int, taken: list[tuple[float, float, int]]) -> bool:
    level = [(start, end) for start, end, top in taken if abs(top - y) < LINE_HEIGHT]
    return left >= 0 and right <= 100 and all(end <= left or start >= right for start, end in level)
