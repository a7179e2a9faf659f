"""The layout, measured in the real page."""

from itertools import combinations, pairwise

import pytest

from solitaire import VEGAS
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, SMALLEST
from tests.cases import fragment, record_named

TALL = fragment(record_named("tallest columns", VEGAS, 1))
# Each frame's least gap to the controls, and least strip.
FRAMES = {
    SMALLEST: (19, 12),
    PHONE: (25, 18),
    SIDEWAYS: (None, 10),
    (600, 280): (None, 10),
    DESKTOP: (25, 20),
    (1920, 1080): (25, 20),
}
_BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
# The ink of each rank and suit, against the part of its card that no other card covers.
_HIDDEN_INK = """() => {
    const pen = document.createElement("canvas").getContext("2d"), hidden = [];
    for (const card of document.querySelectorAll("#board :is(.covered, .fanned)")) {
        const box = card.getBoundingClientRect();
        const next = card.nextElementSibling.getBoundingClientRect();
        const [right, bottom] = card.matches(".fanned")
            ? [next.left, box.bottom] : [box.right, next.top];
        for (const index of card.querySelectorAll(".rank, .suit")) {
            const style = getComputedStyle(index), at = index.getBoundingClientRect();
            pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
            const ink = pen.measureText(index.textContent), tall = new DOMMatrix(style.transform).d;
            const rise = tall * (ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent);
            const baseline = at.top + (at.height + rise) / 2;
            const inside = baseline - tall * ink.actualBoundingBoxAscent >= box.top - 0.5
                && baseline + tall * ink.actualBoundingBoxDescent <= bottom + 0.5
                && at.right <= right + 1.5;
            if (!inside || parseFloat(style.fontSize) < 10) hidden.push(card.dataset.card);
        }
    }
    return hidden;
}"""


def boxes(player, selector):
    return player.frame.eval_on_selector_all(selector, _BOXES)


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


def assert_meets_the_table(player, size, tallest="7", face_up=13):
    least_gap, least_strip = FRAMES[size]
    player.settle()
    cards, column = (
        boxes(player, "#board :is(.card, .slot)"),
        boxes(player, f"[data-pile='{tallest}'] [data-card]"),
    )
    (controls,), (hud,) = boxes(player, "[data-controls]"), boxes(player, "[data-hud]")
    buttons = boxes(player, "#table button")
    corner = {"left": size[0] - 56, "top": size[1] - 56, "right": size[0], "bottom": size[1]}

    assert len(column) == face_up
    assert min(b["top"] - a["top"] for a, b in pairwise(column)) >= least_strip
    assert least_gap is None or controls["top"] - column[-1]["bottom"] >= least_gap
    assert not any(overlap(card, button) for card in cards for button in [controls, *buttons])
    assert not any(overlap(box, corner) for box in [*cards, *buttons, controls])
    assert min(card["top"] for card in cards) - hud["bottom"] >= 6
    assert all(min(button["width"], button["height"]) >= 44 for button in buttons)
    assert player.faults_on_screen() == []
    assert player.frame.evaluate(_HIDDEN_INK) == []
    scrolls = "({scrollWidth: w, scrollHeight: h}) => w > innerWidth || h > innerHeight"
    assert not player.frame.eval_on_selector("html", scrolls)


@pytest.mark.parametrize("size", FRAMES, ids=str)
def test_the_tallest_columns_meet_the_table_for_either_hand(open_game, size):
    player = open_game(TALL, size)
    assert_meets_the_table(player, size)
    player.open_menu("Settings", "Left-handed")
    player.press("Close")
    assert boxes(player, "[data-pile=stock]")[0]["left"] > size[0] / 2
    assert_meets_the_table(player, size)


def test_in_a_very_low_frame_the_buttons_still_keep_out_of_the_corner(open_game):
    player = open_game(size=(667, 280))
    offers = boxes(player, ".habits button")
    assert len(offers) == 3 and max(button["right"] for button in offers) <= 667 - 56
    player.play("draw")
    buttons = boxes(player, "#table button")
    assert max(button["bottom"] for button in buttons) <= 280 - 56
    assert not any(overlap(one, other) for one, other in combinations(buttons, 2))


def test_the_layout_follows_the_container(open_game):
    player = open_game(TALL, (500, 500))
    for size in FRAMES:
        player.resize(size)
        assert_meets_the_table(player, size)


@pytest.mark.parametrize("size", [SMALLEST, SIDEWAYS], ids=str)
def test_each_card_of_the_fan_and_all_of_the_score_bar_can_be_read(open_game, size):
    player = open_game("#game=vegas&draw=3&deal=888888888888", size)
    cut_off = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length"
    for _ in range(18):
        player.play("draw")
        player.settle()
        assert player.frame.evaluate(_HIDDEN_INK) == []
        assert player.frame.eval_on_selector_all("#hud, #hud p", cut_off) == 0


def test_no_suit_can_draw_as_an_emoji(open_game):
    player = open_game(TALL)
    html = player.frame.inner_html("#table")
    suits = sum(map(html.count, "♣♦♥♠"))
    assert suits == sum(html.count(suit + "\ufe0e") for suit in "♣♦♥♠") > 60
