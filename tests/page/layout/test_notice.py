import random

from solitaire._page.families.freecell.piles import FreeCellPiles
from solitaire._page.families.klondike.piles import KlondikePiles
from solitaire._page.layout.notice import notice_places
from solitaire._page.layout.table import CORNER, Layout, Options
from tests.page.layout.boxes import SIZES, TEN_COLUMNS, overlap


def test_no_place_for_a_notice_holds_a_card_a_control_or_the_corner():
    chance = random.Random(1)
    for width, height in SIZES * 6:
        shape = chance.choice([KlondikePiles.shape, FreeCellPiles.shape, TEN_COLUMNS])
        options = Options(*(chance.random() < 0.3 for _ in range(4)))
        layout = Layout(shape, width, height, options)
        counts = [(chance.randrange(6), chance.choice([1, 2, 5, 13, 30])) for _ in shape.columns]
        taken = [layout.pile_box(pile) for pile in shape.top_row if pile]
        taken += [layout.boxes["controls"], layout.boxes["menu"]]
        taken.append((width - CORNER, height - CORNER, CORNER, CORNER))
        for pile, (down, up) in zip(shape.columns, counts, strict=True):
            length = layout.offsets(down, [1] * up)[-1] + layout.card_height
            taken.append((*layout.pile_box(pile)[:3], length))
        places = notice_places(layout, [layout.column_end(*count) for count in counts])
        assert places
        for box, kind in {(box, kind) for box, _, kind in places}:
            assert not any(overlap(box, other) for other in taken), (width, height, box)
            assert "over-aid" in kind or not overlap(box, layout.boxes["aid"]), (width, height, box)


def test_on_its_side_a_wide_place_comes_before_the_edge_and_the_memory_aid_comes_last():
    for memory_aid, last in [(False, ["narrow", "bar"]), (True, ["bar", "narrow over-aid"])]:
        layout = Layout(KlondikePiles.shape, 667, 331, Options(memory_aid=memory_aid))
        ends = [layout.column_end(0, face_up) for face_up in (13, 1, 1, 1, 1, 1, 13)]
        kinds = [kind for _, _, kind in notice_places(layout, ends)]
        assert list(dict.fromkeys(kinds)) == ["wide", *last]


def test_on_a_normal_phone_even_the_tallest_columns_leave_two_lines_under_them():
    layout = Layout(KlondikePiles.shape, 390, 664, Options())
    (_, _, width, height), size, kind = notice_places(layout, [layout.column_end(6, 13)] * 7)[0]
    assert (kind, size, width >= 380, height >= 46) == ("wide", 15, True, True)
