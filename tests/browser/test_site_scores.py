"""Best scores, from a tap in the frame to the database and back."""

import json
import re
from datetime import UTC, datetime, time, timedelta
from itertools import cycle

import pytest
from playwright.sync_api import expect

from benchmarks.site_server import serving
from builder import PACKAGE
from solitaire import KLONDIKE, VEGAS, Game
from solitaire._engine.links import link_to
from solitaire._site.store import utc_today
from tests.cases import DATA
from tests.freecell.cases import LOST
from tests.site.hostings import served_site, static_site
from tests.site.records import CONTESTS, rising_games, spider_games
from tests.site.visits import SCORE, deals_with_aces

API = "**/api/**"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""

HOST = PACKAGE / "_site" / "host"  # The site has these modules only as one bundle.


def cut_off(tab):
    tab.page.context.route(API, lambda route: route.abort())


def reconnect(*tabs):
    tabs[0].page.context.unroute(API)
    for tab in tabs:
        tab.page.evaluate("dispatchEvent(new Event('online'))")


def test_a_best_rises_stays_outlives_the_server_and_arrives_after_offline_play(visit, tmp_path):
    one_ace = deals_with_aces(1)
    two_aces, three_aces = next(deals_with_aces(2)), next(deals_with_aces(3))
    with serving(tmp_path) as server:
        tab = visit(server.url)
        tab.expect_bests(None, None)
        for deal, best in ((next(one_ace), -47), (two_aces, -42), (next(one_ace), -42)):
            with tab.expecting_post():
                tab.abandon(deal)
            tab.expect_bests(best, best)
        tab.wait_until_stored()

    with serving(tmp_path, server.port):
        tab.page.evaluate("localStorage.clear()")  # So that only the server can know.
        tab.reload()
        tab.expect_bests(-42, -42)

    tab.reload()
    tab.expect_bests(-42, -42)
    tab.abandon(three_aces)
    tab.expect_unsent(1)
    tab.reload()
    tab.expect_bests(-37, -37)
    tab.expect_unsent(1)

    with serving(tmp_path, server.port):
        tab.expect_unsent(0)
        assert tab.server_says()["best"] == -37
    assert [record["deal"] for record in tab.posts].count(three_aces) == 1


def test_the_bar_follows_the_mode_on_the_table(visit, url):
    tab = visit(url)
    vegas, klondike = rising_games(VEGAS, 3)[-1], rising_games(KLONDIKE, 3)[-1]
    for game in (vegas, klondike):
        with tab.expecting_post():
            tab.report(game)
    for game, draw, score in (
        ("klondike", 1, klondike.score),
        ("vegas", 1, None),
        ("vegas", 3, vegas.score),
    ):
        tab.open_deal(7, game, draw)
        tab.expect_bests(score, score)
    expect(tab.page.locator("#best")).to_have_text(f"{vegas.score:+}".replace("-", "−"))


def test_the_bar_writes_numbers_as_the_game_does_and_leaves_the_mode_to_it(visit, url):
    tab = visit(url, service_workers="block")
    cut_off(tab)
    for game, score, text in (("vegas", -52, "−52"), ("klondike", 3902, "3,902")):
        tab.open_deal(7, game)
        record = {"game": game, "draw": 3, "deal": 7}
        message = {"type": SCORE, "score": score, "record": record}
        tab.in_game("(_, message) => parent.postMessage(message, '*')", message)
        expect(tab.page.locator("#bests")).to_have_text(
            re.compile(rf"^\s*Best here {text}\s+Today {text}\s+\d to send\s*$")
        )


def test_the_browser_is_asked_once_to_keep_the_saves_when_there_is_a_result(visit, url):
    count = "window.asked = 0; StorageManager.prototype.persist = async () => ++window.asked > 0"
    tab = visit(url, script=count)
    assert tab.page.evaluate("asked") == 0
    for game in rising_games()[-2:]:
        with tab.expecting_post():
            tab.report(game)
    assert tab.page.evaluate("asked") == 1


