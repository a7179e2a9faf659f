"""A position and its move count as one line of text.

The undo history is kept in this form, so that saving or reopening 400 snapshots costs a join or
a split. Saved games hold these lines: a change here needs a new save format.
"""

from __future__ import annotations

from solitaire._engine.klondike.position import Position
from solitaire._engine.rules import Rules


def pack(position: Position, move_count: int) -> str:
    numbers = map(str, (move_count, position.pass_number) + position.foundations)
    piles = (position.stock, position.waste) + position.face_down + position.face_up
    return ",".join(numbers) + "/" + "/".join(map("".join, piles))


def unpack(snapshot: str, rules: Rules, draw: int) -> tuple[Position, int]:
    fields = snapshot.split("/")
    numbers = [int(number) for number in fields[0].split(",")]
    piles = [[text[at : at + 2] for at in range(0, len(text), 2)] for text in fields[1:]]
    position = Position.checked(
        rules,
        draw,
        stock=piles[0],
        waste=piles[1],
        foundations=numbers[2:],
        face_down=piles[2:9],
        face_up=piles[9:],
        pass_number=numbers[1],
    )
    return position, numbers[0]
