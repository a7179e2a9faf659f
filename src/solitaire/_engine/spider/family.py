"""Spider, as `Game` plays it."""

from __future__ import annotations

from solitaire._engine import deals
from solitaire._engine.family import Family
from solitaire._engine.spider import drawing, moves, play, position, rules, snapshots

FAMILY = Family(
    name="spider",
    games=(rules.SPIDER,),
    option="suits",
    variants=rules.SUIT_COUNTS,
    default_variant=rules.DEFAULT_SUITS,
    checked_variant=rules.checked_suits,
    title=rules.mode_title,
    deck_of=rules.deck_of,
    read_deck=lambda cards, suits: deals.read_deck(cards, rules.pack_of(suits)),
    dealt=lambda game, suits, deck: position.dealt(suits, deck),
    read_move=moves.read_move,
    describe=moves.describe,
    legal_moves=play.legal_moves,
    after=play.after,
    finishing_moves=lambda now: None,
    score=lambda now, seconds: play.score(now),
    pack=lambda now, move_count: snapshots.pack(now),
    unpack=lambda snapshot, game, suits: snapshots.unpack(snapshot, suits),
    draw_board=drawing.draw_board,
    least_cards_home=rules.least_cards_home,
)
