import ast
import random
import re

import pytest

from builder import PACKAGE
from solitaire._text import messages, tr, trn
from tests.page.device import Tab
from tests.page.monkey import act_at_random

MARKERS = {"tr": 1, "trn": 2, "deferred": 1}
CALLS = [
    node
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
]


@pytest.fixture
def use():
    yield messages.use
    messages.use(messages.ENGLISH)


def test_a_catalogue_has_its_own_plurals_and_english_fills_its_gaps(use):
    forms = {"{count} card": ["one {count}", "few {count}", "many {count}"]}
    use(messages.Catalogue(forms, lambda count: 0 if count == 1 else 1 if count < 5 else 2))
    cards = [trn("{count} card", "{count} cards", count) for count in (1, 3, 2000)]
    assert cards == ["one 1", "few 3", "many 2,000"]
    assert (trn("{count} move", "{count} moves", 3), tr("{a}", a="{b}")) == ("3 moves", "{b}")


def test_each_message_is_whole_and_is_given_the_values_that_it_names():
    for call in CALLS:
        texts, given = call.args[: MARKERS[call.func.id]], {one.arg for one in call.keywords}
        assert not any(isinstance(text, ast.JoinedStr | ast.BinOp) for text in texts)
        if call.func.id != "deferred" and isinstance(texts[-1], ast.Constant) and None not in given:
            named = set(re.findall(r"\{(\w+)", texts[-1].value))
            assert named - {"count"} == given - {"count"}, ast.unparse(call)


def words_in(value):
    """The text of a tree, and the attributes that are read aloud."""
    if isinstance(value, str):
        return [value]
    spoken = [text for name, text in value[1].items() if name in ("aria-label", "title")]
    return spoken + [word for child in value[2:] for word in words_in(child)]


@pytest.mark.slow
def test_every_word_in_the_page_comes_from_the_catalogue(use):
    literals = [call.args[0].value for call in CALLS if isinstance(call.args[0], ast.Constant)]
    use(messages.Catalogue({text: [f"⟦{text}⟧"] for text in literals}, lambda count: 0))
    chance, tab = random.Random(1), Tab()
    for _ in range(1500):
        act_at_random(tab, chance)
    texts = set()
    for _, scene in tab.log:
        parts = [
            scene.get(part, []) for part in ("hud", "controls", "notice", "win", "aid", "dialog")
        ]
        texts |= {word for part in parts for tree in part for word in words_in(tree)}
        texts |= {scene.get("say", "")} | {pile["name"] for pile in scene["piles"]}
    assert len(texts) > 300
    for text in texts:
        outside = text
        while "⟦" in outside:
            outside = re.sub(r"⟦[^⟦⟧]*⟧", "", outside)
        assert not re.search(r"[A-Za-z]{2}", outside), text
