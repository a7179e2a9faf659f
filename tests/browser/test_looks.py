"""Every table and deck, and the browser's own settings for text and darkness."""

from itertools import cycle, product

import pytest

from solitaire import KLONDIKE
from solitaire._page.saved.settings import BACK, CHOICES, TABLE
from tests.browser.player import PHONE, SIDEWAYS, SMALLEST
from tests.browser.test_access import AXE
from tests.browser.test_frames import FRAMES, TALL, assert_meets_the_table, boxes
from tests.browser.test_languages import in_language
from tests.cases import fragment, record_named
from tools.languages.screens import misfits

# Axe cannot judge text on a gradient, so it is given the lightest colour that the felt has.
# Nor a rank whose line, though none of its ink, stands out above its card.
_CONTRAST = """async () => {
    document.body.style.background = "var(--felt-light)";
    for (const face of document.querySelectorAll(".face")) face.style.overflow = "hidden";
    const found = await axe.run("#table", { runOnly: ["color-contrast"] });
    const names = (kind) => found[kind].flatMap(({ nodes }) => nodes.map(({ html }) => html));
    return { failed: names("violations"), passed: names("passes").join() };
}"""
# How far above its resting place each card is painted, with its shadows.
_REACHES_UP = """(cards) => cards.map((card) => {
    const rest = card.parentElement.getBoundingClientRect().top + card.offsetTop;
    const shadows = getComputedStyle(card.querySelector(".face")).boxShadow;
    const reaches = [...shadows.matchAll(/px (\\S+)px (\\S+)px (\\S+)px/g)].map(
        ([, down, blur, spread]) => Number(blur) + Number(spread) - down);
    return rest - card.getBoundingClientRect().top + Math.max(...reaches);
})"""
_JUDGED = ("data-score", "credits", "in stock", "new-game", 'class="rank"')
_INKS = "(faces) => faces.map((face) => [face.className, getComputedStyle(face).color])"


def act(player, action):
    """Presses a button of the open Settings, wherever that has scrolled to."""
    player.frame.dispatch_event(f"dialog [data-do='{action}']", "click")


def choose(player, *actions):
    player.frame.dispatch_event("#menu", "click")
    for action in ("open:settings", *actions, "close"):
        act(player, action)


def style(player, selector, name):
    return player.frame.eval_on_selector(selector, f"(one) => getComputedStyle(one).{name}")


