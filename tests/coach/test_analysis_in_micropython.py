"""The analysis asks the core the same questions in MicroPython, and gives the same answers."""

import json

import pytest

from solitaire._coach.driver import Driver
from solitaire._native.core import Core
from tests.cases import MODES, random_game
from tests.micropython.interpreter import in_micropython

ANALYSE = """
from solitaire._coach.klondike.grades import grade_game, grade_try
from solitaire._coach.klondike.options import options_at
from solitaire._coach.klondike.prospects import last_win
from solitaire._coach.puzzles import built_in_puzzles
from solitaire._coach.klondike.skill import opening_sentence, skill_and_luck
from solitaire._engine.game import Game, mode_of

def analyse(record):
    game = Game.from_record(record)
    move = game.legal_moves[0]
    worth = yield from skill_and_luck(game)
    found = [worth, built_in_puzzles()[0]]
    found += yield from grade_game(game)
    found += yield from options_at(game.position, move)
    found.append((yield from grade_try(game.position, move)))
    found.append((yield from last_win(game, 1)))
    return [opening_sentence(mode_of(game), worth)] + [one.__dict__ for one in found]
"""

DRIVER = """
import json
from solitaire._coach.driver import run_task

def step(text):
    record, calls = json.loads(text)

    def call_core(export, words):
        expected, reply = calls.pop(0)
        assert [export, words] == expected
        return reply

    return json.dumps(run_task(analyse(record), call_core))
"""


def in_cpython(record):
    core, calls, names = Core(), [], {}

    def call_core(export, words):
        calls.append([[export, words], core.call(export, words)])
        return calls[-1][1]

    exec(ANALYSE, names)
    driver = Driver(names["analyse"](record), call_core)
    while not driver.step():
        pass
    return json.dumps([record, calls]), json.loads(json.dumps(driver.result))


@pytest.mark.slow
def test_both_pythons_agree():
    records = [random_game(*mode, seed=2, moves=18).record() for mode in MODES]
    inputs, expected = zip(*map(in_cpython, records), strict=True)
    assert in_micropython(ANALYSE + DRIVER, list(inputs)) == list(expected)
