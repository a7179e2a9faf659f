"""A position as text, for a terminal. Face-down cards stay hidden."""

from __future__ import annotations

from solitaire._engine.cards import card_of
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.rules import mode_title, pass_limit
from solitaire._engine.rules import score_text
from solitaire._text.cards import SUIT_SYMBOLS, label

_FACE_DOWN = "░░░"


def draw_board(position: Position, score: int) -> str:
    rules = position.rules
    limit = pass_limit(rules, position.draw)
    passes = f"pass {position.pass_number}" + (f" of {limit}" if limit else "")
    waste = " ".join(label(card) for card in position.waste[-position.draw :]) or "-"
    homes = [
        label(card_of(height, suit)) if height else "-" + SUIT_SYMBOLS[suit]
        for suit, height in enumerate(position.foundations)
    ]
    columns = [
        [_FACE_DOWN] * len(hidden) + [label(card) for card in run]
        for hidden, run in zip(position.face_down, position.face_up)
    ]
    lines = [
        f"{mode_title(rules, position.draw)}: {score_text(rules, score)} {rules.unit}, {passes}",
        f"Stock {len(position.stock)}   Waste {waste}   Home {' '.join(homes)}",
        "",
        _row(list(COLUMNS)),
    ]
    for depth in range(max(map(len, columns))):
        lines.append(_row([column[depth] if depth < len(column) else "" for column in columns]))
    return "\n".join(lines)


def _row(cells: list[str]) -> str:
    return "  ".join(f"{cell:>3}" for cell in cells).rstrip()