def luminance(colour):
    channels = [int(part) / 255 for part in colour.strip("rgb()").split(",")]
    red, green, blue = [((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_table_and_back_is_its_own_and_with_every_deck_passes_axe(open_game):
    player, felts, backs = open_game("#deal=1234"), set(), set()
    player.page.evaluate(AXE.read_text("utf-8"))
    decks = cycle(["switch:four-colours", "switch:large-print"])  # All four, in turn.
    for table, back in zip(CHOICES[TABLE], CHOICES[BACK], strict=True):
        choose(player, f"set-look:table:{table}", f"set-look:back:{back}", next(decks))
        backs.add(style(player, "#board .back", "background"))
        for scheme in ("light", "dark"):
            player.page.emulate_media(color_scheme=scheme)
            player.settle()
            felts.add(style(player, "html", "backgroundColor"))
            found = player.page.evaluate(_CONTRAST)
            assert found["failed"] == [], (table, scheme)
            assert [text for text in _JUDGED if text not in found["passed"]] == []
    assert (len(felts), len(backs)) == (2 * len(CHOICES[TABLE]), len(CHOICES[BACK]))


def test_every_ink_stands_out_on_its_paper_and_black_from_red_in_greyscale(open_game):
    player = open_game("#deal=1234")
    for scheme in ("light", "dark", "dark", "light"):
        player.page.emulate_media(color_scheme=scheme)
        choose(player, "switch:four-colours")
        faces = player.frame.eval_on_selector_all("#board .face", _INKS)
        inks = {names.partition("suit-")[2][0]: ink for names, ink in faces}
        paper = style(player, "#board .face", "backgroundColor")
        assert min(contrast(ink, paper) for ink in inks.values()) >= 4.5
        assert min(contrast(inks[black], inks[red]) for black, red in product("CS", "DH")) >= 1.8


def test_the_rules_table_holds_for_the_large_print_deck_on_every_table(open_game):
    player = open_game(TALL)
    usual = style(player, "[data-pile='7'] .card:last-child .rank", "fontSize")
    choose(player, "switch:large-print", "switch:four-colours")
    large = style(player, "[data-pile='7'] .card:last-child .rank", "fontSize")
    assert float(large[:-2]) > 1.3 * float(usual[:-2])
    for number, size in enumerate(FRAMES):
        table, back = (CHOICES[name][number % len(CHOICES[name])] for name in (TABLE, BACK))
        choose(player, f"set-look:table:{table}", f"set-look:back:{back}")
        player.resize(size)
        assert_meets_the_table(player, size)


def test_the_browsers_automatic_dark_theme_changes_nothing(open_game):
    player = open_game("#deal=1234", SMALLEST, color_scheme="dark")
    choose(player, "switch:dark-table")
    player.wait_for_answers()
    player.settle()
    before = player.page.screenshot()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.page.screenshot() == before


def test_labels_and_dialogs_follow_the_browsers_text_size(open_game):
    player, sizes = open_game("#deal=1234", PHONE), []
    devtools = player.page.context.new_cdp_session(player.page)
    for standard in (16, 32):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": standard}})
        player.reload()
        player.open_menu("Settings")
        texts = ("#controls button", ".counts", "dialog .switch b")
        sizes.append([float(style(player, text, "fontSize")[:-2]) for text in texts])
    growth = [after / before for before, after in zip(*sizes, strict=True)]
    assert (min(growth) > 1.2, growth[-1]) == (True, pytest.approx(2, abs=0.1))
    too_wide = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length"
    assert player.frame.eval_on_selector_all(".body, #hud, #controls button", too_wide) == 0


def test_the_memory_aid_can_be_read_at_320_px(open_game):
    player = open_game("#deal=1234", (320, 568))
    choose(player, "switch:memory-aid")
    player.skip_through("draw " * 8)
    chips = boxes(player, "#aid li > span")
    assert (len(chips), max(chip["right"] for chip in chips) <= 320) == (24, True)
    assert float(style(player, "#aid li span span", "fontSize")[:-2]) >= 15


def test_the_calendar_is_whole_at_320_px(open_game):
    player = open_game(size=(320, 568))
    player.open_chooser("Daily deals")
    (dialog,), days = boxes(player, "dialog"), boxes(player, ".days button")
    assert min(day["width"] for day in days) >= 44
    assert all(dialog["left"] < day["left"] and day["right"] < dialog["right"] for day in days)


def test_with_large_text_all_of_the_win_sheet_shows(open_game):
    player = open_game(fragment(record_named("win", KLONDIKE)))
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    player.reload()
    assert not player.frame.eval_on_selector("#win", "(one) => one.scrollHeight > one.clientHeight")


def test_on_its_side_a_held_run_hides_no_rank_above_it(open_game):
    player = open_game(TALL, SIDEWAYS, reduced_motion="reduce")
    player.tap("9S")
    reaches = player.frame.eval_on_selector_all(".held", _REACHES_UP)
    assert (len(reaches), max(reaches)) == (9, 0.5)


@pytest.mark.parametrize("language", ["ja", "ru"])
def test_the_words_of_a_reviews_tiles_stay_inside_them(open_game, language):
    player = open_game("#game=spider&suits=1&deal=7&moves=draw", SMALLEST, locale=language)
    player.frame.dispatch_event("#menu", "click")
    act(player, "review")
    player.wait_for_answers()
    act(player, "unfold")
    unknown = in_language(language, "Unknown")  # As after a search that was cut short.
    player.frame.locator(".results b").last.evaluate("(one, text) => one.innerText = text", unknown)
    assert misfits(player.page) == []
