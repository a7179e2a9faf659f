"""The memory aid: the cards that have been seen, with those that will surface marked."""

from solitaire._engine.cards import SUITS, Card
from solitaire._page.play.board import Board
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr
from solitaire._text.cards import SUIT_SYMBOLS, card_name, rank_label


def memory_aid(board: Board) -> list[Node]:
    title, groups = board.family.aids.memory_aid(board.position)
    items = [tag("li", *[_chip(card, surfaces) for card, surfaces in group]) for group in groups]
    return [tag("p", title), tag("ol", *items)] if items else []


def _chip(card: Card | None, surfaces: bool) -> Node:
    chip = "span.surfaces" if surfaces else "span"
    if not card:
        return tag(chip + ".unseen", role="img", aria_label=tr("not seen yet"))
    # Translators: Read aloud: the card will come to the top of the waste.
    name = tr("{card}, surfaces", card=card_name(card)) if surfaces else card_name(card)
    rank, suit = rank_label(card[0]), SUIT_SYMBOLS[SUITS.index(card[1])]
    text = tag(f"span.suit-{card[1]}.rank-{card[0]}", tag("b", rank), suit)
    return tag(chip, text, role="img", aria_label=name)
