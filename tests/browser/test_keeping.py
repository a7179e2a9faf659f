"""What only a real browser shows of the saves: a tab's closing, its keys, and a file in pieces."""

import json

from playwright.sync_api import expect

from benchmarks.histories import stored_days
from tests.browser.player import GAME_URL, Player
from tests.cases import DATA


def second_tab(player, fragment=""):
    page = player.page.context.new_page()
    page.goto(GAME_URL + fragment)
    return Player(page).wait_until_ready()


def store(player, values):
    player.frame.evaluate("(values) => void Object.assign(localStorage, values)", values)


def test_each_tabs_deal_counts_when_it_is_left(open_game):
    first = open_game("#deal=7")
    first.play("QS-2 draw AC-F")
    second = second_tab(first, "#deal=5")
    second.play("draw")
    assert second.reports == []
    second.page.goto("about:blank")
    first.frame.evaluate("steady.until(() => steady.reports.length)")
    first.press("New game")
    assert [report["score"] for report in first.reports] == [-52, -47]


def test_what_was_set_aside_comes_back(open_game):
    player = open_game()
    player.frame.evaluate("localStorage.clear()")
    store(player, json.loads((DATA / "stored" / "page-2-set-aside.json").read_text("utf-8")))
    player = second_tab(player)
    player.open_menu("Statistics")
    assert "Deals\n9" in player.text("dialog")
    assert "set-aside" not in player.frame.evaluate("Object.keys(localStorage).join()")


def test_a_backup_of_many_pieces_comes_back_whole(open_game, tmp_path):
    def exported(player, name):
        with player.page.expect_download() as download:
            player.choose("Export")
        download.value.save_as(tmp_path / name)
        saved = json.loads((tmp_path / name).read_text("utf-8"))
        return saved["calendar"], {name: mode["recent"] for name, mode in saved["modes"].items()}

    source, target = open_game(), open_game()
    store(source, stored_days(36))
    for player in (source, target):
        player.open_menu("Statistics")
    sent = exported(source, "sent.json")
    target.frame.set_input_files("input[type=file]", tmp_path / "sent.json")
    expect(target.frame.locator(".dialog-note")).to_have_text("Imported 720 new deals.")
    assert (tmp_path / "sent.json").stat().st_size > 200_000
    assert exported(target, "back.json") == sent
