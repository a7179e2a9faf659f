"""Tells a title, which may be skipped, from an entry that went wrong, which may not."""

import re

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.modes import GAMES, Mode
from solitaire._inputs.decks import cards_among

GAME_NAME = re.compile(rf"\b(?:{'|'.join(rules.name for rules in GAMES)})\b", re.IGNORECASE)

_DRAWN_BOARD = re.compile(r"(Deal \d+\. )?\w+, (Draw \d|\w+ suits?): |.*░", re.IGNORECASE)
_OTHER_NUMBER = re.compile(
    r"\W*(game|seed|hand|board|shuffle)(\s*(number|no))?\W*\d", re.IGNORECASE
)
_NUMBER_FIRST = re.compile(r"\W*((deal|deck|number|no|nr)\W*)*\d", re.IGNORECASE)
_PART_OF_AN_ENTRY = re.compile(
    r"\"(format|game|deal|deck|columns)\"\s*:|\b(deal|deck|daily)(=|%3D)|://|\d{20}|^#",
    re.IGNORECASE,
)
_MOST_CARDS_IN_A_TITLE = 3  # "as" and "ad" are words too.


def could_be_a_title(text: str) -> bool:
    patterns = (_DRAWN_BOARD, _OTHER_NUMBER, _NUMBER_FIRST)
    if any(pattern.match(text) for pattern in patterns) or _PART_OF_AN_ENTRY.search(text):
        return False
    return cards_among(text) <= _MOST_CARDS_IN_A_TITLE


def skipped(title: str, mode: Mode) -> str:
    """The mention of a title, above an entry of this mode."""
    note = f"skipped as a title: {quoted(title)}"
    if GAME_NAME.search(title):
        return f"{note}; it does not choose the game, which is {mode.title} (see --game)"
    return note


def not_an_entry(text: str) -> UnreadableError:
    """The fault in a line that is neither read nor skipped, with the likeliest remedy."""
    if _DRAWN_BOARD.match(text):
        return UnreadableError(
            "this is a board drawn for people; add --json to the command that printed it"
        )
    if _OTHER_NUMBER.match(text):
        return UnreadableError(
            f"{quoted(text)} looks like another program's number, which is not one of our deal "
            "numbers; give its cards instead, or write a number of ours alone"
        )
    remedy = ""
    if _NUMBER_FIRST.match(text):
        remedy = "; put # and a space before a title or a remark, as in: 7 # hard"
    return UnreadableError(f"{quoted(text)} is not a record, deck or deal number{remedy}")
