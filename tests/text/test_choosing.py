"""Which language the page shows, and a change of it in the middle of other things."""

import json
import random
import re

import pytest

from solitaire import Game
from solitaire._coach.simple import simple_game
from tests.cases import fragment
from tests.micropython.test_same_results import assert_same_scenes
from tests.page.device import Tab
from tests.page.monkey import act_at_random
from tests.text.pseudo import PSEUDO

pytestmark = pytest.mark.usefixtures("speak")

LOST = simple_game(Game(deal=11))
PARTS = ("hud", "controls", "notice", "win", "aid", "dialog", "side")


def shown(tab):
    return tab.screen["frame"]["language"]


def words_in(value):
    """The text of a tree, and the attributes that are read aloud."""
    if isinstance(value, str):
        return [value]
    if value[0] == "textarea" or "lang" in value[1]:  # A link, or a language's own name.
        return []
    spoken = [text for name, text in value[1].items() if name in ("aria-label", "title")]
    return spoken + [word for child in value[2:] for word in words_in(child)]


def strays_in(scene, piles):
    """The pseudo-language has no English or Russian letters, so such words are not from it."""
    texts = [word for part in PARTS for tree in scene.get(part, []) for word in words_in(tree)]
    texts += [scene.get("say", ""), *scene.get("frame", {}).get("names", {}).values()]
    for pile in piles:
        texts += [pile["name"], pile["slot"][1], *(card[5] for card in pile["cards"])]
    return [text for text in texts if re.search(r"[A-Za-z]{2}|[а-я]", text)]


def strays_on_screen(tab):
    return strays_in(tab.screen | {"say": ""}, tab.piles.values())


@pytest.mark.parametrize(
    ("languages", "expected"),
    [
        ([], "en"),
        (["de-AT", "en"], "de"),
        (["en-GB", "de"], "en"),
        (["xx", "pt-PT"], "pt-BR"),
        (["zh-Hans-CN"], "zh-CN"),
        (["zh-TW", "zh", "en-US"], "en"),
        (["zh-Hant-HK", "ja"], "ja"),
        (["zh-HK", "zh-CN"], "zh-CN"),
        (["zh-Hans-HK"], "zh-CN"),
        (["zh"], "zh-CN"),
        (["xx", ""], "en"),
    ],
)
def test_the_browser_chooses(languages, expected):
    assert shown(Tab(languages=languages)) == expected


def test_a_setting_overrides_the_browser_in_every_tab_until_it_is_automatic_again():
    tab = Tab(languages=["de"])
    other = Tab(storage=tab.storage, languages=["de"])
    tab.do("set-language:ja")
    other.send("storage")
    assert (shown(tab), shown(other), shown(tab.reloaded())) == ("ja", "ja", "ja")
    tab.do("set-language:")
    assert shown(tab) == "de"


@pytest.mark.parametrize("link", ["lang=ru", "deal=7&LANG=RU", "lang=ru_RU&deal=7"])
def test_a_link_overrides_both_for_its_tab_and_changes_no_setting(link):
    first = Tab()
    first.do("set-language:ja")
    tab = first.another_tab(link)
    assert (shown(tab), shown(tab.reloaded()), shown(tab.another_tab())) == ("ru", "ru", "ja")
    assert tab.own["solitaire:tab:language"] == '{"format":1,"crc32":4213360832,"data":"ru"}'
    assert (tab.game.deal == 7, tab.state.notices.warning) == ("deal" in link, "")
    tab.do("set-language:fr")
    assert shown(tab) == shown(tab.reloaded()) == "fr"


def test_a_language_that_there_is_not_changes_nothing():
    tab = Tab("lang=xx&deal=7", languages=["de"])
    tab.do("set-language:keys")
    assert (shown(tab), tab.game.deal, tab.state.notices.warning) == ("de", 7, "")


def test_a_query_chooses_too_but_is_left_out_of_a_copied_link():
    tab = Tab("deal=7", address="https://cards.example/?lang=de&a=1", query="?lang=de&a=1")
    link = "https://cards.example/?a=1#game=vegas&draw=3&deal=7"
    assert (shown(tab), tab.do("copy-link")["copy"]) == ("de", link)


def test_a_bad_link_is_explained_in_its_own_language():
    tab = Tab(f"deal=7&moves=draw,KS-F&lang={PSEUDO}")
    assert tab.state.notices.warning and not re.search("[a-z]", tab.state.notices.warning)


def test_a_change_rewords_the_tip_and_drops_a_hint_that_is_on_its_way():
    tab = Tab("deal=11")
    tab.do("set-language:" + PSEUDO)
    assert tab.tip and strays_on_screen(tab) == []
    tab.do("set-language:en", "hint", "set-language:" + PSEUDO)
    tab.work()
    assert (tab.state.notices.hinted, strays_on_screen(tab)) == (None, [])
    tab.do("hint")
    tab.work()
    assert tab.state.notices.message and strays_on_screen(tab) == []


@pytest.mark.slow
def test_a_change_in_a_review_rewords_it_and_what_is_stored_has_no_language():
    tab = Tab(fragment(LOST.record(), 0), size=(1280, 720), languages=["ru"])
    tab.play(LOST.moves)
    tab.do("review")
    tab.send("tick", 2500)
    tab.work()
    stored = json.dumps([json.loads(text) for text in tab.storage.values()], ensure_ascii=False)
    assert '"skill"' in stored and stored.isascii()
    tab.do("moment:0")
    tab.do("set-language:" + PSEUDO)
    assert tab.state.review.is_asking and strays_on_screen(tab) == []
    tab.work()
    tab.do("show-answer")
    assert "moment:0" in json.dumps(tab.screen["side"]) and strays_on_screen(tab) == []


def test_random_play_shows_no_word_from_outside_the_catalogue():
    chance, tab = random.Random(1), Tab(languages=[PSEUDO])
    for _ in range(500):
        act_at_random(tab, chance)
    found = {text for _, scene in tab.log for text in strays_in(scene, scene["piles"])}
    assert {text for text in found if "vegas-3-1234" not in text} == set()


@pytest.mark.slow
def test_micropython_speaks_as_cpython_does():
    tab = Tab("deal=11", languages=["ru"])
    for tag in ("ja", "de"):
        tab.play("draw")
        tab.do("hint", "calendar", "open:help", "set-language:" + tag, "close")
        tab.work()
    assert_same_scenes(tab)
