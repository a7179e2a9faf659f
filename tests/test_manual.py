"""The examples in the README, the manual and the docstrings are run, and their links followed."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

import solitaire
from builder import ROOT

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page].read_text("utf-8"), re.M | re.S)


def output_of(pipeline):
    text = ""
    for command in pipeline.split(" | "):
        arguments = [sys.executable, "-m", *shlex.split(command)]
        text = subprocess.check_output(arguments, input=text, encoding="utf-8")
    return text


@pytest.mark.parametrize("page", ["README.md", "library.md", "spider.md"])
def test_python_examples(page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    "page", ["README.md", "coach.md", "commands.md", "daily.md", "solver.md", "spider.md"]
)
@pytest.mark.slow
def test_command_examples(page):
    examples = re.findall(r"^\$ (.*)\n([^$]*)", "".join(blocks(page, "console")), re.M)
    assert examples
    for command, shown in examples:
        printed = output_of(command).rstrip("\n") + "\n"
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("documented", [solitaire.Game, solitaire.solve])
def test_docstring_examples(documented):
    failed, tried = doctest.testmod(sys.modules[documented.__module__])
    assert (failed, tried > 0) == (0, True)


def test_every_public_name_is_in_the_manual():
    manual = PAGES["library.md"].read_text("utf-8")
    members = [name for name in vars(solitaire.Game) if not name.startswith("_")]
    for name in solitaire.__all__ + members:
        assert re.search(rf"[`.]{name}[`(]", manual), name


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?(.*?)\)", PAGES[page].read_text("utf-8")
    ):
        target = PAGES[page].parent / (name or page)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"\W+", "-", heading) for heading in headings]
