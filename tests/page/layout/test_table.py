import pytest

from solitaire._page.families.klondike.piles import PILES
from solitaire._page.layout.table import CORNER, Layout

SIZES = [(width, height) for width in range(333, 2600, 97) for height in range(420, 1500, 61)]
SIZES += [(width, height) for width in range(640, 1000, 37) for height in range(320, 420, 19)]


def overlap(one, other):
    across = one[0] < other[0] + other[2] and other[0] < one[0] + one[2]
    return across and one[1] < other[1] + other[3] and other[1] < one[1] + one[3]


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("memory_aid", [False, True])
def test_at_every_size_all_fits_and_nothing_touches_the_corner(left_handed, memory_aid):
    for width, height in SIZES:
        layout = Layout(PILES.shape, width, height, left_handed, memory_aid)
        bars = [box for name, box in layout.boxes.items() if name != "notice" and box[3]]
        boxes = [*map(layout.pile_box, PILES.shape.piles), *bars]
        for number, box in enumerate(boxes):
            assert 0 <= box[0] <= width - box[2]
            assert 0 <= box[1] <= height - box[3]
            others = [*boxes[:number], (width - CORNER, height - CORNER, CORNER, CORNER)]
            assert not any(overlap(box, other) for other in others), (width, height, box)


def test_at_every_size_the_tallest_column_is_legible_and_clear_of_the_controls():
    for width, height in SIZES:
        layout = Layout(PILES.shape, width, height, False, False)
        down, up = layout.steps(6, 13)
        gap = layout.boxes["controls"][1] - (
            layout.columns_y + 6 * down + 12 * up + layout.card_height
        )
        assert up >= (20 if height >= 720 else 18 if height >= 664 else 12 if height >= 420 else 10)
        assert layout.sideways or gap >= (25 if height >= 664 else 19)


def test_face_down_cards_give_way_first():
    downs, ups = zip(
        *(Layout(PILES.shape, 333, 420, False, False).steps(6, n) for n in range(1, 14)),
        strict=True,
    )
    assert all(down == downs[-1] for down, up in zip(downs, ups, strict=True) if up < ups[0])
    assert (downs[-1] < downs[0], ups[-1] < ups[0]) == (True, True)


def test_cards_grow_with_the_screen_and_stay_centred():
    layouts = [
        Layout(PILES.shape, *size, False, False) for size in ((390, 664), (1280, 720), (2560, 1440))
    ]
    assert layouts[0].card_width * 3 < layouts[1].card_width * 2 < layouts[2].card_width * 1.2
    for layout in layouts:
        left, (right, _, width, _) = layout.pile_box("1")[0], layout.pile_box("7")
        assert abs(left - (layout.width - right - width)) <= 1
