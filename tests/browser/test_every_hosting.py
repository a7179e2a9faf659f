"""Real files and the real clipboard, in each engine and each way of hosting."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.contexts import PATIENCE_MS, new_context
from tests.browser.other_browsers import ChromiumTab, Tab, started
from tests.site.hostings import HOSTINGS

DIALOG = "game.querySelector('dialog').innerText"
TYPED = "game.querySelector('dialog input').value"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory, engine):
    return tmp_path_factory.mktemp(engine)


@pytest.fixture(scope="module", params=["Chromium", "Firefox", "WebKit"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def session(engine, downloads, request):
    if engine == "Chromium":
        with new_context(request.getfixturevalue("browser"), reduced_motion="reduce") as context:
            yield ChromiumTab(context.new_page(), downloads)
    else:
        with started(engine, downloads, reduced_motion=True) as driver:
            driver.set_window_size(560, 1200)  # WebKit lists its downloads above the page.
            yield Tab(driver)


@pytest.fixture(params=HOSTINGS, ids=lambda hosting: hosting.__name__)
def tab(request, session, tmp_path):
    with request.param(tmp_path) as url:
        session.go_into_game(url)
        yield session


def press(tab, *names):
    for name in names:
        tab.tap(name)


def downloaded(tab, folder, earlier):
    """A browser may make the file before it has written all of it."""

    def whole_files(_):
        tab.run("")  # Playwright hears of a download only during a call.
        new = set(folder.glob("solitaire-backup-*.json")) - earlier
        return [file for file in new if file.read_bytes().rstrip().endswith(b"}")]

    wait = WebDriverWait(None, PATIENCE_MS / 1000, 0.02, [FileNotFoundError])
    (file,) = wait.until(whole_files, "Export saved no file")
    return file


def export_reset_and_import(tab, downloads):
    shows_the_deal = f"/Best score/.test({DIALOG}) && /−52/.test({DIALOG})"
    tab.expect(shows_the_deal)
    earlier = set(downloads.iterdir())
    press(tab, "Export")
    file = downloaded(tab, downloads, earlier)
    press(tab, "Reset", "Erase")
    tab.expect(f"{DIALOG}.includes('No deals here yet')")
    tab.choose_file(file)
    tab.expect(f"{DIALOG}.includes('Imported')")
    tab.expect(shows_the_deal)
    file.unlink()


def copy_and_paste_a_link(tab):
    press(tab, "Share", "Copy")
    tab.expect(f"{DIALOG}.includes('Copied')")
    link = tab.run(f"return {TYPED}")
    press(tab, "Close", "[data-do='open:games']", "By number")
    tab.expect(TYPED, "")
    tab.paste()
    tab.expect(TYPED, link)


def test_a_copied_link_pastes_and_an_exported_file_brings_the_statistics_back(tab, downloads):
    """In one visit, since most of the time goes in opening the page."""
    press(tab, "[data-pile='stock']", "New game", "Menu")
    copy_and_paste_a_link(tab)
    press(tab, "Close", "Menu", "Statistics")
    export_reset_and_import(tab, downloads)
