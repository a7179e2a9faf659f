"""Sizes and shapes for the tests of the layout."""

from solitaire._page.families.stock import STOCK
from solitaire._page.layout.shape import Shape

SIZES = [(width, height) for width in range(333, 2600, 197) for height in range(420, 1500, 122)]
SIZES += [(width, height) for width in range(600, 1000, 67) for height in range(280, 420, 20)]
SIZES += [(390, 664), (1280, 720), (768, 1024), (360, 740)]

_RUNS = tuple(f"run{number}" for number in range(8))
TEN_COLUMNS = Shape(tuple(map(str, range(1, 11))), (STOCK, "", *_RUNS), "", 5, 13)


def overlap(one, other):
    across = one[0] < other[0] + other[2] and other[0] < one[0] + one[2]
    return across and one[1] < other[1] + other[3] and other[1] < one[1] + one[3]
