"""The interpreter that the build makes, and the way that values cross into it."""

import json
import random

import pytest

from builder.micropython import library
from builder.snapshot import program
from tests.micropython.interpreter import in_micropython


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


def test_text_crosses_whole_even_when_memory_has_to_grow():
    texts = ["", "\ufeff♠ 日本語 🂡", "long " * 200_000]
    driver = "def step(text):\n return [text + ' ' for _ in range(30)][-1]"
    assert in_micropython(driver, [json.dumps(text, ensure_ascii=False) for text in texts]) == texts


def test_an_exception_arrives_with_its_message():
    with pytest.raises(AssertionError, match="ImportError: no module named 'absent'"):
        in_micropython("def step(name):\n __import__(name)", ["absent"])
