"""How messages are written in the source, and how they come out in each language."""

import ast
import re

import pytest

from builder import PACKAGE, ROOT, catalogues
from solitaire._text import tr, trc, trn
from solitaire._text.cards import label
from solitaire._text.dates import day_in_figures, day_in_words, month_in_words, week
from solitaire._text.joining import listed, sentences, spoken
from solitaire._text.numbers import decimal, number, percent

# Which arguments of each are messages.
MARKERS = {"tr": slice(1), "deferred": slice(1), "trn": slice(2), "trc": slice(1, 2)}
TREES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
CALLS = [
    node
    for tree in TREES.values()
    for node in ast.walk(tree)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
]
PROSE = re.compile(r"(^|[ .])[A-Z][a-z]+\b|[a-z]{2} [a-z]{2,} [a-z]")


def prose_in(node):
    """Words that are neither a message, nor a docstring, nor an error for a programmer."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) and PROSE.search(node.value) else []
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
        children = node.keywords
    elif (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)) or (
        isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    ):
        children = []
    return [text for child in children for text in prose_in(child)]


def prose_in_script(source):
    code = re.sub(r"(?s)/\*.*?\*/|(?m:(^|\s)//.*?$)|\b(tr|Error)\(\s*([\"`]).*?\3", "", source)
    return re.findall(r"[\"`]((?:[A-Z][a-z]+|\$\{\w+\}) [a-z]+ ?[^\"`]*)", code)


def test_the_pages_python_has_no_words_outside_its_messages():
    trees = [tree for path, tree in TREES.items() if PACKAGE / "_page" in path.parents]
    codes_of_keys = {"Key", "Digit"}
    assert {text for tree in trees for text in prose_in(tree)} - codes_of_keys == set()
    planted = 'say(tr("Yes")); say("Undone."); tag("p", f"{n} cards to go")'
    assert prose_in(ast.parse(planted)) == ["Undone.", " cards to go"]


def test_the_scripts_have_no_words_outside_their_messages():
    scripts = [*(ROOT / "web").glob("*.js"), *(PACKAGE / "_site" / "host").glob("*.js")]
    assert [text for path in scripts for text in prose_in_script(path.read_text("utf-8"))] == []
    assert prose_in_script('a.title = tr("Best here"); b.title = "Best here";') == ["Best here"]


def test_each_message_is_whole_is_in_the_template_and_is_given_the_values_that_it_names():
    known = {form for one in catalogues.template() for form in catalogues.forms_of(one.id)}
    for call in CALLS:
        texts, given = call.args[MARKERS[call.func.id]], {one.arg for one in call.keywords}
        assert not any(isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp) for text in texts)
        assert {text.value for text in texts if isinstance(text, ast.Constant)} <= known
        if call.func.id != "deferred" and isinstance(texts[-1], ast.Constant) and None not in given:
            named = set(re.findall(r"\{(\w+)", texts[-1].value))
            assert named - {"count"} == given - {"count"}, ast.unparse(call)


def test_a_message_that_a_catalogue_lacks_is_in_english_and_a_value_stays_text(speak):
    speak("ru")
    assert trn("{count} joker", "{count} jokers", 21) == "21 jokers"
    assert (tr("{a}", a="{b}"), trc("control", "Joker")) == ("{b}", "Joker")


@pytest.mark.parametrize("tag", catalogues.by_tag())
def test_each_count_takes_the_plural_form_that_cldr_gives_it(speak, tag):
    speak(tag)
    forms = catalogues.forms_of(catalogues.by_tag()[tag]["{count} card"].string)
    counts, kind_of = [*range(1, 230), 1001, 1011, 10_022], catalogues.locale_of(tag).plural_form
    kinds = [kind for kind in ("one", "few", "many", "other") if kind in map(kind_of, counts)]
    for count in counts:
        form = forms[kinds.index(kind_of(count))]
        assert trn("{count} card", "{count} cards", count) == form.format(count=number(count))


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en", "−12,345|1.4|43%|March 2027|1 March 2027|2027-03-01|Mo|a, b|Q♥"),
        ("de", "−12.345|1,4|43 %|März 2027|1. März 2027|01.03.2027|Mo|a, b|D♥"),
        ("ru", "−12 345|1,4|43 %|март 2027 г.|1 марта 2027 г.|01.03.2027|пн|a, b|Д♥"),
        ("ja", "−12,345|1.4|43%|2027年3月|2027年3月1日|2027/03/01|日|a、b|Q♥"),
    ],
)
def test_numbers_dates_lists_and_cards_are_written_as_the_language_does(speak, tag, expected):
    speak(tag)
    figures = [number(-12345), decimal(1.4), percent(43)]
    dates = [month_in_words("2027-03"), day_in_words("2027-03-01"), day_in_figures("2027-03-01")]
    written = "|".join([*figures, *dates, week()[0][1], listed("ab"), label("QH")])
    assert re.sub(r"\s", " ", written) == expected


def test_sentences_are_joined_by_their_own_stops():
    assert (sentences("One.", "", "Two."), sentences("一。", "二。")) == ("One. Two.", "一。二。")
    assert (spoken("one", "Two.", "three"), spoken(*"一二")) == ("one. Two. three", "一。二")
