"""The interpreter that the build makes, and the way that values cross into it."""

import json
import random

import pytest

from builder.micropython import library
from builder.snapshot import program
from solitaire import Game
from solitaire._engine.links import link_to
from tests.cases import record_named
from tests.micropython.interpreter import PAGE_DRIVER, in_micropython
from tests.page.device import Tab
from tests.spider.cases import record_named as spider_record


def test_the_same_sources_give_the_same_bytes():
    assert program(library()) == program(library())


def test_a_large_late_file_adds_only_its_name_to_the_snapshot():
    plain = program(library())
    grown = program(library() | {"solitaire/table.bin": random.Random(1).randbytes(100_000)})
    assert len(grown.parts["other"]) > len(plain.parts["other"]) + 100_000
    assert len(grown.snapshot) < len(plain.snapshot) + 2_000


def test_the_page_is_imported_already_and_the_worker_when_it_is_asked_for():
    driver = """
import json, sys
def step(name):
    was_there = name in sys.modules
    __import__(name)
    return json.dumps([was_there, name in sys.modules])
"""
    names = ["solitaire._page.page", "solitaire._worker.worker"]
    assert in_micropython(driver, names) == [[True, True], [False, True]]


def test_no_touch_on_the_cards_needs_a_late_file():
    """web/main.js plays them while those files are still on their way."""
    driver = (
        PAGE_DRIVER.replace("def step(text):", "def answer(text):")
        + """
import sys
def step(text):
    known = set(sys.modules)
    answer(text)
    return json.dumps([name for name in sys.modules if name not in known])
"""
    )
    for record in (record_named("win"), spider_record("win", 1)):
        tab = Tab(link_to(Game.from_record(record)))
        tab.send("hold", **tab.point("7"))
        tab.send("resize", width=667, height=320)
        tab.play(record["moves"])
        tab.send("visibility", in_view=False)
        tab.close()
        events = [json.dumps([tab.seed, {}]), *(event for event, _ in tab.log)]
        imported = [name for names in in_micropython(driver, events)[2:] for name in names]
        assert (tab.game.won, imported) == (True, [])


def test_a_name_that_is_put_together_is_found_among_the_sorted_ones():
    driver = """
import json, sys
def step(_):
    names = [(one, name) for one in sys.modules.values() for name in dir(one)]
    return json.dumps([hasattr(one, "".join(list(name))) for one, name in names])
"""
    (found,) = in_micropython(driver, [""])
    assert (len(found) > 1000, all(found)) == (True, True)


def test_text_crosses_whole_even_when_memory_has_to_grow():
    texts = ["", "\ufeff♠ 日本語 🂡", "long " * 200_000]
    driver = "def step(text):\n return [text + ' ' for _ in range(30)][-1]"
    assert in_micropython(driver, [json.dumps(text, ensure_ascii=False) for text in texts]) == texts


def test_an_exception_arrives_with_its_message():
    with pytest.raises(AssertionError, match="ImportError: no module named 'absent'"):
        in_micropython("def step(name):\n __import__(name)", ["absent"])
