"""Whole games and quick fingers, in the exported file opened from file://."""

import pytest

from solitaire import Game
from tests.browser.player import DESKTOP, GAME_FILE, SIDEWAYS, SMALLEST, Player, piles_of
from tests.cases import MODES, fragment, record_named

FRESH = record_named("fresh deal")
FINISH = record_named("Finish with cards in the stock")


def after(record, moves=None):
    return Game.from_record(record if moves is None else record | {"moves": moves})


# Each game and each draw once. The tests of the page's Python tap through all four modes.
@pytest.mark.parametrize("mode", MODES[1:3], ids=str)
def test_a_whole_game_is_won_by_taps_alone(open_game, mode):
    record = record_named("win", *mode)
    motion = {"brisk": False} if mode == MODES[1] else {"reduced_motion": "reduce"}
    player = open_game(fragment(record, 0), **motion)
    player.play(record["moves"])
    (report,) = player.reports
    replayed = Game.from_record(report["record"])
    assert (report["type"], report["won"], replayed.won) == ("solitaire:score", True, True)
    assert player.score == report["score"] == replayed.score
    player.settle()
    player.frame.click("#win summary")
    assert "Cards home" in player.text("#win")
    player.reload()
    player.press("Next deal")
    assert player.reports == []


def test_the_mouse_plays_as_a_finger_does(open_game):
    player = open_game(fragment(FRESH), DESKTOP, has_touch=False, brisk=False)
    with player.hurrying():
        player.page.dblclick("[data-card='AD']")
    player.page.click("[data-card='4H']")
    player.page.click("[data-pile='2']")
    player.page.click("[data-pile='stock']")
    assert player.piles() == piles_of(after(FRESH, "AD-F 4H-2 draw").position)


def test_someone_who_drags_is_left_holding_the_card_and_offered_the_setting(open_game):
    player = open_game(fragment(FRESH), has_touch=False)
    player.page.drag_and_drop("[data-card='4H']", "[data-card='5C']")
    assert player.frame.get_attribute("[data-card='4H']", "aria-pressed") == "true"
    player.press("Drag cards")
    player.page.drag_and_drop("[data-card='4H']", "[data-card='5C']")
    assert player.piles() == piles_of(after(FRESH, "4H-2").position)


def test_fast_taps_on_the_stock_and_on_undo_each_count(open_game):
    player = open_game(fragment(FRESH), brisk=False)
    player.tap("stock", 11)
    box = player.button("Undo").bounding_box()
    player.tap_at(box["x"] + 20, box["y"] + 20, 4)
    assert player.piles() == piles_of(after(FRESH, "draw " * 7).position)


@pytest.mark.parametrize("race", ["tap", "Undo", "New game", "rotate", "reload"])
def test_a_race_with_finish_leaves_one_result_and_a_true_screen(open_game, race):
    player = open_game(fragment(FINISH, 0), brisk=False)
    player.skip_through(FINISH["moves"])
    player.page.context.new_cdp_session(player.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    player.press("Finish")
    if race == "tap":
        player.play("draw KS-1")
    elif race == "rotate":
        player.resize(SIDEWAYS)
    elif race == "reload":
        player.reload()
    else:
        player.press(race)
    assert [report["won"] for report in player.reports] == [True] * (race != "reload")
    player.settle()
    assert player.faults_on_screen() == []
    assert player.piles() == piles_of(player.saved_game().position)
    player.open_menu("Statistics")
    assert "Deals\n1\nWins (100%)\n1" in player.text("dialog")


def test_closing_the_page_returns_the_board_and_the_undo_history(open_game):
    player = open_game(fragment(FRESH))
    player.play("AD-F draw draw")
    page = player.page.context.new_page()
    player.page.close()
    page.goto(GAME_FILE.as_uri())
    player = Player(page).wait_until_ready()
    player.press("Undo")
    assert player.piles() == piles_of(after(FRESH, "AD-F draw").position)


def test_the_clock_stops_while_the_page_is_hidden(open_game):
    player = open_game("#game=klondike&draw=3&deal=1")
    player.play("draw")
    player.let_time_pass(120_000)
    for hidden in ("true", "false"):
        player.page.evaluate(
            f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}});"
            "document.dispatchEvent(new Event('visibilitychange'))"
        )
        player.let_time_pass(3_600_000 if hidden == "true" else 1000)
    player.reload()
    assert " 2:01" in player.text("[data-hud]").replace("\n", " ")


