import pytest

from solitaire._site.files import site_files
from tests.browser.contexts import context_on_a_fixed_day
from tests.browser.player import GAME_URL, PHONE, Player
from tests.site.servers import running_site
from tests.site.visits import visits


@pytest.fixture
def new_page(browser):
    """Makes pages, each with storage of its own. Any error or network request fails the test."""
    contexts, faults = [], []

    def make(size=PHONE, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = context_on_a_fixed_day(
            browser, viewport=viewport, **{"has_touch": True} | options
        )
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_game(new_page):
    """Opens the exported file, from file://, and gives its player."""

    def open_(fragment="", size=PHONE, script=None, **options):
        page = new_page(size, **options)
        if script:
            page.add_init_script(script)
        page.goto(GAME_URL + fragment)
        return Player(page, touch=options.get("has_touch", True)).wait_until_ready()

    return open_


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("scores"), site_files(api=True)) as url:
        yield url


@pytest.fixture
def visit(browser):
    with visits(browser) as visit:
        yield visit
