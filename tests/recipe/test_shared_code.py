"""Shared code names no family, imports none outside its layer's list, and assumes no stock."""

import ast
import re

import pytest

from builder import PACKAGE, ROOT
from solitaire._engine.families import FAMILIES
from solitaire._engine.modes import GAMES

FAMILY_FOLDERS = {type(family).__module__.split(".")[2] for family in FAMILIES}
# Besides each family's own, those with a stock share modules of this name.
OWNERS = {*FAMILY_FOLDERS, "stock"}
NAMES = re.compile("|".join({*OWNERS, "waste", "talon", *(game.name for game in GAMES)}), re.I)
LISTS = {
    "src/solitaire/_engine/families.py",
    "src/solitaire/_engine/daily_table.py",
    "src/solitaire/_coach/families.py",
    "src/solitaire/_engine/starters.py",
    "src/solitaire/_page/families/__init__.py",
    "src/solitaire/_inputs/families.py",
    "src/solitaire/_cli/options.py",
    "src/solitaire/_public.py",
    "web/style/families/all.css",
}
THE_PRODUCT = re.compile("vegas-solitaire|Vegas, Klondike, Spider and FreeCell solitaire")
_COMMENTS = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*", re.DOTALL)


def shared_files():
    for folder in (PACKAGE, ROOT / "core", ROOT / "web", ROOT / "builder"):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(ROOT)
            is_code = path.suffix in (".py", ".js", ".css", ".html", ".c", ".h")
            is_shared = not {*OWNERS, "_built"} & {path.stem, *name.parts}
            if is_code and is_shared and name.as_posix() not in LISTS:
                yield name.as_posix(), path.read_text("utf-8")


def names_in(file, text):
    """In its names, imports and strings. A comment may give a game as an example."""
    if not file.endswith(".py"):
        return NAMES.findall(THE_PRODUCT.sub("", _COMMENTS.sub("", text)))
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return NAMES.findall(THE_PRODUCT.sub("", ast.unparse(tree)))


def test_shared_code_names_no_family_and_no_stock():
    files = dict(shared_files())
    assert {"src/solitaire/_coach/coach.py", "core/wire/exchange.c", "web/board.js"} < set(files)
    assert {file: found for file in files if (found := names_in(file, files[file]))} == {}


@pytest.mark.parametrize(
    ("file", "planted"),
    [
        ("win.py", "if TYPE_CHECKING:\n from solitaire._engine.spider.position import WIDTH"),
        ("win.py", "from solitaire._page.families import klondike"),
        ("win.py", "wide = mode.key.startswith('spider')"),
        ("win.py", "pays = rules is VEGAS"),
        ("win.py", "left = len(game.position.stock)"),
        ("board.js", 'const first = painted.get("stock"); // A comment.'),
        ("memory.c", '#include "klondike/board.h"'),
    ],
)
def test_a_planted_name_is_found(file, planted):
    assert names_in(file, planted)


@pytest.mark.parametrize("family", sorted(FAMILY_FOLDERS))
def test_no_family_imports_another(family):
    others = "|".join(FAMILY_FOLDERS - {family})
    borrows = re.compile(rf"^\s*(from|import|#include) .*\b({others})\b", re.MULTILINE)
    paths = [*PACKAGE.rglob("*.py"), *(ROOT / "core").rglob("*.[ch]")]
    own = [path for path in paths if family in (path.stem, *path.relative_to(ROOT).parts)]
    assert len(own) > 20
    assert [path.name for path in own if borrows.search(path.read_text("utf-8"))] == []