def test_only_the_games_frame_is_heard_and_nothing_refused_is_kept(visit, url):
    tab = visit(url)
    low, *_, high = rising_games()
    forged = {"type": SCORE, "score": high.score, "record": high.record()}
    tab.page.evaluate("message => postMessage(message, '*')", forged)
    tab.in_game("_ => [null, 7, {type: 'solitaire:score'}].map(m => parent.postMessage(m, '*'))")
    tab.report(Game.from_record(high.record() | {"deal": None}))
    for game, changes in ((high, {"moves": "KS-F"}), (low, {})):
        with tab.expecting_post():
            tab.report(game, **changes)
    tab.expect_bests(low.score, low.score)
    assert [record["moves"] for record in tab.posts] == ["KS-F", low.record()["moves"]]


def test_two_tabs_send_each_waiting_score_once(visit, url):
    first = visit(url, service_workers="block")
    second = visit(url, beside=first)
    low, *_, high = rising_games()
    cut_off(first)
    first.report(low)
    second.report(high)
    for tab in (first, second):
        tab.expect_unsent(2)
    reconnect(first, second)
    for tab in (first, second):
        tab.expect_unsent(0)
        tab.expect_bests(high.score, high.score)
    assert first.server_says()["best"] == high.score
    sent = [record["deal"] for record in first.posts + second.posts]
    assert sorted(sent) == sorted([low.deal, high.deal])


def test_a_score_that_waits_past_midnight_counts_for_its_own_day(visit, url):
    tab = visit(url, timezone_id="Pacific/Honolulu", service_workers="block")
    today, game = utc_today(), rising_games()[-1]
    # Midnight in Honolulu is 10:00 in UTC, so the date in UTC is the same on both sides of it.
    midnight, minute = datetime.combine(today, time(10), UTC), timedelta(minutes=1)
    tab.page.clock.set_fixed_time(midnight - minute)
    cut_off(tab)
    tab.report(game)
    tab.expect_unsent(1)
    tab.expect_bests(game.score, game.score)
    tab.page.clock.set_fixed_time(midnight + minute)
    reconnect(tab)
    tab.expect_unsent(0)
    tab.expect_bests(game.score, None)
    days = (today - timedelta(days=1), today)
    assert [tab.server_says(f"game=vegas&day={day}")["today"] for day in days] == [game.score, None]


def test_a_score_waits_in_memory_through_answers_that_are_not_the_apis(visit, url):
    tab = visit(url, script=BLOCK_STORAGE, service_workers="block")
    game = rising_games()[-1]
    answers = cycle([{"status": 429, "json": {"detail": ""}}, {"status": 200, "body": "Log in"}])
    tab.page.route("**/api/scores*", lambda route: route.fulfill(**next(answers)))
    with tab.page.expect_response(lambda answer: answer.request.method == "POST" and answer.ok):
        tab.report(game)
    tab.expect_unsent(1)
    tab.page.unroute("**/api/scores*")
    tab.expect_unsent(0)
    assert tab.server_says()["best"] == game.score


def test_months_offline_keep_the_outbox_small_and_the_best_in_it(visit, url):
    tab = visit(url, service_workers="block")
    low, *_, high = rising_games()
    cut_off(tab)
    tab.report(high)
    tab.in_game(
        "(_, message) => { for (let n = 0; n < 101; n++) parent.postMessage(message, '*'); }",
        {"type": SCORE, "score": low.score, "record": low.record()},
    )
    tab.expect_unsent(2)
    reconnect(tab)
    tab.expect_unsent(0)
    assert tab.server_says()["best"] == high.score


