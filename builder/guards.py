"""Keeps MicroPython's calls inside WebAssembly.

A Python exception is a longjmp. Emscripten imports a guard, `invoke_*`, to catch one, and the
interpreter makes nearly every call through it. Its own guards are JavaScript. These are a second
module, which owns the function table and the stack pointer, and travels in a custom section.
"""

import re

from builder.wasm import (
    CODE,
    CUSTOM,
    END,
    EXPORT,
    FUNCTION,
    GLOBAL,
    IMPORT,
    TABLE,
    TAG,
    TYPE,
    counted,
    joined,
    listed,
    number,
    read_number,
    sections,
)

_I32, _NO_RESULT, _VARIABLE_I32 = b"\x7f", b"\x40", b"\x7f\x01"
_A_FUNCTION, _A_TABLE, _A_GLOBAL = b"\0", b"\1", b"\3"
_LOCAL_GET, _LOCAL_SET, _CALL_INDIRECT, _ZERO = b"\x20", b"\x21", b"\x11", b"\x41\0"
_GET_STACK, _SET_STACK = b"\x23\0", b"\x24\0"
_TRY, _CATCH, _THROW = b"\x06", b"\x07\0", b"\x08\0"
_MOST_WORDS = 6


def with_guards(runtime: bytes) -> bytes:
    parts = dict(sections(runtime))
    table = parts.pop(TABLE)[1:]
    globals_, declared = read_number(parts[GLOBAL])
    stack_pointer, _, other_globals = declared.partition(END)  # Emscripten puts it first.
    imports, imported = read_number(parts[IMPORT])
    shapes = [shape.decode() for shape in re.findall(rb"invoke_([iv]i*)", imported)]

    imported += counted(b"env") + counted(b"table") + _A_TABLE + table
    imported += counted(b"env") + counted(b"stack") + _A_GLOBAL + _VARIABLE_I32
    parts[IMPORT] = number(imports + 2) + imported
    parts[GLOBAL] = number(globals_ - 1) + other_globals
    parts[CUSTOM] = counted(b"guards") + _guards(shapes, table, stack_pointer + END)
    return joined(parts.items())


def _guards(shapes: list[str], table: bytes, stack_pointer: bytes) -> bytes:
    """A shape is a result, "i" or "v" for none, and then an "i" for each argument."""
    types = [result + "i" * words for result in "vi" for words in range(_MOST_WORDS + 1)]
    functions = [(f"invoke_{shape}", shape + "i", _guard(shape, types)) for shape in shapes]
    functions.append(("_emscripten_throw_longjmp", "v", listed([]) + _THROW + END))
    exports = [
        counted(name.encode()) + _A_FUNCTION + number(index)
        for index, (name, _, _) in enumerate(functions)
    ]
    exports += [counted(b"table") + _A_TABLE + b"\0", counted(b"stack") + _A_GLOBAL + b"\0"]
    parts = {
        TYPE: [_type(shape) for shape in types],
        FUNCTION: [number(types.index(shape)) for _, shape, _ in functions],
        TABLE: [table],
        TAG: [b"\0" + number(types.index("v"))],
        GLOBAL: [stack_pointer],
        EXPORT: exports,
        CODE: [counted(code) for _, _, code in functions],
    }
    return joined((kind, listed(items)) for kind, items in parts.items())


def _type(shape: str) -> bytes:
    return b"\x60" + listed([_I32] * len(shape[1:])) + listed([_I32] * (shape[0] == "i"))


def _guard(shape: str, types: list[str]) -> bytes:
    """It takes a place in the table, then that function's arguments. A longjmp has said its piece
    in memory by the time that it is caught, so only the stack pointer needs putting back."""
    has_result, saved = shape[0] == "i", number(len(shape))
    given = b"".join(_LOCAL_GET + number(place) for place in [*range(1, len(shape)), 0])
    call = given + _CALL_INDIRECT + number(types.index(shape)) + b"\0"
    recovery = _LOCAL_GET + saved + _SET_STACK + _ZERO * has_result
    attempt = _TRY + (_I32 if has_result else _NO_RESULT) + call + _CATCH + recovery + END
    return listed([number(1) + _I32]) + _GET_STACK + _LOCAL_SET + saved + attempt + END
