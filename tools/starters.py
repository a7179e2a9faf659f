"""Writes the deals that the page has ready before its Worker has found any.

python -m tools.starters
"""

import textwrap
from itertools import count, islice

from builder import ROOT
from solitaire._coach.families import coach_for
from solitaire._engine.levels import ANY, WINNABLE
from solitaire._engine.modes import MODES, Mode
from solitaire._native.core import run

A_LEVEL = 30
_RANGE = 10_000
_TABLE = ROOT / "src" / "solitaire" / "_engine" / "starters.py"
_HEAD = '''"""Written by `python -m tools.starters`: a few deals of each level, by mode."""

STARTERS = {
'''


def starters(mode: Mode, level: str) -> list[int]:
    """Numbers that lie close together take little room. Modes share decks, so each has a range."""
    coach, first = coach_for(mode.rules), _RANGE * (2 * MODES.index(mode) + 1 + (level == WINNABLE))
    suited = (deal for deal in count(first) if run(coach.is_of_level(mode, deal, level)))
    return list(islice(suited, A_LEVEL))


def main() -> None:
    text = _HEAD
    for mode in MODES:
        for level in mode.family.levels:
            if level != ANY:
                lines = textwrap.wrap(" ".join(map(str, starters(mode, level))), 86)
                strings = "".join(f'        "{line} "\n' for line in lines)
                text += f'    ("{mode.key}", "{level}"): (\n{strings}    ),\n'
    _TABLE.write_text(text + "}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
