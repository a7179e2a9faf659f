import random
from itertools import combinations, pairwise

import pytest

from solitaire._page.layout.column import FOLD
from solitaire._page.layout.table import CORNER, Layout, Options
from tests.page.layout.boxes import SIZES, TEN_COLUMNS, overlap

SMALLEST = Layout(TEN_COLUMNS, 333, 420, Options())


def strips(face_down, runs):
    return [after - before for before, after in pairwise(SMALLEST.offsets(face_down, runs))]


def test_ten_columns_on_the_smallest_phone_have_cards_32_px_wide():
    assert SMALLEST.card_width == 32


def test_face_down_cards_give_way_first():
    columns = [strips(5, [1] * face_up) for face_up in range(2, 16)]
    downs, ups = [column[0] for column in columns], [column[-1] for column in columns]
    assert all(down == downs[-1] for down, up in zip(downs, ups, strict=True) if up < ups[0])
    assert (downs[-1] < downs[0], ups[-1] < ups[0]) == (True, True)


def test_runs_fold_only_when_they_must_and_the_most_buried_first():
    assert min(strips(0, [7, 7])) >= 12
    assert strips(0, [8, 1, 12]) == [12, *[FOLD] * 6, *[12] * 13]


def test_the_room_that_a_long_run_frees_goes_to_the_other_strips():
    column = strips(0, [*[1] * 8, 12])
    assert (column[9:], min(column[:9]) > 15) == ([FOLD] * 10, True)


def test_strips_tighten_only_when_every_run_is_folded():
    column = strips(0, [4, *[1] * 30, 4])
    assert (column[1:3], column[-2:]) == ([FOLD] * 2, [FOLD] * 2)
    assert FOLD < min(column[3:-2]) <= max(column) < 12


def test_any_column_of_up_to_forty_stays_in_its_strip_and_each_card_answers_a_tap():
    chance = random.Random(1)
    for size in SIZES * 3:
        layout, down, runs = Layout(TEN_COLUMNS, *size, Options()), chance.randrange(6), []
        face_up, longest = chance.randint(1, 40 - down), chance.choice([1, 3, 12])
        while sum(runs) < face_up:
            runs.append(min(chance.randint(1, longest), face_up - sum(runs)))
        tops = [layout.columns_y + top for top in layout.offsets(down, runs)]
        assert tops[-1] + layout.card_height <= layout.column_end(down, face_up)
        assert layout.column_end(down, face_up) <= layout.columns_end
        hits = [layout.index_at(top + 0.5, down, runs) for top in tops]
        assert hits == [None] * down + list(range(down, down + face_up)), (size, runs)


def test_an_empty_column_has_no_card_to_tap():
    assert (SMALLEST.offsets(0, []), SMALLEST.index_at(SMALLEST.columns_y, 0, [])) == ([], None)


@pytest.mark.parametrize("size", [(333, 420), (600, 280), (390, 664), (1280, 720)])
@pytest.mark.parametrize("pile", ["1", "5", "10"])
def test_a_spread_column_shows_the_top_of_all_forty_cards(size, pile):
    layout = Layout(TEN_COLUMNS, *size, Options())
    left, top, width, _ = layout.pile_box(pile)
    indexes = [(left + x, top + y, width, 10) for x, y in layout.spread_places(pile, 40)]
    assert not any(overlap(one, other) for one, other in combinations(indexes, 2))
    assert indexes[-1][0] == left
    corner = (size[0] - CORNER, size[1] - CORNER, CORNER, CORNER)
    for x, y, _, _ in indexes:
        assert 0 <= x <= size[0] - width
        assert 0 <= y <= size[1] - layout.card_height
        assert not overlap((x, y, width, layout.card_height), corner)
        assert not overlap((x, y, width, layout.card_height), layout.boxes["controls"])
