"""Runs the coach's tasks against core.wasm, through wasmtime."""

import functools
import threading
from array import array
from contextlib import suppress
from importlib import resources
from typing import cast

import wasmtime

from solitaire._coach.driver import run_task
from solitaire._coach.task import Result, Task

_WORD = 4
_ROOM_TO_GROW = 64 << 20
_per_thread = threading.local()


def run(task: Task[Result]) -> Result:
    """Drives a task to its end. Each thread has a core of its own."""
    if not hasattr(_per_thread, "core"):
        _per_thread.core = Core()
    core: Core = _per_thread.core
    return run_task(task, core.call)


class Core:
    """One instance of the WebAssembly module."""

    def __init__(self) -> None:
        try:
            self._store, instance = _instantiate(reserving=True)
        except wasmtime.WasmtimeError:
            self._store, instance = _instantiate(reserving=False)
        self._exports = instance.exports(self._store)
        self._memory = cast("wasmtime.Memory", self._exports["memory"])
        self._exchange = self._invoke("exchange_address")

    def call(self, export: str, words: list[int]) -> list[int]:
        """Only copies the words there and back: see `solitaire._coach.driver`."""
        self._memory.write(self._store, array("i", words).tobytes(), self._exchange)
        end = self._exchange + _WORD * self._invoke(export)
        return array("i", self._memory.read(self._store, self._exchange, end)).tolist()

    def _invoke(self, export: str) -> int:
        return cast("int", cast("wasmtime.Func", self._exports[export])(self._store))


def _instantiate(reserving: bool) -> tuple[wasmtime.Store, wasmtime.Instance]:
    engine, module = _compiled(reserving)
    store = wasmtime.Store(engine)
    return store, wasmtime.Instance(store, module, [])


@functools.cache
def _compiled(reserving: bool) -> tuple[wasmtime.Engine, wasmtime.Module]:
    """By reserving over 4 GB of addresses, wasmtime need not check each access to memory.

    That is faster, but a limit such as `ulimit -v` may forbid it.
    """
    config = wasmtime.Config()
    with suppress(wasmtime.WasmtimeError):  # The user's cache folder may be read-only.
        config.cache = True
    if not reserving:
        config.memory_reservation = 0
        config.memory_reservation_for_growth = _ROOM_TO_GROW
    engine = wasmtime.Engine(config)
    wasm = resources.files("solitaire").joinpath("_built", "core.wasm").read_bytes()
    return engine, wasmtime.Module(engine, wasm)
