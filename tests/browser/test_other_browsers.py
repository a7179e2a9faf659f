"""The game and the site in Firefox and WebKit."""

import json

import pytest

from solitaire import Game, hint
from solitaire._cli.export import export
from solitaire._site.files import site_files
from tests.browser.other_browsers import Tab, started
from tests.browser.player import GAME_FILE
from tests.cases import fragment, record_named
from tests.site.servers import https_proxy, running_site
from tests.site.visits import aces_on_top, deals_with_aces

DEAL = next(deals_with_aces(2))
LINK = f"#game=vegas&draw=3&deal={DEAL}"
ACES_HOME = [f"{ace}-F" for ace in aces_on_top(DEAL)]
STOCK = "[data-pile='stock']"
# As on iOS: each click is held back, and comes 150 ms after the finger has lifted.
DELAY_CLICKS = """
    window.lateClicks = 0;
    addEventListener("click", (click) => {
        if (!click.isTrusted) return;
        click.stopImmediatePropagation();
        setTimeout(() => {
            const target = game.elementFromPoint(click.clientX, click.clientY);
            target.dispatchEvent(new click.constructor("click", click));
            window.lateClicks += 1;
        }, 150);
    }, true);"""


@pytest.fixture(scope="module", params=["Firefox", "WebKit"])
def driver(request, tmp_path_factory):
    with started(request.param, tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def tab(driver):
    return Tab(driver)


@pytest.fixture
def site(tmp_path):
    """On a port of its own, so with storage of its own."""
    with running_site(tmp_path, site_files(api=True)) as url:
        yield url


def test_a_whole_game_by_pointer_with_a_hint_and_a_reload(tab, site):
    record = record_named("win")
    game, moves = Game(deck=record["deck"]), record["moves"].split()
    tab.open(f"{site}game.html{fragment(record, 0)}", game)
    tab.play(game, moves[:10])
    tab.expect_game(game)
    tab.reload(game)
    tab.tap("Hint")
    reason = json.dumps(hint(game).reason)
    tab.expect(f"game.body.innerText.replaceAll('\\ufe0e', '').includes({reason})")
    tab.play(game, moves[10:])
    assert game.won
    tab.expect_game(game)


def test_a_late_click_does_not_play_the_tap_again(tab, site):
    game = Game(deal=DEAL)
    tab.open(f"{site}game.html{LINK}", game)
    tab.run(DELAY_CLICKS)
    ace = ACES_HOME[0]
    steps = [(f"[data-card='{ace[:2]}']", None), ("[data-pile='F']", ace), (STOCK, "draw")]
    for clicks, (target, move) in enumerate(steps, 1):
        tab.tap(target)
        tab.expect("window.lateClicks", clicks)
        if move:
            game.play(move)
        tab.expect_game(game)


def test_a_link_opened_in_a_second_tab_loses_neither_game(tab, site):
    first, second = Game(deal=DEAL), Game(deal=7)
    tab.open(site + LINK, first)
    tab.play(first, ACES_HOME[:1])
    tab.expect_game(first)
    home = tab.driver.current_window_handle
    tab.driver.switch_to.new_window("window")  # WebKit's driver cannot press in a further tab.
    tab.driver.set_window_size(520, 760)
    try:
        tab.open(f"{site}#game=vegas&draw=3&deal=7", second)
        tab.play(second, ["QS-2"])
        tab.reload(second)
    finally:
        tab.driver.close()
        tab.driver.switch_to.window(home)
    tab.open(site + LINK, first)
    tab.open(f"{site}#game=vegas&draw=3&deal=7", second)


def test_the_site_installed_behind_an_https_proxy_plays_offline(tab, tmp_path):
    game = Game(deal=DEAL)
    with running_site(tmp_path, site_files(api=True)) as url, https_proxy(url, tmp_path) as secure:
        tab.open(secure + LINK, game)
        tab.play(game, ACES_HOME[:1])
        tab.tap("New game")
        tab.expect("localStorage['solitaire:site:1:best:vegas-3'].includes('-47')")
        # WebKit may go on calling the worker that has taken control "installing".
        tab.expect("navigator.serviceWorker.controller !== null")
    tab.driver.get("about:blank")
    game = Game(deal=7)
    tab.open(f"{secure}#game=vegas&draw=3&deal=7", game)
    tab.play(game, ["QS-2"])
    tab.reload(game)
    tab.tap("New game")
    tab.expect("document.querySelector('#unsent').innerText", "1 to send")
    tab.expect("document.querySelector('[data-best]').dataset.best", "-47")


def test_an_exported_site_opened_from_disk_plays_the_game(tab, tmp_path):
    export(site=tmp_path)
    tab.open((tmp_path / "index.html").as_uri() + LINK, Game(deal=DEAL))


def test_the_early_table_needs_no_python(tab, tmp_path):
    file, page, game = tmp_path / "game.html", GAME_FILE.read_bytes(), Game(deal=7)
    file.write_bytes(page)
    tab.open(f"{file.as_uri()}#deal=7", game)
    tab.expect("game.documentElement.hasAttribute('data-coach')")
    tab.play(game, ["draw"])
    tab.expect_game(game)
    file.write_bytes(page.replace(b'id="snapshot-part"', b'id="gone"'))
    tab.driver.refresh()
    tab.expect("game.querySelector('#failure').textContent.includes('Only part')")
    tab.expect(f"game.querySelectorAll(`[data-card='{game.position.waste[-1]}']`).length", 1)
