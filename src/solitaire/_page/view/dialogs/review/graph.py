"""The outlook over a game, with a numbered dot for each key moment.

Places are in whole percent, so that it fills whatever height the screen can spare.
"""

from typing import Any

from solitaire._coach.evaluator import as_value, points_of
from solitaire._coach.wording import OF_CARDS, outlook_name, value_text
from solitaire._engine.game import Game, move_count
from solitaire._page.view.dialogs.review.dots import LINE_HEIGHT, dots
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr

_FINE = 1000  # The curve is drawn in finer steps than percent.
_FALL = 0.6  # Of its move's width. A card that the move shows has the rest.
_LEAST_TOP = 20  # In credits, so that the graph of a dead deal is not made to look dramatic.


class _Scale:
    def __init__(self, game: Game, values: list[float]) -> None:
        is_a_score = game.rules.goal == "cards"
        self.low = -game.rules.stake
        self.high = max(values + [_LEAST_TOP]) if is_a_score else 1
        self._moves = move_count(game) + _FALL

    def x(self, at: float, width: int = 100) -> int:
        return int(width * at / self._moves + 0.5)

    def y(self, value: float, height: int = 100) -> int:
        return int(height * (self.high - value) / (self.high - self.low) + 0.5)

    def path(self, points: list[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(at, _FINE)},{self.y(value, _FINE)}" for at, value in points)


def graph(game: Game, story: dict[str, Any], step: int | None) -> Node:
    falls = [(one["at"], one["before"], one["after"]) for one in story.get("decisions", ())]
    points = _points(story.get("outlook", []), falls)
    scale, rules = _Scale(game, [value for _, value in points]), game.rules
    drawing = [
        tag("polyline.fall", points=scale.path([(at - 1, high), (at - 1 + _FALL, low)]))
        for at, high, low in falls
    ]
    if points:
        floor = [(points[-1][0], scale.low), (0, scale.low)]
        curve = tag("polyline.series", points=scale.path(points))
        drawing = [tag("polygon.area", points=scale.path(points + floor)), curve] + drawing
    parts = _levels(game, scale)
    parts.append(tag("svg", *drawing, viewBox=f"0 0 {_FINE} {_FINE}", preserveAspectRatio="none"))
    moments = story.get("moments", [])
    parts += dots(moments, [_end_of(moment, scale) for moment in moments], step)
    name, description = outlook_name(rules), None
    if "moments" in story:
        first, last = (value_text(rules, points[end][1]) for end in (0, -1))
        # Translators: Read aloud. {name} is "Chance to win" or "Likely score".
        description = tr("{name}, from {first} to {last}", name=name, first=first, last=last)
    return tag(
        "figure.outlook",
        tag("figcaption", tag("span", name), _result(game, story)),
        tag("div", tag("svg", *parts, role="img", aria_label=description or name)),
    )


def _points(outlook: list[float], falls: list[Any]) -> list[tuple[float, float]]:
    """A stop falls after the last move, though the outlook has both in its last step."""
    values = {float(at): value for at, value in enumerate(outlook)}
    for at, high, low in falls:
        values[float(at - 1)], values[at - 1 + _FALL] = high, low
    return sorted(values.items())


def _levels(game: Game, scale: _Scale) -> list[Node]:
    middle = 0 if game.rules.goal == "cards" else 0.5
    has_room = LINE_HEIGHT <= scale.y(middle) <= 100 - LINE_HEIGHT
    parts = []
    for value in [scale.high, scale.low] + [middle] * has_room:
        y = f"{scale.y(value)}%"
        parts.append(tag("line.level", x2="100%", y1=y, y2=y))
        parts.append(tag("text", value_text(game.rules, value), x=-8, y=y))
    return parts


def _end_of(moment: Any, scale: _Scale) -> tuple[int, int]:
    at = moment["at"] if moment["verdict"] in OF_CARDS else moment["at"] - 1 + _FALL
    return scale.x(at), scale.y(moment["after"])


def _result(game: Game, story: dict[str, Any]) -> Node | None:
    """None for a game that was broken off."""
    result = as_value(game.rules, points_of(game.position))
    if "moments" in story and story["outlook"][-1] != result:
        return None
    if game.rules.goal == "cards":
        return tag("span", tr("Result"), " ", tag("b", value_text(game.rules, result)))
    return tag("b", tr("You won") if game.won else tr("No win"))
