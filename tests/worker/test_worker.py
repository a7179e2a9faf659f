import json

import pytest

from solitaire import KLONDIKE, SPIDER, VEGAS, Game, hint
from solitaire._native.core import Core
from solitaire._worker.worker import Worker


def worker_noting(exports):
    core = Core()

    def call(export, words):
        exports.append(export)
        return json.dumps(core.call(export, json.loads(words)))

    return Worker(call)


def answers_to(worker, questions, steps=100_000):
    for kind, question in questions.items():
        worker.take(json.dumps({"kind": kind, "ticket": 1, "question": question}))
    messages = [worker.step() for _ in range(steps) if worker.is_busy()]
    return {
        message["kind"]: message["answer"] for message in map(json.loads, filter(None, messages))
    }


def test_a_request_that_fails_fails_alone():
    game = Game(deal=7)
    questions = {"dead-end": {"mode": "no such"}, "hint": {"record": game.record()}}
    answers = answers_to(worker_noting([]), questions)
    assert (answers["dead-end"], answers["hint"]["move"]) == (None, hint(game).move)


@pytest.mark.parametrize(
    "game", [Game(VEGAS, deal=7), Game(KLONDIKE, deal=7), Game(SPIDER, deal=7)]
)
def test_the_next_hint_is_the_first_thing_thought_of_ahead(game):
    exports = []
    worker = worker_noting(exports)
    game.play("draw")
    answers_to(worker, {"ahead": {"record": game.record()}}, steps=2)
    assert len(exports) == 1
    answer = answers_to(worker, {"hint": {"record": game.record()}}, steps=2)["hint"]
    assert (answer["move"], len(exports)) == (hint(game).move, 1)
