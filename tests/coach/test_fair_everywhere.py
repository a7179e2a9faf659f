"""The fair player gives the same answers in MicroPython, and built natively."""

import json

import pytest

from benchmarks.native import ZIG, native_core
from solitaire import Game
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.fair import fair_game, fair_hint
from solitaire._native.core import Core, run
from tests.cases import DATA, MODES, random_game
from tests.micropython.interpreter import in_micropython

# Runs the two tasks on a record, taking the core's replies from a list.
DRIVER = """
import json
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.fair import fair_game, fair_hint
from solitaire._engine.game import Game

def step(text):
    record, replies = json.loads(text)
    game, calls, results = Game.from_record(record), [], []

    def call(export, words):
        calls.append([export, words])
        return replies[len(calls) - 1]

    for task in (fair_hint(game, 8), fair_game(game, 0)):
        results.append(run_task(task, call))
    hint, played = results
    return json.dumps([calls, [hint.move, hint.reason, played.moves]])
"""


def in_cpython(game):
    core, calls, replies, results = Core(), [], [], []

    def call(export, words):
        calls.append([export, words])
        replies.append(core.call(export, words))
        return replies[-1]

    for task in (fair_hint(game, 8), fair_game(game, 0)):
        results.append(run_task(task, call))
    hint, played = results
    return replies, [calls, [hint.move, hint.reason, list(played.moves)]]


def test_micropython_asks_the_same_questions_and_gives_the_same_answers():
    inputs, expected = [], []
    games = [random_game(*mode, seed=moves, moves=moves) for mode in MODES for moves in (3, 12, 25)]
    stops = (DATA / "hint-stops.jsonl").read_text("utf-8").splitlines()[1:]
    for game in games + [Game.from_record(json.loads(line)) for line in stops]:
        replies, answers = in_cpython(game)
        inputs.append(json.dumps([game.record(), replies]))
        expected.append(answers)
    assert in_micropython(DRIVER, inputs) == expected


@pytest.mark.slow
def test_a_native_build_plays_the_same_games(tmp_path):
    native, wasm = native_core(tmp_path, ZIG), Core().call
    for rules, draw in MODES:
        for deal in (1, 2, 3):
            game = Game(rules, draw, deal=deal)
            ends = [run_task(fair_game(game, 16), call) for call in (native, wasm)]
            assert ends[0].moves == ends[1].moves


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_and_so_it_does_under_the_sanitizers(sanitized, rules, draw):
    for seed, effort in enumerate((0, 0, 0, 0, 0, 0, 16)):
        game = random_game(rules, draw, seed, moves=15 * (seed % 6))
        assert sanitized.run(fair_game(game, effort)).moves == run(fair_game(game, effort)).moves
