"""The host page as a frame and as an app, and the page that the embedding manual describes."""

import io
from types import SimpleNamespace
from urllib.parse import urlsplit

from fastapi import FastAPI
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from PIL import Image
from playwright.sync_api import expect

from builder import ROOT
from solitaire import Game
from solitaire._cli.export import export
from solitaire._site import files
from solitaire._site.files import game_page, site_files
from tests.browser.contexts import new_context
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, SMALLEST
from tests.site.hostings import embedding_example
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
        tab.player.resize((width, height), around=(0, BAR))
        frame = tab.page.locator("iframe").bounding_box()
        assert frame == {"x": 0, "y": BAR, "width": width, "height": height}
        button = tab.page.locator("#fullscreen").bounding_box()
        button["y"] -= BAR
        assert button == {"x": width - 50, "y": height - 50, "width": 44, "height": 44}
        tab.player.settle()
        boxes = parts.evaluate_all("parts => parts.map(p => p.getBoundingClientRect().toJSON())")
        assert len(boxes) > 52
        assert not [box for box in boxes if overlap(box, button)]


def test_the_frame_keeps_clear_of_a_phones_notch(visit, url):
    tab = visit(url, viewport={"width": 800, "height": 400})
    insets = {"top": 10, "left": 47, "right": 40, "bottom": 21}
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    frame = tab.page.locator("iframe").bounding_box()
    assert frame == {"x": 47, "y": 10 + BAR, "width": 800 - 87, "height": 400 - 31 - BAR}


def test_the_game_does_not_keep_clear_of_the_notch_a_second_time(visit, url):
    tab = visit(url, viewport={"width": 390, "height": 700})
    top = tab.frame.locator("[data-hud]").bounding_box()["y"]
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 10}})
    tab.player.next_frame()
    assert tab.frame.locator("[data-hud]").bounding_box()["y"] == top + 10


def test_the_surround_takes_the_games_colour_even_in_an_automatic_dark_theme(visit, url):
    tab = visit(url, color_scheme="dark")
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 20}})
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert tab.in_game("_ => matchMedia('(prefers-color-scheme: dark)').matches")
    paint = "(root, colour) => root.style.setProperty('--felt-edge', colour)"
    for colour in ("#123c6b", "#f4f4f4"):  # That theme would blacken the second.
        tab.in_game(paint, colour)
        expect(tab.page.locator("meta[name=theme-color]")).to_have_attribute("content", colour)
        pixel = Image.open(io.BytesIO(tab.page.screenshot())).getpixel((5, 100))
        assert f"#{bytes(pixel[:3]).hex()}" == colour


def test_the_bar_follows_the_browsers_text_size_and_all_of_it_shows(visit, url):
    tab = visit(url, viewport={"width": 333, "height": 600}, service_workers="block")
    tab.page.route("**/api/scores*", lambda route: route.abort())
    tab.report(rising_games()[-1])
    tab.expect_unsent(1)
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(tab.page.locator("#best")).to_have_css("font-size", "24px")
    frame = tab.page.locator("iframe").bounding_box()
    for label in tab.page.locator("#bests > span").all():
        expect(label).to_be_in_viewport(ratio=1)
        assert not overlap(label.bounding_box(), frame)


def test_any_link_passes_in_unchanged_and_the_game_may_share_and_copy(visit, url):
    note = """if (parent !== window) {
        window.links = [location.hash];
        addEventListener("hashchange", ({ newURL }) => links.push(new URL(newURL).hash));
    }"""
    links = ["#daily=2020-03-01&game=vegas&draw=3", "#deal=7&beat=-12&by=Zo%C3%AB%20%26%20Al"]
    tab = visit(url, links[0], script=note)
    tab.page.evaluate("link => { location.hash = link; }", links[1])
    tab.player.frame.wait_for_function("() => links.length === 2")
    assert tab.in_game("_ => links") == links
    allowed = tab.page.locator("iframe").get_attribute("allow")
    assert allowed.split("; ") == ["clipboard-write", "web-share"]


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
        expect(tab.frame.locator("#new")).to_be_attached()
    tab.reload()
    expect(tab.frame.locator("#new")).to_be_attached()
    (kept,) = tab.page.evaluate("caches.keys()")
    assert kept not in old


def test_a_new_version_that_arrives_mid_deal_waits_and_loses_no_move(visit, tmp_path, monkeypatch):
    take_over = """async () => {
        const workers = navigator.serviceWorker;
        const old = workers.controller;
        await (await workers.ready).update();
        await steady.until(() => workers.controller !== old);
    }"""
    export(site=tmp_path)
    with running(static_host(tmp_path)) as root:
        tab = visit(f"{root}play/", LINK)
        tab.wait_until_stored()
        tab.reload()  # From here on it is the installed copy that runs.
        tab.player.play([ACE_HOME, "draw"])
        monkeypatch.setattr(files, "game_page", lambda: game_page() + b"<i id=new></i>")
        export(site=tmp_path)
        tab.page.evaluate(take_over)
        tab.player.play("draw")
        assert tab.frame.locator("#new").count() == 0
    piles = tab.player.piles()
    tab.reload()
    expect(tab.frame.locator("#new")).to_be_attached()
    assert tab.player.saved_game().moves == (ACE_HOME, "draw", "draw")
    assert tab.player.piles() == piles
    tab.player.press("Undo", "Undo", "Undo")
    tab.expect_score(-52)


def test_a_stale_file_is_not_stored_as_the_new_version(visit, tmp_path, monkeypatch):
    export(site=tmp_path)
    install = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker && !["activated", "redundant"].includes(worker.state))
            await new Promise((changed) => worker.addEventListener("statechange", changed));
        return worker?.state;
    }"""
    with running(static_host(tmp_path)) as root:
        tab = visit(f"{root}play/")
        tab.wait_until_stored()
        old = tab.page.evaluate("caches.keys()")
        monkeypatch.setattr(files, "game_page", lambda: game_page() + b"<i id=new></i>")
        export(site=tmp_path)
        (tmp_path / "game.html").write_bytes(game_page())  # The upload has not reached it yet.
        assert tab.page.evaluate(install) == "redundant"
        assert tab.page.evaluate("caches.keys()") == old
        export(site=tmp_path)
        assert tab.page.evaluate(install) == "activated"
    tab.reload()
    expect(tab.frame.locator("#new")).to_be_attached()


def test_an_exported_site_opened_from_disk_plays_the_game(browser, tmp_path):
    export(site=tmp_path)
    with new_context(browser) as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri() + LINK, wait_until="commit")
        expect(page.locator(f'[data-card="{ACE_HOME[:2]}"]')).to_be_visible()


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
    example = embedding_example()
    (tmp_path / "index.html").write_text(example.replace("solitaire.html", f"game.html{LINK}"))
    export(tmp_path / "game.html")
    with running(StaticFiles(directory=tmp_path, html=True)) as url:
        tab = visit(url)
    tab.player.play(ACE_HOME)
    tab.player.press("New game")
    expect(tab.page.locator("output")).to_have_text("Last score: -47")
