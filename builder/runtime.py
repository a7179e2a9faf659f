"""MicroPython's WebAssembly as published, with two changes that make the page's Python quicker."""

import hashlib
from functools import cache

from builder import node, wasm
from builder.wasm import Sections, counted, number

PUBLISHED = node.MODULES / "@micropython" / "micropython-webassembly-pyscript" / "micropython.wasm"

# The module names none of its functions. These numbers are from a profile of the pinned release.
_CHECKSUM = "d5913c9327072e71"
_QSTR_FIND_STRN = 96
_STRING_MAKERS = (753, 765)  # mp_obj_new_str and mp_obj_new_str_type_from_vstr

_THROWER = "_emscripten_throw_longjmp"
_TRY, _CATCH, _THROW, _END, _CALL, _CALL_INDIRECT = (bytes([op]) for op in (6, 7, 8, 11, 16, 17))
_GET_LOCAL, _SET_LOCAL, _GET_GLOBAL, _SET_GLOBAL = (bytes([op]) for op in (32, 33, 35, 36))
_DROP, _CONSTANT, _I32, _NO_RESULT = b"\x1a", b"\x41", b"\x7f", b"\x40"
_STACK_POINTER = _TAG = _TABLE = b"\0"  # The first of its kind, in each case.


@cache
def runtime() -> bytes:
    published = PUBLISHED.read_bytes()
    if not hashlib.sha256(published).hexdigest().startswith(_CHECKSUM):
        raise SystemExit("This is another MicroPython: find the numbers in builder/runtime.py anew")
    sections = wasm.sections(published)
    _stop_seeking_names(sections)
    _keep_jumps_inside(sections)
    return wasm.module_of(sections)


def _stop_seeking_names(sections: Sections) -> None:
    """To save memory, each new string is sought among thousands of names, one by one.

    Here it is never found, and so is made on the heap like any other.
    """
    bodies, first = wasm.bodies(sections), len(wasm.imported_functions(sections))
    not_found = _DROP + _DROP + _CONSTANT + number(0)
    for maker in _STRING_MAKERS:
        bodies[maker - first] = bodies[maker - first].replace(_call(_QSTR_FIND_STRN), not_found)
    sections[wasm.CODE] = wasm.listed(map(counted, bodies))


def _keep_jumps_inside(sections: Sections) -> None:
    """A Python exception is a `longjmp` in C, so nearly every step of the interpreter is called
    through an import, for JavaScript to catch it. WebAssembly's own exceptions replace those.
    """
    types, imports = wasm.function_types(sections), wasm.imported_functions(sections)
    set_threw, bodies = wasm.exported_function(sections, "setThrew"), wasm.bodies(sections)
    for index, (name, kind) in enumerate(imports):
        if name == _THROWER:
            stand_in = number(0) + _THROW + _TAG + _END
        elif name.startswith("invoke_"):
            parameters, results = types[kind]
            callee_type = types.index((parameters[1:], results))
            stand_in = _guarded_call(len(parameters), results, callee_type, set_threw)
        else:
            continue
        old, new = _call(index), _call(len(imports) + len(bodies))
        bodies = [body.replace(old, new) for body in bodies] + [stand_in]
        sections[wasm.FUNCTIONS] = wasm.appended(sections[wasm.FUNCTIONS], number(kind))
    sections[wasm.CODE] = wasm.listed(map(counted, bodies))
    sections[wasm.TAGS] = wasm.listed([b"\0" + number(types.index((b"", b"")))])


def _call(function: int) -> bytes:
    """The linker has left each number five bytes long, so nothing else looks like a call."""
    return _CALL + number(function, width=5)


def _guarded_call(parameters: int, results: bytes, callee_type: int, set_threw: int) -> bytes:
    """Calls its first parameter with the others. A jump restores the stack, and is noted."""
    stack = number(parameters)
    declared = number(1) + number(1) + _I32
    given = b"".join(_GET_LOCAL + number(at) for at in (*range(1, parameters), 0))
    zero, one = _CONSTANT + number(0), _CONSTANT + number(1)
    steps = (
        _GET_GLOBAL + _STACK_POINTER + _SET_LOCAL + stack,
        _TRY + (results or _NO_RESULT),
        given + _CALL_INDIRECT + number(callee_type) + _TABLE,
        _CATCH + _TAG,
        _GET_LOCAL + stack + _SET_GLOBAL + _STACK_POINTER,
        one + zero + _call(set_threw),
        zero if results else b"",
        _END,
    )
    return declared + b"".join(steps) + _END
