"""Prepares the Python that runs in the page: the same code, less what MicroPython cannot use."""

import ast
import functools
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import mpy_cross

from builder import PACKAGE
from builder.cache import cached

PAGE_PACKAGES = ("_text", "_engine", "_coach", "_page", "_worker")
_STAND_INS = Path(__file__).parent / "stand_ins"


def sources() -> list[Path]:
    modules = [path for package in PAGE_PACKAGES for path in (PACKAGE / package).rglob("*.py")]
    return sorted(modules) + sorted(_STAND_INS.glob("[!_]*.py"))


@functools.cache
def library() -> dict[str, bytes]:
    """Each module's bytecode, by its path under /lib. Compiling in the page would delay play."""
    files = {"solitaire/__init__.py": b""}
    recipe = (Path(__file__).read_bytes(), version("mpy-cross"), sys.version)
    for path in sources():
        name = path.relative_to(_STAND_INS if path.parent == _STAND_INS else PACKAGE.parent)
        compile_it = functools.partial(_compile, path)
        bytecode = cached(compile_it, path.name, path.read_bytes(), *recipe)
        files[name.with_suffix(".mpy").as_posix()] = bytecode
    return files


def _compile(path: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        text, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        text.write_text(translate(path.read_text("utf-8")), "utf-8")
        # Level 3 leaves out line numbers, which are those of the translation anyway.
        if mpy_cross.run("-O3", "-s", path.name, "-o", compiled, text).wait():
            raise SystemExit(f"MicroPython cannot compile {path}")
        return compiled.read_bytes()


def translate(source: str) -> str:
    stripped = _ForMicroPython().visit(ast.parse(source))
    return ast.unparse(ast.fix_missing_locations(_without_unused_imports(stripped)))


def _without_unused_imports(module: ast.Module) -> ast.Module:
    """Such as `typing`, and whatever else was imported only to name a type."""
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    if "__all__" in used:
        return module
    for line in list(module.body):
        if isinstance(line, ast.ImportFrom):
            line.names = [one for one in line.names if (one.asname or one.name) in used]
            if not line.names:
                module.body.remove(line)
    return module


class _ForMicroPython(ast.NodeTransformer):
    """Drops docstrings and types, and writes out what `dataclass` makes from annotations."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arguments(self, node: ast.arguments) -> ast.AST:
        node.args, node.posonlyargs = node.posonlyargs + node.args, []
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        node.returns = None
        is_abstract = "abstractmethod" in map(ast.unparse, node.decorator_list)
        return None if is_abstract else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return self.generic_visit(node.args[1] if ast.unparse(node.func) == "cast" else node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.value).startswith("TypeVar(") else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None or ast.unparse(node.annotation) == "TypeAlias":
            return None
        return ast.Assign([node.target], self.visit(node.value))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As `str.format`, since Pythons differ in how they quote and nest f-strings."""
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format"), values, [])

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) not in ("ABC", "Generic")]
        wraps = " ".join(map(ast.unparse, node.decorator_list))
        if "dataclass" in wraps:
            node.body += ast.parse(_dataclass_methods(node, "kw_only=True" in wraps)).body
        return self.generic_visit(node)

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        template = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                spec = part.format_spec
                style = (
                    ":" + self._template(spec, values) if isinstance(spec, ast.JoinedStr) else ""
                )
                template += "{" + conversion + style + "}"
            elif isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
        return template


def _dataclass_methods(node: ast.ClassDef, by_keyword: bool) -> str:
    """Only a dataclass that takes its fields by keyword can extend another."""
    fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
    names = tuple(ast.unparse(field.target) for field in fields)
    parameters = [f"{n}={n}" if f.value else n for n, f in zip(names, fields, strict=True)]
    stores = [f"self.{name} = {name}" for name in names]
    if by_keyword and node.bases:
        parameters.append("**inherited")
        stores.append("super().__init__(**inherited)")
    return f"_fields = {names}\ndef __init__(self, {', '.join(parameters)}): {'; '.join(stores)}"
