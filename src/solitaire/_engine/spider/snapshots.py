"""A position as one line of text, for the undo history.

Saved games hold these lines: a change here needs a new save format.
"""

from __future__ import annotations

from solitaire._engine.spider.position import WIDTH, SpiderPosition


def pack(position: SpiderPosition) -> str:
    piles = (position.runs, position.stock) + position.face_down + position.face_up
    return f"{position.moves_made}/" + "/".join(map("".join, piles))


def unpack(snapshot: str, suits: int) -> tuple[SpiderPosition, int]:
    """The position, and its move count."""
    fields = snapshot.split("/")
    piles = [[text[at : at + 2] for at in range(0, len(text), 2)] for text in fields[2:]]
    position = SpiderPosition.checked(
        suits,
        stock=piles[0],
        face_down=piles[1 : 1 + WIDTH],
        face_up=piles[1 + WIDTH :],
        runs=fields[1],
        moves_made=int(fields[0]),
    )
    return position, position.moves_made
