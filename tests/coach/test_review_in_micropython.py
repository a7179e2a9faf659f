"""The coach asks the core the same questions in MicroPython, and gives the same answers."""

import json

import pytest

from solitaire import SPIDER, Game
from solitaire._coach.driver import Driver
from solitaire._coach.simple import simple_game
from solitaire._native.core import Core
from tests.cases import MODES, random_game
from tests.coach.games import first_moves
from tests.micropython.interpreter import in_micropython

ANALYSE = """
from solitaire._coach.account import account_of
from solitaire._coach.families import coach_for
from solitaire._coach.options import options_at_end, verdict_on_try
from solitaire._coach.skill import skill_and_luck
from solitaire._engine.game import Game

def analyse(record):
    game = Game.from_record(record)
    coach, move = type(coach_for(game.rules))(), game.legal_moves[0]
    coach.nodes_for_a_win = 1
    legs = yield from coach.study(game).legs(game.moves)
    account = yield from account_of(legs, True)
    found = list(account.decisions + account.moments)
    found += yield from options_at_end(legs[-1], move)
    found.append((yield from verdict_on_try(legs[-1], move)))
    found.append((yield from coach.last_win(game)))
    figures = [account.accuracy, account.outlook, (yield from skill_and_luck(legs))]
    return figures + [one.__dict__ for one in found]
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
    records.append(first_moves(simple_game(Game(SPIDER, suits=2, deal=4)), 30).record())
    inputs, expected = zip(*map(in_cpython, records), strict=True)
    assert in_micropython(ANALYSE + DRIVER, list(inputs)) == list(expected)
