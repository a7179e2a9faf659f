"""The early table in Firefox and WebKit, and inside the site's frame."""

import pytest

from solitaire import Game
from tests.browser.contexts import new_context
from tests.browser.other_browsers import Tab, started
from tests.browser.player import GAME_FILE, Player
from tests.browser.test_start import HOLD_BOOT, after


@pytest.mark.parametrize("name", ["Firefox", "WebKit"])
def test_the_early_table_needs_no_python(name, tmp_path):
    file, page, game = tmp_path / "game.html", GAME_FILE.read_bytes(), Game(deal=7)
    file.write_bytes(page)
    with started(name, tmp_path) as driver:
        tab = Tab(driver)
        tab.open(f"{file.as_uri()}#deal=7", game)
        tab.expect("game.documentElement.hasAttribute('data-coach')")
        tab.play(game, ["draw"])
        tab.expect_game(game)
        file.write_bytes(page.replace(b'id="snapshot-part"', b'id="gone"'))
        driver.refresh()
        tab.expect("game.querySelector('#failure').textContent.includes('could not start')")
        tab.expect(f"game.querySelectorAll(`[data-card='{game.position.waste[-1]}']`).length", 1)


def test_the_site_shows_it_in_its_frame(browser, url):
    with new_context(browser, has_touch=True, service_workers="block") as context:
        page = context.new_page()

        def framed():
            frame = page.wait_for_selector("iframe").content_frame()
            frame.wait_for_selector("[data-card]")
            return Player(page, frame)

        page.goto(f"{url}#deal=7")
        framed().wait_until_ready().play("draw")
        page.add_init_script(HOLD_BOOT)
        page.reload()
        assert framed().piles() == after("draw")