def test_what_version_1_stored_is_read_and_anything_else_is_left_alone(visit, url):
    tab = visit(url, service_workers="block")
    cut_off(tab)
    stored = {
        "solitaire:site:1:best:vegas-3": '{"best":78,"today":23,"day":"2020-01-31"}',
        "solitaire:site:1:outbox:1-a": '{"board":"vegas-1","day":"2020-01-31","score":-52,'
        '"record":{"format":1,"game":"vegas","draw":1,"deal":1,"moves":"draw"}}',
        "solitaire:site:1:outbox:2-damaged": '{"board":',
        "solitaire:site:2:outbox:3-newer": "{}",
    }
    tab.page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    tab.reload()
    tab.expect_bests(78, None)
    tab.expect_unsent(1)
    reconnect(tab)
    tab.expect_unsent(0)
    assert tab.server_says("game=vegas&draw=1")["best"] == -52
    assert tab.page.evaluate("localStorage['solitaire:site:2:outbox:3-newer']") == "{}"


def open_spider(tab, suits):
    tab.page.evaluate("link => location.hash = link", f"game=spider&suits={suits}&deal={suits}")
    expect(tab.frame.locator("html")).to_have_attribute("data-suits", str(suits))


def test_the_bar_shows_spiders_best_for_the_number_of_suits_on_the_table(visit, url):
    tab = visit(url)
    _, game, _ = spider_games()
    with tab.expecting_post():
        tab.report(game)
    for suits, score in ((1, game.score), (4, None)):
        open_spider(tab, suits)
        tab.expect_bests(score, score)
    assert tab.server_says("game=spider&suits=1")["best"] == game.score


def test_freecell_has_a_best_of_its_own(visit, url):
    tab = visit(url, link_to(LOST))
    with tab.expecting_post():
        tab.report(LOST)
    tab.expect_bests(30, 30)
    assert tab.server_says("game=freecell")["best"] == 30


@pytest.mark.parametrize("hosting", [served_site, static_site])
def test_in_spider_runs_come_first_and_a_game_with_none_sets_no_best(visit, tmp_path, hosting):
    _, one_run, two_runs = spider_games()
    with hosting(tmp_path) as url:
        tab = visit(url, "#game=spider&suits=1&deal=7", service_workers="block")
        cut_off(tab)
        tab.player.play("draw")
        tab.player.press("New game")
        assert [(one["score"], one["cards_home"]) for one in tab.player.reports] == [(499, 0)]
        open_spider(tab, 1)
        tab.expect_bests(None, None)
        tab.report(one_run)
        tab.expect_bests(one_run.score, one_run.score)
        tab.report(two_runs)
        tab.report(one_run, times=50)  # Enough for the outbox to be pruned.
        tab.expect_bests(two_runs.score, two_runs.score)
        reconnect(tab)
        tab.expect_unsent(0)
        tab.reload()
        tab.expect_bests(two_runs.score, two_runs.score)


def test_the_bar_compares_games_as_the_server_does(visit, url):
    compare = """async (contests) => {
        const { beats } = await import("./bests.js");
        const results = (pair) => pair.map(([score, cards_home]) => ({ score, cards_home }));
        return contests.map(results).map(([better, worse]) =>
            [beats("spider-1", better, worse), beats("spider-1", worse, better)]);
    }"""
    contests = [[list(game) for game in pair] for pair in CONTESTS]
    page = visit(url, service_workers="block").page
    page.route("**/*.js", lambda route: route.fulfill(path=HOST / route.request.url.split("/")[-1]))
    assert page.evaluate(compare, contests) == [[True, False]] * len(CONTESTS)


def test_an_imported_best_stays_in_the_bar_and_never_reaches_the_server(visit, url, tmp_path):
    backup = json.loads((DATA / "stored" / "backup-2.json").read_bytes())
    (tmp_path / "backup.json").write_text(json.dumps(backup | {"bests": {"vegas-3": 208}}))
    tab, game = visit(url, service_workers="block"), rising_games()[-1]
    tab.player.press("Menu", "Statistics")
    tab.frame.locator("input[type=file]").set_input_files(tmp_path / "backup.json")
    expect(tab.frame.locator("dialog")).to_contain_text("Imported")
    tab.expect_bests(208, None)
    with tab.expecting_post():
        tab.report(game)
    tab.expect_bests(208, game.score)
    assert tab.server_says()["best"] == game.score
    tab.page.context.clear_cookies()  # The server's next answer can then be told from its last.
    tab.reload()
    tab.expect_bests(208, None)
