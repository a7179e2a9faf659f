"""Compiles the C in core/ to one WebAssembly module, with no system compiler and no libc."""

import subprocess
import sys
import tempfile
from pathlib import Path

from builder import ROOT

CORE = ROOT / "core"

# The features are named, so that the module stays within what Safari 16.4 runs.
FLAGS = (
    "--target=wasm32-freestanding",
    "-mcpu=mvp+bulk_memory+sign_ext+nontrapping_fptoint+simd128",
    "-O3",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-ffreestanding",
    "-nostdlib",
    "-Wl,--no-entry",
    "-Wl,-z,stack-size=1048576",
    "-s",
)


def sources() -> list[Path]:
    return [*CORE.rglob("*.[ch]"), Path(__file__)]


def c_files() -> list[Path]:
    return sorted(CORE.rglob("*.c"))


def compile_core() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "core.wasm")
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *FLAGS, "-I", CORE, *c_files(), "-o", module], check=True)
        return module.read_bytes()
