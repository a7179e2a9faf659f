import ast
import re

import pytest

from builder import PACKAGE
from solitaire._text import language, tr, trn
from solitaire._text.language import Formats, Language, key_of

MARKERS = {"tr": 1, "trn": 2, "deferred": 1}
CALLS = [
    node
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
]


@pytest.fixture
def use():
    yield language.use
    language.use(language.ENGLISH)


def test_a_catalogue_has_its_own_plurals_and_english_fills_its_gaps(use):
    forms = {key_of("{count} card"): "one {count}\tfew {count}\tmany {count}"}
    use(Language(Formats(plural_forms="20111" + "2" * 195), forms))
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
