"""The outlook over a game, with a numbered dot for each key moment.

Places are in percent, so that it fills whatever height the screen can spare.
"""

from typing import Any

from solitaire._coach.evaluator import as_value, points_of
from solitaire._coach.wording import outlook_name, value_text
from solitaire._engine.game import Game, move_count
from solitaire._page.view.markup import Node, aria, tag
from solitaire._text import tr

_FALL = 0.6  # Of its move's width. A card that the move shows has the rest.
_LEAST_TOP = 20  # In credits, so that the graph of a dead deal is not made to look dramatic.
_LABEL_GAP, _DOT_WIDTH = 22, 7  # On a small phone.


class _Scale:
    def __init__(self, game: Game, values: list[float]) -> None:
        is_a_score = game.rules.goal == "cards"
        self.low = -game.rules.stake
        self.high = max(values + [_LEAST_TOP]) if is_a_score else 1
        self._moves = move_count(game) + _FALL

    def x(self, at: float) -> float:
        return round(1000 * at / self._moves) / 10

    def y(self, value: float) -> float:
        return round(1000 * (self.high - value) / (self.high - self.low)) / 10

    def path(self, points: list[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(at)},{self.y(value)}" for at, value in points)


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
    parts.append(tag("svg", *drawing, viewBox="0 0 100 100", preserveAspectRatio="none"))
    parts += _dots(scale, story.get("moments", []), step)
    name, description = outlook_name(rules), None
    if "moments" in story:
        first, last = (value_text(rules, points[end][1]) for end in (0, -1))
        # Translators: Read aloud. {name} is "Chance to win" or "Expected score".
        description = tr("{name}, from {first} to {last}", name=name, first=first, last=last)
    return tag(
        "figure.outlook",
        tag("figcaption", tag("span", name), tag("b", _result(game, story))),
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
    has_room = _LABEL_GAP <= scale.y(middle) <= 100 - _LABEL_GAP
    parts = []
    for value in [scale.high, scale.low] + [middle] * has_room:
        y = f"{scale.y(value)}%"
        parts.append(tag("line.level", x2="100%", y1=y, y2=y))
        parts.append(tag("text", value_text(game.rules, value), x=-8, y=y))
    return parts


def _dot_places(scale: _Scale, moments: list[Any]) -> list[tuple[float, float]]:
    """Each is where its moment ends, or further left if a later dot would cover it."""
    places: list[tuple[float, float]] = []
    for moment in reversed(moments):
        is_a_card = moment["verdict"] in ("lucky", "unlucky")
        x, y = scale.x(moment["at"] - (0 if is_a_card else 1 - _FALL)), scale.y(moment["after"])
        x = min([x] + [left - _DOT_WIDTH for left, top in places if abs(top - y) < _LABEL_GAP])
        places.insert(0, (x, y))
    return places


def _dots(scale: _Scale, moments: list[Any], step: int | None) -> list[Node]:
    """Each has a wide reach, which lies under all the dots so that it hides none."""
    reaches, dots = [], []
    for index, (left, top) in enumerate(_dot_places(scale, moments)):
        moment, x, y, action = moments[index], f"{left}%", f"{top}%", f"moment:{index}"
        reaches.append(tag("circle.reach", cx=x, cy=y, r=22, data_do=action))
        parts = tag("circle", cx=x, cy=y, r=9), tag("text", str(index + 1), x=x, y=y)
        style = "g.dot." + moment["verdict"]
        dots.append(tag(style, *parts, data_do=action, aria_current=aria(index == step)))
    return reaches + dots


def _result(game: Game, story: dict[str, Any]) -> str:
    """None is given for a game that was broken off."""
    if "moments" in story and story["outlook"][-1] != as_value(
        game.rules, points_of(game.position)
    ):
        return ""
    if game.rules.goal == "cards":
        # Translators: Above the end of a graph. {score} is such as "+12".
        return tr("Result: {score}", score=value_text(game.rules, game.score))
    return tr("You won") if game.won else tr("No win")
