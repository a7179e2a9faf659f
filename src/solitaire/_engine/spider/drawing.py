"""A position as text, for a terminal. Face-down cards stay hidden."""

from __future__ import annotations

from solitaire._engine.rules import score_in_words
from solitaire._engine.spider.moves import COLUMNS
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import SPIDER, mode_title
from solitaire._text.cards import label

_FACE_DOWN = "░░░"


def draw_board(position: SpiderPosition, score: int) -> str:
    runs = " ".join(label("K" + suit) for suit in position.runs) or "-"
    columns = [
        [name] + [_FACE_DOWN] * len(hidden) + [label(card) for card in pile]
        for name, hidden, pile in zip(COLUMNS, position.face_down, position.face_up)
    ]
    lines = [
        f"{mode_title(SPIDER, position.suits)}: {score_in_words(SPIDER, score)}",
        f"Deals left {position.deals_left}   Home {runs}",
        "",
    ]
    for depth in range(max(map(len, columns))):
        cells = [column[depth] if depth < len(column) else "" for column in columns]
        lines.append("  ".join(f"{cell:>3}" for cell in cells).rstrip())
    return "\n".join(lines)
