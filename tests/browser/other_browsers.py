"""Starts Firefox and WebKit, and plays the page in them through its documented hooks alone."""

import os
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.contexts import STEADY
from tools import browsers
from tools.taps import taps_of

DOUBLE_TAP_SECONDS = 0.35
# With no graphics card, WebKit paints many times faster when it does not imitate one.
_NO_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# Runs in the top page; `game` is the game's document, whether or not it is in a frame.
_PRELUDE = """const frame = document.querySelector("iframe");
    const game = frame ? frame.contentDocument : document;"""
# A point at which the element shows, once the cards have come to rest. They are brought to rest
# straight after the tap too, since painting their flight is slow.
_POINT = """
    const comeToRest = () => game.getAnimations()
        .filter((one) => one.effect.getTiming().iterations < 9).forEach((one) => one.finish());
    comeToRest();
    const [target] = arguments;
    const named = (b) => (b.getAttribute("aria-label") ?? b.textContent).trim();
    const element = target.startsWith("[") ? game.querySelector(target)
        : [...game.querySelectorAll("button")].find((b) => named(b) === target && b.offsetWidth);
    if (element.closest("dialog")) element.scrollIntoView({ block: "nearest" });
    game.isTapped = false;
    game.addEventListener("pointerup", () => {
        comeToRest();
        game.isTapped = true;
    }, { once: true });
    const box = element.getBoundingClientRect(), top = frame?.getBoundingClientRect().top ?? 0;
    return [box.left + box.width / 2, top + box.top + 6].map(Math.round);"""


@contextmanager
def started(name, home, reduced_motion=False):
    """Downloads are saved in `home`."""
    if reason := browsers.why_missing(name):
        (pytest.fail if browsers.are_required() else pytest.skip)(reason)
    # Keeps the browser's files out of the user's own.
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    (home / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{home}"\n')
    if reduced_motion:  # For WebKit, where it saves the most time.
        (home / "gtk-3.0").mkdir()
        (home / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with {"Firefox": _firefox, "WebKit": _webkit}[name](os.environ | folders) as driver:
        driver.command_executor.client_config.timeout = 90  # A lost answer must not hang the run.
        driver.set_window_size(520, 760)
        yield driver


def _firefox(environment):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = browsers.find("firefox")
    options.accept_insecure_certs = True
    options.set_preference("browser.download.alwaysOpenPanel", False)  # It takes the focus.
    service = webdriver.FirefoxService(browsers.find("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


@contextmanager
def _webkit(environment):
    """WebKitGTK has no headless mode, so it is given a screen of its own."""
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True
    command = [browsers.find("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x1400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            path = browsers.find("WebKitWebDriver")
            service = webdriver.WebKitGTKService(path, env=environment | display | _NO_GPU)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """The driver's current tab, showing the game alone or the site around it."""

    def __init__(self, driver):
        self.driver, self._last_point, self._frame = driver, None, None

    def run(self, script, *arguments):
        return self.driver.execute_script(_PRELUDE + script, *arguments)

    def expect(self, expression, value=True):
        """Waits until a JavaScript expression has that value."""
        seen = []

        def has_value(_):
            seen.append(self.run(f"return {expression}"))
            return seen[-1] == value

        try:
            WebDriverWait(self.driver, 60, 0.02, [WebDriverException]).until(has_value)
        except WebDriverException:
            pytest.fail(f"{expression} is {seen[-1:]}, not {value!r}")

    def expect_game(self, game):
        """The score, the face-up cards of each column, and the top of the waste."""
        self.expect("game.documentElement.hasAttribute('data-ready')")
        self.expect("game.querySelector('[data-score]').dataset.score", str(game.score))
        cards = "[...game.querySelectorAll(`[data-pile='${n}'] [data-card]`)]"
        self.expect(
            f"[1, 2, 3, 4, 5, 6, 7].map((n) => {cards}.map((card) => card.dataset.card))",
            [list(run) for run in game.position.face_up],
        )
        waste = "[...game.querySelectorAll('[data-pile=waste] [data-card]')]"
        self.expect(
            f"{waste}.slice(-1).map((card) => card.dataset.card)", list(game.position.waste[-1:])
        )

    def open(self, url, game):
        self.driver.get(url)
        self.expect_game(game)

    def go_into_game(self, url):
        """From here on scripts run in the game's own frame, even one that its page cannot see."""
        self.driver.get(url)
        # WebKit's driver would stay with the blank page that a frame begins with.
        self.expect("!game || game.documentElement.hasAttribute('data-ready')")
        self._frame = self.run("return frame")
        if self._frame:
            self.driver.switch_to.frame(self._frame)
        self.expect("game.documentElement.hasAttribute('data-ready')")
        # With the steady clock, no tap is taken for the second of a quick pair.
        steady = STEADY.read_text("utf-8")
        self.run(f"const now = Math.ceil(performance.now()); {steady}; steady.now = now")

    def reload(self, game):
        """As a person's is. Firefox's driver would force it, past the service worker."""
        self.run("window.isOld = true; setTimeout(() => location.reload())")
        self.expect("window.isOld", None)
        self.expect_game(game)

    def tap(self, target):
        """`target` is a selector in brackets, or a button's name."""
        point = self.run(_POINT, target)
        if point == self._last_point and "stock" not in target:
            time.sleep(DOUBLE_TAP_SECONDS)
        self._last_point = point
        self.click_at(*point)
        self.expect("game.isTapped")  # A driver may return before the page has heard.

    def click_at(self, x, y):
        if self._frame:  # WebKit's driver misplaces a pointer that is aimed from inside a frame.
            self.driver.switch_to.default_content()
            box = self._frame.rect
            x, y = x + round(box["x"]), y + round(box["y"])
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
        if self._frame:
            self.driver.switch_to.frame(self._frame)

    def choose_file(self, path):
        self.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(path))

    def paste(self):
        keys = webdriver.ActionChains(self.driver)
        keys.key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()

    def play(self, game, moves):
        """Makes the moves both on the screen and in `game`."""
        for move in moves:
            game.play(move)
            for selector in taps_of(move):
                self.tap(selector)


class ChromiumTab(Tab):
    """A page of Playwright's, for a test that takes the same steps in all three engines."""

    def __init__(self, page, downloads):
        super().__init__(None)
        self._page, self._frame = page, page.main_frame
        page.on("download", lambda file: file.save_as(downloads / file.suggested_filename))

    def run(self, script, *arguments):
        function = f"(given) => (function () {{ {_PRELUDE}{script} }})(...given)"
        return self._frame.evaluate(function, list(arguments))

    def go_into_game(self, url):
        self._page.goto(url)
        frame = self._page.query_selector("iframe")
        self._frame = frame.content_frame() if frame else self._page.main_frame
        self._frame.wait_for_selector("html[data-ready]", state="attached")

    def click_at(self, x, y):
        self._frame.locator("html").click(position={"x": x, "y": y}, force=True)

    def choose_file(self, path):
        with self._page.expect_file_chooser() as chooser:
            self.tap("[type=file]")
        chooser.value.set_files(path)

    def paste(self):
        self._page.keyboard.press("ControlOrMeta+v")
