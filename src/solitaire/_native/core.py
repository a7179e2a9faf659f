"""Runs the coach's tasks against core.wasm, through wasmtime."""

from __future__ import annotations

import functools
import threading
from array import array
from importlib import resources
from typing import TYPE_CHECKING, cast

import wasmtime

if TYPE_CHECKING:
    from solitaire._coach.task import Result, Task

_WORD = 4
_per_thread = threading.local()


def run(task: Task[Result]) -> Result:
    """Drives a task to its end. Each thread has a core of its own."""
    if not hasattr(_per_thread, "core"):
        _per_thread.core = Core()
    core: Core = _per_thread.core
    try:
        export, request = next(task)
        while True:
            export, request = task.send(core.call(export, request) if export else [])
    except StopIteration as finished:
        return cast("Result", finished.value)


class Core:
    """One instance of the WebAssembly module."""

    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast("wasmtime.Memory", self._exports["memory"])
        self._exchange = self._invoke("exchange_address")

    def call(self, export: str, request: list[int]) -> list[int]:
        self._memory.write(self._store, array("i", request).tobytes(), self._exchange)
        end = self._exchange + _WORD * self._invoke(export)
        return array("i", self._memory.read(self._store, self._exchange, end)).tolist()

    def _invoke(self, export: str) -> int:
        return cast("int", cast("wasmtime.Func", self._exports[export])(self._store))


@functools.cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    wasm = resources.files("solitaire").joinpath("_built", "core.wasm").read_bytes()
    return engine, wasmtime.Module(engine, wasm)
