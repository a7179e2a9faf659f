import json

from solitaire import Game, hint
from solitaire._native.core import Core
from solitaire._worker.worker import Worker


def test_a_request_that_fails_fails_alone():
    core, game = Core(), Game(deal=7)
    worker = Worker(lambda name, words: json.dumps(core.call(name, json.loads(words))))
    worker.take(json.dumps({"kind": "dead-end", "ticket": 1, "question": {"mode": "no such"}}))
    worker.take(json.dumps({"kind": "hint", "ticket": 2, "question": {"record": game.record()}}))
    answers = {}
    while worker.is_busy():
        if message := worker.step():
            answers[json.loads(message)["kind"]] = json.loads(message)["answer"]
    assert (answers["dead-end"], answers["hint"]["move"]) == (None, hint(game).move)
