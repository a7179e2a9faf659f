"""The host page as a frame and as an app, and the page that the embedding manual describes."""

import re
from types import SimpleNamespace
from urllib.parse import urlsplit

from fastapi import FastAPI
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from playwright.sync_api import expect

from builder import ROOT
from solitaire import Game
from solitaire._cli.export import export
from solitaire._site import files
from solitaire._site.files import game_page, site_files
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, SMALLEST
from tests.site.records import rising_games
from tests.site.servers import running, running_site
from tests.site.visits import aces_on_top, deals_with_aces, visits
from tools import chromium

DEAL = next(deals_with_aces(1))
LINK = f"#game=vegas&draw=3&deal={DEAL}"
ACE_HOME = f"{aces_on_top(DEAL)[0]}-F"
BAR = 22


def static_host(folder):
    """Serves a sub-folder, and redirects game.html to game as some hosts do."""
    app = FastAPI()
    app.add_route("/play/game.html", lambda _: RedirectResponse("/play/game"))
    app.add_route("/play/game", lambda _: FileResponse(folder / "game.html"))
    app.mount("/play", StaticFiles(directory=folder, html=True))
    return app


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_links_pass_in_a_reload_resumes_and_the_history_stays_short(visit, url):
    tab = visit(url, LINK)
    tab.expect_deal(DEAL)
    assert tab.page.url == url
    assert tab.page.evaluate("history.length") == 2  # The blank tab, and this page.
    tab.player.play(ACE_HOME)
    tab.reload()
    tab.expect_score(-47)
    tab.page.evaluate("location.replace('#deal=77')")
    tab.expect_deal(77)
    tab.expect_bests(-47, -47)
    assert (tab.page.url, tab.page.evaluate("history.length")) == (url, 2)


def test_keys_reach_the_game_and_fullscreen_comes_and_goes(visit, url):
    tab = visit(url)
    tab.in_game("_ => addEventListener('keydown', event => window.heard = event.key, true)")
    button = tab.page.get_by_role("button", name="Fullscreen")
    for key, step, fullscreen in (
        ("@", lambda: None, "false"),
        ("$", tab.page.locator("header").click, "false"),
        ("%", button.click, "true"),
        ("^", button.click, "false"),
    ):
        step()
        expect(button).to_have_attribute("aria-pressed", fullscreen)
        tab.page.keyboard.press(key)
        assert tab.in_game("_ => window.heard") == key


def test_the_frame_fills_the_window_and_the_button_covers_nothing(visit, url):
    tab = visit(url, LINK)
    parts = tab.frame.locator(".card, [data-pile], [data-hud], button:visible")
    for width, height in (SMALLEST, PHONE, SIDEWAYS, DESKTOP):
        tab.page.set_viewport_size({"width": width, "height": height + BAR})
        frame = tab.page.locator("iframe").bounding_box()
        assert frame == {"x": 0, "y": BAR, "width": width, "height": height}
        button = tab.page.locator("#fullscreen").bounding_box()
        button["y"] -= BAR
        assert button == {"x": width - 50, "y": height - 50, "width": 44, "height": 44}
        tab.in_game("_ => new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")
        tab.player.settle()
        boxes = parts.evaluate_all("parts => parts.map(p => p.getBoundingClientRect().toJSON())")
        assert len(boxes) > 52
        assert not [box for box in boxes if overlap(box, button)]


def test_the_frame_keeps_clear_of_a_phones_notch_in_a_surround_that_matches(visit, url):
    tab = visit(url, viewport={"width": 800, "height": 400}, color_scheme="dark")
    insets = {"top": 10, "left": 47, "right": 40, "bottom": 21}
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    frame = tab.page.locator("iframe").bounding_box()
    assert frame == {"x": 47, "y": 10 + BAR, "width": 800 - 87, "height": 400 - 31 - BAR}
    expect(tab.page.locator("html")).to_have_css("background-color", "rgb(11, 20, 17)")
    tab.in_game("root => { root.dataset.look = ''; }")
    expect(tab.page.locator("html")).to_have_css("background-color", "rgb(14, 65, 43)")


def test_axe_finds_nothing_on_the_host_page(visit, url):
    axe = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
    tab = visit(url, LINK, script=axe, service_workers="block")
    tab.page.route("**/api/scores*", lambda route: route.abort())
    tab.report(rising_games()[-1])
    tab.expect_unsent(1)
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        found = tab.page.evaluate("axe.run({ preload: false })")
        assert [(rule["id"], rule["nodes"]) for rule in found["violations"]] == []
        assert {"color-contrast", "frame-tested"} <= {rule["id"] for rule in found["passes"]}


def test_over_plain_http_with_no_fullscreen_the_game_plays_and_scores(browser, url):
    """Any name but localhost for the test's own server makes an insecure context."""
    flags = ("--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server")
    phone = chromium.launch(SimpleNamespace(chromium=browser.browser_type), *flags)
    no_fullscreen = "delete Document.prototype.fullscreenEnabled"
    with phone, visits(phone) as visit:
        tab = visit(url.replace("127.0.0.1", "home.test"), script=no_fullscreen)
        assert tab.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False] * 2
        expect(tab.page.locator("#fullscreen")).to_be_hidden()
        with tab.expecting_post():
            tab.abandon(DEAL)
        assert tab.server_says()["best"] == -47


def test_a_new_version_replaces_the_stored_one(visit, tmp_path, monkeypatch):
    with running_site(tmp_path, site_files(api=True)) as url:
        tab = visit(url)
        tab.wait_until_stored()
    old = tab.page.evaluate("caches.keys()")
    monkeypatch.setattr(files, "game_page", lambda: game_page() + b"<i id=new></i>")
    with running_site(tmp_path, site_files(api=True), port=urlsplit(url).port):
        tab.page.reload()
        expect(tab.frame.locator("#new")).to_be_attached(timeout=20_000)
    tab.reload()
    expect(tab.frame.locator("#new")).to_be_attached()
    (kept,) = tab.page.evaluate("caches.keys()")
    assert kept not in old


def test_the_static_site_installs_and_keeps_bests_offline_in_a_sub_folder(visit, tmp_path):
    export(site=tmp_path)
    with running(static_host(tmp_path)) as root:
        tab = visit(f"{root}play/")
        tab.wait_until_stored()
        tools = tab.page.context.new_cdp_session(tab.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.page.goto(f"{root}play/index.html?from=friend")
    tab.wait_for_game()
    tab.abandon(DEAL)
    tab.expect_bests(-47, -47)
    tab.report(Game(deal=1))
    tab.reload()
    tab.expect_bests(-47, -47)
    fetched = [url for url in requests if url.startswith("http")]
    assert all(url.startswith(f"{root}play/") and "api" not in url for url in fetched)


def test_the_embedding_manuals_example_hears_a_score(visit, tmp_path):
    manual = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    example = re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "index.html").write_text(example.replace("solitaire.html", f"game.html{LINK}"))
    export(tmp_path / "game.html")
    with running(StaticFiles(directory=tmp_path, html=True)) as url:
        tab = visit(url)
    tab.player.play(ACE_HOME)
    tab.player.press("New game")
    expect(tab.page.locator("output")).to_have_text("Last score: -47")
