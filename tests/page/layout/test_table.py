import pytest

from solitaire._page.families.freecell.piles import FreeCellPiles
from solitaire._page.families.klondike.piles import KlondikePiles
from solitaire._page.layout.table import BUTTON, CORNER, Layout, Options
from tests.page.layout.boxes import SIZES, TEN_COLUMNS, overlap

OPTIONS = [
    Options(),
    Options(left_handed=True),
    Options(memory_aid=True),
    Options(left_handed=True, memory_aid=True, text_size=30),
    Options(side_panel=True, column_numbers=True),
]


def klondike(width, height, **options):
    return Layout(KlondikePiles.shape, width, height, Options(**options))


@pytest.mark.parametrize("options", OPTIONS, ids=range(len(OPTIONS)))
@pytest.mark.parametrize(
    "shape", [KlondikePiles.shape, FreeCellPiles.shape, TEN_COLUMNS], ids=["seven", "eight", "ten"]
)
def test_at_every_size_all_fits_and_nothing_touches_the_corner(shape, options):
    for width, height in SIZES:
        layout = Layout(shape, width, height, options)
        bars = [box for box in layout.boxes.values() if box[3]]
        boxes = [*map(layout.pile_box, shape.piles), *bars]
        for number, box in enumerate(boxes):
            assert 0 <= box[0] <= width - box[2], (width, height, box)
            assert 0 <= box[1] <= height - box[3], (width, height, box)
            others = [*boxes[:number], (width - CORNER, height - CORNER, CORNER, CORNER)]
            assert not any(overlap(box, other) for other in others), (width, height, box)
        assert max(layout.boxes["controls"][2:]) >= 5 * BUTTON


@pytest.mark.parametrize(("piles", "down", "up"), [(KlondikePiles, 6, 13), (FreeCellPiles, 0, 19)])
def test_at_every_size_the_tallest_column_is_legible_and_clear_of_the_controls(piles, down, up):
    runs = [1] * up
    for width, height in SIZES:
        layout = Layout(piles.shape, width, height, Options())
        tops = layout.offsets(down, runs)
        up = tops[-1] - tops[-2]
        gap = layout.boxes["controls"][1] - (layout.columns_y + tops[-1] + layout.card_height)
        assert up >= (20 if height >= 720 else 18 if height >= 664 else 12 if height >= 420 else 10)
        assert layout.sideways or gap >= (25 if height >= 664 else 19)


def test_cards_grow_with_the_screen_and_stay_centred():
    layouts = [klondike(*size) for size in ((390, 664), (1280, 720), (2560, 1440))]
    assert layouts[0].card_width * 3 < layouts[1].card_width * 2 < layouts[2].card_width * 1.2
    for layout in layouts:
        left, (right, _, width, _) = layout.pile_box("1")[0], layout.pile_box("7")
        assert abs(left - (layout.width - right - width)) <= 1


def test_an_upright_phone_spends_its_height_on_the_cards():
    low, tall = klondike(390, 480), klondike(390, 760)
    assert tall.card_height > 1.5 * tall.card_width
    assert tall.offsets(0, [1, 1])[1] > 1.4 * low.offsets(0, [1, 1])[1]


@pytest.mark.parametrize("size", [(600, 280), (667, 320), (844, 390)])
def test_on_its_side_the_menu_goes_with_the_buttons_for_either_hand(size):
    for is_left in (False, True):
        boxes = klondike(*size, left_handed=is_left).boxes
        assert [boxes[name][0] < size[0] / 2 for name in ("menu", "controls")] == [is_left] * 2


def test_only_a_wide_screen_has_a_side_panel():
    wide = klondike(1280, 720, side_panel=True)
    left, _, width, _ = wide.boxes["side"]
    assert (left >= wide.left + wide.span, 370 <= width <= 460) == (True, True)
    assert "side" not in klondike(880, 720, side_panel=True).boxes
    assert "side" not in klondike(1280, 720).boxes
