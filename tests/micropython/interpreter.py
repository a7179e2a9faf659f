"""Runs the page's own build of the Python in MicroPython, under Node."""

import json
import subprocess
from functools import cache
from pathlib import Path

from builder.micropython import library
from builder.snapshot import program

# Gives the scene for an event. A list in place of one opens the page: its seed, and the storage.
PAGE_DRIVER = """
import json
from solitaire._page.page import Page

def step(text):
    global page
    if text[0] != "[":
        return page.handle(text)
    seed, stored = json.loads(text)
    write = lambda key, text: stored.update({key: text}) or True
    page = Page(lambda key, most=None: stored.get(key, "")[:most], write, seed)
    return "null"
"""


@cache
def _program():
    built = program(library())
    return built._asdict() | {"snapshot": built.snapshot.hex()}


def in_micropython(driver, inputs):
    """`driver` is the source of a module whose `step` takes and gives JSON text."""
    job = _program() | {"driver": driver, "inputs": inputs}
    command = ["node", str(Path(__file__).with_name("run.js"))]
    run = subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr[-2000:]
    return json.loads(run.stdout)
