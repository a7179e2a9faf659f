"""Imports run one way, the page does no I/O, and only commands change its state."""

import ast
import graphlib

import pytest

from builder import PACKAGE
from builder.micropython import PAGE_PACKAGES

# What each package may import, besides itself. Imports for types count too.
_ENGINE = ("_text", "_engine")
_RULES = (*_ENGINE, "_coach", "_page.layout", "_page.families")
_STATE = (*_RULES, "_page.saved", "_page.play")
MAY_IMPORT = {
    "_text": (),
    "_engine": ("_text",),
    "_coach": _ENGINE,
    "_worker": (*_ENGINE, "_coach"),
    "_page.layout": (),
    "_page.families": _RULES,
    "_page.saved": _RULES,
    "_page.play": _STATE,
    "_page.view": _STATE,
    "_page.commands": _STATE,
    "_page": (*_STATE, "_page.view", "_page.commands"),
}
_BUILT_IN = {"binascii", "dataclasses", "hashlib", "json", "math"}
_FOR_TYPES = {"__future__", "abc", "typing", "collections.abc"}
_CHANGE_A_CONTAINER = {"append", "extend", "pop", "remove", "update", "add", "setdefault", "clear"}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


TREES = {name_of(path): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
IN_THE_PAGE = sorted(name for name in TREES if name.startswith(PAGE_PACKAGES))


def within(module, *packages):
    return any(module == package or module.startswith(package + ".") for package in packages)


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (one.name for one in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.removeprefix("solitaire.")
            names = [f"{module}.{one.name}" for one in node.names]
            yield from (name if name in TREES else module for name in names)


def cycle_in(trees):
    try:
        graphlib.TopologicalSorter({name: set(imports_of(trees[name])) for name in trees}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def forbidden_imports(module, tree):
    package = next(package for package in MAY_IMPORT if within(module, package))
    allowed = (package, *MAY_IMPORT[package], *_BUILT_IN, *_FOR_TYPES)
    return [name for name in imports_of(tree) if not within(name, *allowed)]


def stores_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            yield ast.unparse(node)


def calls_in(tree):
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [
        (ast.unparse(call.value), call.attr) for call in calls if isinstance(call, ast.Attribute)
    ]


def writers():
    """The public methods of the state's parts that return nothing, and so exist to change it."""
    parts = [tree for name, tree in TREES.items() if within(name, "_page.play", "_page.saved")]
    classes = [node for tree in parts for node in tree.body if isinstance(node, ast.ClassDef)]
    methods = [node for one in classes for node in one.body if isinstance(node, ast.FunctionDef)]
    return {one.name for one in methods if ast.unparse(one.returns) == "None"} - {"__init__"}


def writes_in_view(tree):
    names = writers()
    return [
        f"{owner}.{method}"
        for owner, method in calls_in(tree)
        if method in names and (method not in _CHANGE_A_CONTAINER or owner.startswith("state."))
        if not owner.startswith("self")
    ]


def test_there_is_no_import_cycle():
    assert cycle_in(TREES) is None
    planted = ast.parse("if TYPE_CHECKING:\n from solitaire._page.play.state import State")
    assert "_page.play.hand" in cycle_in(TREES | {"_page.play.hand": planted})


def test_the_pages_modules_import_only_what_their_layer_may():
    assert {
        name: bad for name in IN_THE_PAGE if (bad := forbidden_imports(name, TREES[name]))
    } == {}
    planted = ast.parse("from solitaire._page.commands import moving")
    assert forbidden_imports("_page.view.win", planted) == ["_page.commands.moving"]


def test_the_view_calls_nothing_that_changes_the_state():
    views = [name for name in TREES if within(name, "_page.view")]
    assert [write for name in views for write in writes_in_view(TREES[name])] == []
    assert writes_in_view(ast.parse("state.hand.put_back()")) == ["state.hand.put_back"]


@pytest.mark.parametrize("package", ["_page.commands", "_page.view", "_page.play"])
def test_only_a_parts_own_methods_assign_to_it(package):
    stores = [store for name in TREES if within(name, package) for store in stores_in(TREES[name])]
    outside = [store for store in stores if "." in store.partition("[")[0].removeprefix("self.")]
    # A game's seconds are its caller's to keep.
    assert [store for store in outside if not store.endswith("game.seconds")] == []


def test_the_page_does_no_io():
    used = {
        node.id
        for name in IN_THE_PAGE
        for node in ast.walk(TREES[name])
        if isinstance(node, ast.Name)
    }
    assert used & {"open", "print", "input", "eval", "exec", "__import__"} == set()
