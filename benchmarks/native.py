"""The core's own C built for this processor, and called as core.wasm is."""

import ctypes
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from builder.core import CORE, c_files

Caller = Callable[[str, list[int]], list[int]]

ZIG = (sys.executable, "-m", "ziglang", "cc")

_EXCHANGE_WORDS = 4096
FLAGS = ("-O3", "-march=native", "-flto", "-shared", "-fPIC")


def native_core(folder: Path, compiler: Sequence[str]) -> Caller:
    """`compiler` is the command, with any flags of its own."""
    built = folder / "core.so"
    subprocess.run([*compiler, *FLAGS, "-I", CORE, *c_files(), "-o", built], check=True)
    library = ctypes.CDLL(str(built))
    exchange = (ctypes.c_int32 * _EXCHANGE_WORDS).in_dll(library, "exchange")

    def call(export: str, words: list[int]) -> list[int]:
        exchange[: len(words)] = [*words]
        return list(exchange[: library[export]()])

    return call
