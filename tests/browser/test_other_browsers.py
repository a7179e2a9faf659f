"""A whole game, a hint and a review in Firefox and WebKit, where their drivers are on PATH."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from solitaire import Game, hint, review
from solitaire._library import par
from solitaire._text.numbers import signed
from tests.browser.player import GAME_URL, RESTING_POINT, selector_of
from tests.cases import fragment, record_named


def firefox():
    driver, program = (
        shutil.which("geckodriver"),
        shutil.which("firefox-esr") or shutil.which("firefox"),
    )
    if not driver or not program:
        pytest.skip("Firefox and geckodriver are not on PATH")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = shutil.which("WebKitWebDriver")
    if not driver or not os.environ.get("DISPLAY"):
        pytest.skip("WebKit needs WebKitWebDriver on PATH and a display, such as xvfb-run's")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_a_hint_and_a_review(start):
    record = record_named("win")
    with start() as browser:

        def find(selector):
            return WebDriverWait(browser, 60).until(
                lambda _: browser.find_element("css selector", selector)
            )

        def tap(target):
            point = browser.execute_script(
                f"return ({RESTING_POINT})(arguments[0])", find(selector_of(target))
            )
            actions = ActionBuilder(browser, duration=0)
            actions.pointer_action.move_to_location(*map(round, point)).click()
            actions.perform()

        browser.get(GAME_URL + fragment(record, 0))
        find("html[data-ready][data-coach] [data-do=hint]").click()
        find(".hinted")
        assert find("#notice").text.replace("\ufe0e", "") == hint(Game(deck=record["deck"])).reason

        for move in record["moves"].split():
            for target in ["stock"] if move == "draw" else move.split("-"):
                tap(target)
        browser.refresh()
        assert find("[data-score]").get_attribute("data-score") == "208"

        find("#win [data-do=review]").click()
        results = find(".results:not(:has(.working))").text
        game = Game.from_record(record)
        assert (results.count("+208") >= 2, signed(par(game).score) in results) == (True, True)
        assert ("Nothing lost" in find(".findings").text) == (not review(game).slips)
