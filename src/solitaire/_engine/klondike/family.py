"""Vegas and Klondike, as `Game` plays them."""

from __future__ import annotations

from solitaire._engine import deals
from solitaire._engine.family import Family
from solitaire._engine.klondike import (
    drawing,
    finish,
    moves,
    play,
    position,
    rules,
    scoring,
    snapshots,
)

FAMILY = Family(
    name="klondike",
    games=(rules.VEGAS, rules.KLONDIKE),
    option="draw",
    variants=rules.DRAWS,
    default_variant=rules.DEFAULT_DRAW,
    checked_variant=rules.checked_draw,
    title=rules.mode_title,
    deck_of=lambda number, draw: deals.deck_of(number),
    read_deck=lambda cards, draw: deals.read_deck(cards),
    dealt=position.dealt,
    read_move=moves.read_move,
    describe=moves.describe,
    legal_moves=play.legal_moves,
    after=play.after,
    finishing_moves=finish.finishing_moves,
    score=scoring.score,
    pack=snapshots.pack,
    unpack=snapshots.unpack,
    draw_board=drawing.draw_board,
)
