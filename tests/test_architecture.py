"""The Python that runs in the page does no I/O, reads no clock, and imports toward the engine."""

import ast

import pytest

from builder import PACKAGE
from builder.micropython import PAGE_PACKAGES

_IN_THE_PAGE = {"binascii", "dataclasses", "hashlib", "json", "math", "__future__", "typing"}
_MODULES = [path for package in PAGE_PACKAGES for path in sorted((PACKAGE / package).rglob("*.py"))]


def running_nodes(node):
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from running_nodes(child)


@pytest.mark.parametrize("path", _MODULES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_page_module_keeps_to_its_layer(path):
    layer = PAGE_PACKAGES.index(path.relative_to(PACKAGE).parts[0])
    below = tuple(f"solitaire.{package}" for package in PAGE_PACKAGES[: layer + 1])
    for node in running_nodes(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if hasattr(node, "module") else [one.name for one in node.names]
            assert all(name in _IN_THE_PAGE or name.startswith(below) for name in names)
        if isinstance(node, ast.Name):
            assert node.id not in {"open", "print", "input", "eval", "exec", "__import__"}