def test_settings_wait_for_the_next_deal_and_new_game_can_be_taken_back(open_game):
    player = open_game(fragment(FRESH))
    player.play("AD-F")
    player.open_menu("Settings", "Choose a game", "Klondike", "Draw 1")
    player.press("Close")
    assert player.score == -47
    player.press("New game")
    assert (player.score, "Klondike, Draw 1" in player.text("[data-hud]")) == (0, True)
    player.press("Undo")
    assert player.piles() == piles_of(after(FRESH, "AD-F").position)


def test_a_touch_at_the_edge_of_a_pile_is_not_given_to_the_button_above_it(open_game):
    player = open_game(fragment(FRESH), SMALLEST)
    waste = player.frame.locator("[data-pile=waste]").bounding_box()
    player.tap_at(waste["x"] + 56, waste["y"] + 5)
    assert player.frame.locator("dialog[open]").count() == 0


def test_break_even_is_visible(open_game):
    record = record_named("win")
    player = open_game(fragment(record, 0), SMALLEST)
    for move in record["moves"].split():
        assert "in profit" not in player.text("[data-hud]")
        player.skip_through(move)
        if player.score == 3:
            break
    assert "in profit" in player.text("[data-hud]")
    assert "Break-even" in player.text("#notice")


def test_it_plays_and_hints_in_a_sandboxed_frame_with_no_storage(new_page, tmp_path):
    (tmp_path / "game.html").write_bytes(GAME_FILE.read_bytes())
    (tmp_path / "host.html").write_text(
        f'<iframe sandbox="allow-scripts" width="333" height="420" '
        f'src="game.html{fragment(FRESH)}"></iframe>'
    )
    page = new_page()
    page.goto((tmp_path / "host.html").as_uri())
    player = Player(page, page.frames[1]).wait_until_ready()
    assert "not saving" in player.text("#notice")
    player.frame.wait_for_selector("html[data-coach]")
    player.play("AD-F")
    player.press("Hint")
    player.frame.wait_for_selector(".hinted")
    player.press("New game")
    assert [report["score"] for report in player.reports] == [-47]


def test_without_webassembly_a_sentence_says_so_and_the_save_is_untouched(open_game):
    player = open_game()
    player.play("draw")
    # Not by reading the storage first: so early in a file:// page, Chromium may give an empty one.
    player.page.add_init_script("""delete window.WebAssembly;
        window.writes = [];
        for (const name of ["setItem", "removeItem", "clear"]) {
            Storage.prototype[name] = (key) => writes.push([name, key]);
        }""")
    player.page.reload()
    assert "needs WebAssembly" in player.text("[role=alert]")
    assert player.page.evaluate("writes") == []
    assert player.saved_game().moves == ("draw",)


@pytest.mark.parametrize(("deal", "shown"), [("<b>%22</b>x", '<b>"</b>x'), ("%E0", "%E0")])
def test_a_malformed_link_stays_text(open_game, deal, shown):
    player = open_game()
    player.play("draw")
    before = player.piles()
    player.page.evaluate(f"location.hash = 'deal={deal}'")
    player.frame.wait_for_selector("#notice p")
    assert shown in player.text("#notice")
    assert player.piles() == before


def test_statistics_go_out_to_a_file_and_come_back_once(open_game, tmp_path):
    player = open_game()
    player.play("draw")
    player.press("New game")
    player.open_menu("Statistics")
    with player.page.expect_download() as download:
        player.choose("Export")
    resaved = tmp_path / "from notepad.json"
    resaved.write_bytes(download.value.path().read_text().replace("\n", "\r\n").encode("utf-16"))
    player.choose("Reset", "Erase")
    for said in ("Imported 1 new deal.", "Imported 0 new deals."):
        player.frame.set_input_files("input[type=file]", resaved)
        player.frame.wait_for_selector(f".dialog-note:text-is('{said}')")
    assert "Deals\n1" in player.text("dialog")


def test_a_deal_is_played_by_number_and_its_link_copied(open_game):
    player = open_game(permissions=["clipboard-read", "clipboard-write"])
    player.open_chooser("By number")
    player.page.keyboard.type("1234\n")
    assert player.piles() == piles_of(Game(deal=1234).position)
    assert "#1234" in player.text("[data-hud]")
    player.open_menu("Share", "Copy")
    player.frame.wait_for_selector(".dialog-note:has-text('Copied')")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied == "vegas-3-1234"  # A friend could not open a file of ours.


def test_the_file_is_small_and_carries_micropythons_notice():
    assert GAME_FILE.stat().st_size <= 1_000_000
    assert "Damien P. George" in GAME_FILE.read_text("utf-8")
