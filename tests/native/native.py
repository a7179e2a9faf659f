"""The core's C, built with the system's compiler and driven like the WebAssembly module."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from builder.cache import cached
from solitaire._coach.driver import run_task

HERE = Path(__file__).parent
CORE = HERE.parents[1] / "core"
SANITIZERS = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


class Native:
    def __init__(self, process):
        self._process = process

    def call(self, export, request):
        print(export, len(request), *request, file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        assert reply, f"the native core died in {export}"
        return [int(word) for word in reply.split()]

    def run(self, task):
        return run_task(task, self.call)


@contextmanager
def native_core(folder, *flags):
    program = _compile(folder, flags)
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
        yield Native(process)
    assert process.returncode == 0


def _compile(folder, flags):
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if not compiler:
        pytest.skip("no C compiler: set CC to run the core natively")
    trial = folder / "trial.c"
    trial.write_text("int main(void) { return 0; }\n")
    program = folder / "core"
    if subprocess.run([compiler, *flags, trial, "-o", program], capture_output=True).returncode:
        pytest.skip(f"{compiler} cannot build with {' '.join(flags)}")
    files = sorted([*CORE.rglob("*.[ch]"), *HERE.glob("*.c")])
    warnings = ["-std=c11", "-Wall", "-Wextra", "-Werror"]
    command = [compiler, *warnings, *flags, "-I", CORE, *(f for f in files if f.suffix == ".c")]

    def build():
        subprocess.run([*command, "-o", program], check=True)
        return program.read_bytes()

    version = subprocess.check_output([compiler, "--version"])
    program.write_bytes(cached(build, repr(command), version, *map(Path.read_bytes, files)))
    return program
