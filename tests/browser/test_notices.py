"""No notice covers a card, measured in the real page."""

import pytest

from tests.browser.test_frames import FRAMES, TALL, boxes, overlap
from tests.browser.test_looks import choose
from tests.cases import fragment, record_named
from tools.languages.screens import misfits

_TALL_WITH_AID = fragment(record_named("win"), 66)  # Runs of ten in columns 2 and 4.
_LONG_BAD_LINK = "#game=" + "wrong" * 20
_CUT_OFF = "(one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth"
_CARDS_NOT_REACHED = """(cards) => cards.filter((card) => {
    const { left, top } = card.getBoundingClientRect();
    return !document.elementFromPoint(left + 8, top + 5).closest("[data-card]");
}).map((card) => card.dataset.card)"""


def assert_covers_nothing(player, words, size):
    player.settle()
    assert words in player.text("#notice"), size
    assert not player.frame.eval_on_selector("#notice", _CUT_OFF), size
    others = boxes(player, "#board .card, #controls, #menu")
    others.append({"left": size[0] - 56, "top": size[1] - 56, "right": size[0], "bottom": size[1]})
    for box in boxes(player, "#notice *"):
        assert not any(overlap(box, other) for other in others), size
    for box in boxes(player, "#notice button"):
        assert min(box["width"], box["height"]) >= 44
    assert player.frame.eval_on_selector_all("[data-card]", _CARDS_NOT_REACHED) == [], size


@pytest.mark.parametrize("hand", ["right", "left"])
def test_with_the_tallest_columns_every_notice_is_whole_and_covers_no_card(open_game, hand):
    player = open_game("#deal=7")
    if hand == "left":
        player.open_menu("Settings", "Left-handed")
        player.press("Close")
    player.skip_through("draw")
    player.page.evaluate("(link) => { location.hash = link }", TALL)
    player.frame.wait_for_selector("#hud .badge")
    player.wait_for_answers()
    for size in FRAMES:
        player.resize(size)
        assert_covers_nothing(player, "Take back", size)

    player.press("Hint")
    player.frame.wait_for_selector("#notice p:not(.choices)")
    reason = player.text("#notice")
    for size in FRAMES:
        player.resize(size)
        assert_covers_nothing(player, reason, size)

    player.press("Hint")
    player.frame.wait_for_selector("#notice .options")
    best = player.text("#notice button b")
    for size in FRAMES:
        player.resize(size)
        assert_covers_nothing(player, best, size)

    for size in FRAMES:
        player.let_time_pass(10_000)  # The last warning ends.
        player.resize(size)
        player.page.evaluate("(link) => { location.hash = link }", _LONG_BAD_LINK)
        player.frame.wait_for_selector("#notice .warning")
        assert_covers_nothing(player, "That link cannot be opened", size)


def test_on_its_side_a_german_notice_breaks_no_word_and_spares_the_memory_aid(open_game):
    player = open_game("#deal=7&moves=draw", (600, 280), locale="de")
    choose(player, "switch:memory-aid")
    player.page.evaluate("(link) => { location.hash = link }", _TALL_WITH_AID)
    player.frame.wait_for_selector("[data-do=take-back]")
    for size in [(600, 280), (667, 331)]:
        player.resize(size)
        assert_covers_nothing(player, "Zurückholen", size)
        *groups, notice = boxes(player, "#aid li, #notice p")
        assert groups and not any(overlap(notice, group) for group in groups)
        assert misfits(player.page) == []
