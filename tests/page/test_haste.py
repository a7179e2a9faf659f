"""A touch is answered first. Saving it, and what the next visit will show, come afterwards."""

import json
import random

import pytest

from tests.page.device import Storage, Tab
from tests.page.monkey import act_at_random

SPIDER = "#game=spider&suits=2&deal=7"


class CountingStorage(Storage):
    characters = 0

    def read(self, key, most=None):
        text = super().read(key, most)
        self.characters += len(text)
        return text

    def write(self, key, text):
        self.characters += len(text)
        return super().write(key, text)


def touch(tab, target):
    return tab.send_unpainted("press", **tab.point(target))


@pytest.mark.parametrize("moves", [1, 300])
def test_a_touch_reads_only_a_checksum_and_writes_nothing(moves):
    tab = Tab("#game=klondike&deal=7", CountingStorage())
    tab.play("draw " * moves)
    tab.storage.characters = 0
    scene = touch(tab, "stock")
    assert {pile["id"] for pile in scene["piles"]} == {"stock", "waste"}
    assert tab.storage.characters == 32
    assert [request for request in scene["requests"] if "question" in request] == []


@pytest.mark.parametrize(
    "event", [("painted", {}), ("tick", {}), ("closing", {}), ("visibility", {"in_view": False})]
)
def test_whatever_comes_next_saves_it(event):
    tab = Tab("#deal=7")
    assert touch(tab, "stock")["tick_in"] <= 1000
    tab.send_unpainted(event[0], **event[1])
    assert tab.reloaded().game.moves == ("draw",)


def test_the_score_is_in_the_first_scene_and_the_counts_in_the_next():
    tab = Tab(SPIDER)
    touch(tab, "stock")
    assert tab.text("hud").startswith("499 ")
    tab = Tab("#deal=7")
    touch(tab, "stock")
    tab.send("painted")
    assert "21 in stock" in tab.text("hud")


@pytest.mark.parametrize("link", ["#deal=7", "#game=klondike&draw=1&deal=7", SPIDER])
def test_taps_that_outrun_their_frames_end_in_the_same_screen_and_saves(link):
    steady, chance = Tab(link), random.Random(link)
    for _ in range(150):
        act_at_random(steady, chance)
    hurried = Tab(link)
    for text, _ in steady.log[1:]:
        event = json.loads(text)
        if event["type"] != "painted":
            hurried.send_unpainted(event.pop("type"), **event)
    hurried.send_unpainted("painted", **json.loads(steady.log[-1][0]) | {"type": "painted"})
    parts = ("hud", "controls", "notice", "win", "aid", "dialog")
    assert [hurried.screen[part] for part in parts] == [steady.screen[part] for part in parts]
    assert (hurried.piles, hurried.storage) == (steady.piles, steady.storage)


@pytest.mark.parametrize("link", ["#deal=7", SPIDER])
def test_the_resting_table_is_what_the_next_visit_shows(link):
    tab, chance = Tab(link), random.Random(link)
    for _ in range(120):
        act_at_random(tab, chance)
        resting = json.loads(tab.page.resting())
        stored, size = Storage(tab.storage), tab.state.window.size
        first = Tab(storage=stored, size=size, own=dict(tab.own)).log[0][1]
        assert resting["scene"] == {part: first[part] for part in ("frame", "piles")}


def test_a_new_tab_is_not_shown_a_deal_that_it_would_not_open():
    first = Tab("#deal=7")
    first.play("draw")
    second = first.another_tab("#deal=8")
    second.play("draw")
    assert [json.loads(tab.page.resting())["suits_a_new_tab"] for tab in (first, second)] == [
        False,
        True,
    ]
