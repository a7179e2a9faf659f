from collections import Counter

import pytest

from solitaire import VEGAS, Game, IllegalPositionError, Position, UnreadableError
from solitaire._engine.deals import deck_of, read_deal
from tests.cases import PINNED


def test_a_number_means_the_same_deck_for_ever():
    assert {number: " ".join(deck_of(int(number))) for number in PINNED["decks"]} == PINNED["decks"]


def test_every_card_is_as_likely_in_every_place():
    deals = 5200
    counts = Counter(pair for n in range(1, deals + 1) for pair in enumerate(deck_of(n)))
    expected, freedom = deals / 52, 51 * 51
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == 52 * 52
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


NOT_WHOLE = ("0.125", ".125", "1234.000", "1,234.000", "1.23", "spider 7", "Seed 7", "Nr. -7")


def test_deal_numbers_are_read_as_typed():
    assert [read_deal(text) for text in ("1234", " #1,234 ", "1 234", "01234")] == [1234] * 4
    for text in ("", "0", "-1", "1.5", "7,8,9", "1e3", "١٢", "9" * 13, "9" * 5000, *NOT_WHOLE):
        with pytest.raises(UnreadableError, match="whole number from 1"):
            read_deal(text)


def piles(**changes):
    position = Game(deal=1234).position
    names = ("stock", "waste", "foundations", "face_down", "face_up")
    return {name: getattr(position, name) for name in names} | changes


def test_the_checked_constructor_takes_a_legal_position():
    assert Position.checked(VEGAS, 3, **piles()) == Game(deal=1234).position


STOCK, DOWN, UP = piles()["stock"], piles()["face_down"], piles()["face_up"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stock": STOCK[1:]}, f"lacks {STOCK[0]}"),
        ({"foundations": (1, 0, 0, 0)}, "repeats AC"),
        ({"foundations": (0, 0, 0)}, "four foundations"),
        ({"stock": ("1X", *STOCK[1:])}, "not a card"),
        ({"face_up": UP[:6]}, "seven columns"),
        ({"pass_number": 4}, "no pass 4"),
        ({"waste": UP[0], "face_up": ((), *UP[1:])}, "more than 24"),
        ({"face_up": (UP[0] + UP[1], (), *UP[2:])}, "top card of column 2 is face down"),
        ({"stock": STOCK[1:], "face_up": (UP[0] + STOCK[:1], *UP[1:])}, "cannot lie on"),
        ({"stock": STOCK[1:], "face_down": (STOCK[:1], *DOWN[1:])}, "more face-down cards"),
    ],
)
def test_the_checked_constructor_refuses_an_illegal_one(changes, cause):
    with pytest.raises(IllegalPositionError, match=cause):
        Position.checked(VEGAS, 3, **piles(**changes))
