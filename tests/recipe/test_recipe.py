"""Follows the recipe in docs/architecture.md for a toy family, and has mypy check its wiring."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from builder import PACKAGE, ROOT

pytestmark = pytest.mark.slow

# Each layer's list, and the name and module of the toy's entry.
ENTRIES = [
    ("_engine/families.py", "FAMILY", "toy_engine"),
    ("_coach/families.py", "COACH", "toy_coach"),
    ("_page/families/__init__.py", "PAGE", "toy_page"),
]
MISWIRED = """
from solitaire._coach.klondike import simple
from solitaire._coach.spider.coach import SpiderCoach
from solitaire._engine.klondike import play
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.spider.family import SpiderFamily
from solitaire._page.families.family import PageFamily
from tests.recipe import toy_coach, toy_page as toy

class Family(SpiderFamily):
    after = staticmethod(play.after)  # Wrong.
class Coach(SpiderCoach):
    simple_hint = staticmethod(simple.simple_hint)  # Wrong.
class ToyCoach(toy_coach.ToyCoach):
    family = KLONDIKE_FAMILY  # Wrong.
PageFamily(KLONDIKE_FAMILY, toy.Piles(), toy.Gestures(), toy.Words(), toy.Aids())  # Wrong.
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with a copy of the package, in which each list has one more entry."""
    folder = tmp_path_factory.mktemp("recipe")
    package = shutil.copytree(PACKAGE, folder / "solitaire")
    for file, name, module in ENTRIES:
        text = (package / file).read_text("utf-8")
        text = text.replace(
            "\n\n\ndef _listed", f"\nfrom tests.recipe.{module} import TOY_{name}\n\n\ndef _listed"
        )
        text = text.replace("),\n)\n", f"),\n    _listed(TOY_{name}),\n)\n")
        (package / file).write_text(text, "utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_a_family_is_its_own_modules_and_an_entry_in_each_list(python):
    assert " passed" in python("pytest", "-q", "-pno:cacheprovider", "tests/recipe/with_the_toy.py")


def test_the_commands_take_it(python):
    assert "Won         100.0" in python("solitaire", "simulate", "toy-5", "--jobs", "1")
    assert "Toy" in python("solitaire", "review", "5", "--game", "toy")


def test_mypy_passes_the_toy_and_catches_each_wrong_wire(tmp_path):
    miswired = tmp_path / "miswired.py"
    miswired.write_text(MISWIRED)
    command = [sys.executable, "-m", "mypy", miswired]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    # Errors that come from mypy's cache name the folder of the run that found them.
    found = set(re.findall(r"([^/\\\n]+): error", report))
    lines = enumerate(MISWIRED.split("\n"), 1)
    assert found == {f"miswired.py:{number}" for number, line in lines if line.endswith("# Wrong.")}
