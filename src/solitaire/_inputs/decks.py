"""Decks written out as cards, on one line or over several."""

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from solitaire._inputs.families import FORMATS
from solitaire._inputs.formats import GameOrBoard
from solitaire._inputs.source import Source, cards_among, words_in


def read_deck(first: str, source: Source) -> GameOrBoard:
    """The game of the deck that starts on this line, unless a family knows it for a board."""
    lines, words, mode = [first], words_in(first), mode_of_deck(first, source.usual)
    is_whole = len(set(words)) == len(ALL_CARDS)  # Even if the options name a game of two packs.
    while not is_whole and len(words) < (size := len(mode.family.pack_of(mode.variant))):
        line = next(source.filled(), "")
        if not words_in(line) or len(words_in(line)) >= size - 1:  # The end, or the next deck.
            break
        lines, words = [*lines, line], words + words_in(line)
        mode = mode_of_deck(" ".join(words), source.usual)
    for formats in FORMATS:
        if board := formats.from_card_lines(lines, source):
            return board
    return new_game(mode, None, words)


def mode_of_deck(text: str, usual: Mode) -> Mode:
    deck = cards_among(text)
    return next(filter(None, (formats.mode_of_deck(deck) for formats in FORMATS)), usual)
