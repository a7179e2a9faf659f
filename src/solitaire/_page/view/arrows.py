"""Arrows on the table: red for the move that was made, and green for a better or a great one."""

from solitaire._engine.family import Move
from solitaire._page.families.family import Place
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board
from solitaire._page.play.open_review import OpenReview
from solitaire._page.view.markup import Node, tag


def arrows(review: OpenReview, board: Board, layout: Layout) -> list[Node]:
    """Only at the position that a key moment or a puzzle is about."""
    line, quiz, moment = review.line, review.quiz, review.moment
    if not line or line.played != line.first:
        return []
    moves: list[tuple[str, Move | None]] = []
    if review.decision:
        moves.append(("own", review.decision["played"]))
    elif quiz and not quiz.puzzle:
        moves.append(("own", quiz.played))
    if quiz and not review.is_asking:
        moves.append(("better", quiz.better))
    if review.subject and moment and moment["verdict"] == "great":
        moves.append(("better", review.subject.game.moves[moment["at"] - 1]))
    drawn = [_arrow(board, layout, move, style) for style, move in moves if move]
    return [tag("svg", *drawn)] if drawn else []


def _arrow(board: Board, layout: Layout, move: Move, style: str) -> Node:
    """A move that is a single tap gets a frame round its pile, and an arrow that presses on it."""
    piles, (width, height) = board.family.piles, (layout.card_width, layout.card_height)
    source, target = piles.source(board.position, move), piles.target(board.position, move)
    (x, y), half_width = _spot(board, layout, source), max(3.5, width / 15)
    if target:
        to_x, to_y = _spot(board, layout, Place(target, board.size(target) - 1))
        return tag("g." + style, tag("polygon", points=_outline(x, y, to_x, to_y, half_width)))
    left, top, _, _ = layout.pile_box(source.pile or "")
    frame = tag("rect", x=left, y=top, width=width, height=height, rx=width // 9)
    arrow = _outline(x, top + height // 7, x, top + height * 6 // 7, half_width)
    return tag("g." + style, frame, tag("polygon", points=arrow))


def _spot(board: Board, layout: Layout, place: Place) -> tuple[int, int]:
    """Low on a card that shows in full, so that the arrow hides no rank; else amid its strip."""
    pile, index = place.pile or "", max(0, place.index or 0)
    x, y, _, _ = layout.pile_box(pile)
    depth = layout.card_height * 2 // 3
    if pile not in board.shape.columns:
        fanned = min(len(board.contents(pile)[1]), board.family.piles.fan(board.position, pile))
        x += max(0, fanned - 1) * layout.fan_step
    elif tops := board.offsets(layout, pile)[index:]:
        y, depth = y + tops[0], (tops[1] - tops[0]) // 2 if tops[1:] else depth
    return x + layout.card_width // 2, y + depth


def _outline(x: int, y: int, to_x: int, to_y: int, half_width: float) -> str:
    """It widens from its tail to its head."""
    length = max(1.0, ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5)
    along_x, along_y, neck = (to_x - x) / length, (to_y - y) / length, length - 4.5 * half_width
    side = [(0, 0.7 * half_width), (neck, half_width), (neck, 2.8 * half_width)]
    corners = side + [(length, 0)] + [(along, -aside) for along, aside in reversed(side)]
    xs = [round(x + along * along_x - aside * along_y) for along, aside in corners]
    ys = [round(y + along * along_y + aside * along_x) for along, aside in corners]
    return " ".join(f"{left},{top}" for left, top in zip(xs, ys))
