"""The languages in a real browser: long words at the least width, the site, and a failed start."""

import re
from itertools import product

from playwright.sync_api import expect

from builder import catalogues
from builder.packing import packed
from solitaire._engine.families import FAMILIES
from solitaire._page.view.dialogs import DIALOGS
from tests.browser.player import GAME_FILE, GAME_URL, SMALLEST
from tests.text.pseudo import catalogue_in_place_of
from tools.languages.screens import misfits, open_dialog, screens


def in_language(tag, message, context=None):
    return catalogues.by_tag()[tag].get(message, context).string


def test_a_language_half_as_long_again_fits_every_screen(new_page, tmp_path):
    pseudo = packed(catalogue_in_place_of("de").encode())
    page_file = tmp_path / "game.html"
    html, swaps = re.subn(r'(?<=id="de-part">)[^<]+', pseudo, GAME_FILE.read_text("utf-8"))
    page_file.write_text(html, "utf-8")
    page = new_page(SMALLEST, locale="de", has_touch=False)
    page.set_default_timeout(180_000)  # Two reviews, on a machine that may be busy.
    page.goto(page_file.as_uri())
    found, visited = {}, set()
    for name in screens(page):
        found[name] = misfits(page)
        visited.add(open_dialog(page))
    assert set(product([one.games[0].name for one in FAMILIES], DIALOGS)) - visited == set()
    assert (swaps, {name: texts for name, texts in found.items() if texts}) == (1, {})
    page.evaluate("document.querySelector('.onward .plain').textContent = 'W'.repeat(40)")
    page.evaluate("document.querySelector('.onward .plain').style.whiteSpace = 'pre'")
    assert "W" * 40 in misfits(page)


def test_the_site_follows_a_link_and_then_the_setting_and_a_reload_keeps_it(visit, url):
    tab = visit(url, "#deal=11&lang=de", locale="fr")
    page, game = tab.page, tab.frame
    queen = game.locator(".rank-Q > .rank").first
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#best-name")).to_have_text(in_language("de", "Best here"))
    expect(queen).to_have_text("D")

    game.locator("#menu").click()
    game.locator("[data-do='open:settings']").click()
    game.locator("select").select_option("ru")
    for _ in ("changed", "reloaded"):
        expect(game.locator("html")).to_have_attribute("lang", "ru")
        expect(queen).to_have_text("Д")
        expect(page).to_have_title(in_language("ru", "Solitaire"))
        manifest = page.request.get(page.eval_on_selector("#manifest", "link => link.href")).json()
        assert (manifest["lang"], manifest["name"]) == ("ru", in_language("ru", "Solitaire"))
        tab.reload()
    game.locator("[data-do=hint]").click()
    game.locator(".hinted").first.wait_for(state="attached")
    expect(game.locator("#notice")).to_have_text(re.compile("^[^a-z]*[а-я][^a-z]*$"))


def test_a_failed_start_is_explained_in_the_browsers_language(new_page):
    page = new_page(locale="ja-JP")
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(GAME_URL)
    message = "This game needs WebAssembly, which is turned off or missing in this browser."
    expect(page.locator("#failure")).to_have_text(in_language("ja", message))
