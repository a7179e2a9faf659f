import json

import pytest

from solitaire._coach.driver import run_task
from solitaire._coach.families import coach_for
from solitaire._coach.spider.simple import simple_hint
from solitaire._engine.game import Game
from solitaire._engine.spider.rules import SPIDER
from solitaire._native.core import Core
from tests.micropython.interpreter import in_micropython
from tests.spider.cases import GAMES, game_named
from tests.spider.test_rules import STORED

pytestmark = pytest.mark.slow

# One call replays a record, and each later one counts the lines after one of its moves.
ENGINE = """
import json
from solitaire._engine.game import Game
from solitaire._engine.spider.play import after, legal_moves

def step(text):
    global game
    if text[0] != "{":
        position = after(game.position, text)
        return json.dumps(sum(len(legal_moves(after(position, m))) for m in legal_moves(position)))
    game = Game.from_record(json.loads(text))
    state = {name: getattr(game, name) for name in ("score", "cards_home", "won", "can_finish")}
    state["legal"] = sorted(game.legal_moves)
    if game.moves:
        last, position = game.moves[-1], game.position
        game.undo()
        game.play(last)
        assert game.position == position
    return json.dumps([state, " ".join(game.deck)])
"""
TASKS = """
import json
from solitaire._coach.families import coach_for
from solitaire._coach.driver import run_task
from solitaire._engine.game import Game

def step(text):
    name, record, extra, calls = json.loads(text)
    def call(export, words):
        expected = calls.pop(0)
        assert expected[:2] == [export, words]
        return expected[2]
    game = Game.from_record(record)
    result = run_task(getattr(coach_for(game.rules), name)(game, *extra), call)
    return json.dumps(result.moves if name == "fair_game" else result.__dict__)
"""
SIMPLE = """
import json
from solitaire._coach.spider.simple import simple_hint
from solitaire._engine.game import Game

def step(text):
    hint = simple_hint(Game.from_record(json.loads(text)).position)
    return json.dumps([hint.move, hint.reason])
"""


def test_the_reference_games_hold():
    calls = [[json.dumps(case["record"]), *case["expect"]["legal"]] for case in GAMES]
    results = iter(in_micropython(ENGINE, [text for call in calls for text in call]))
    for case in GAMES:
        assert next(results)[0] == case["expect"]
        assert sum(next(results) for _ in case["expect"]["legal"]) == case["lines_of_3"]


def test_deal_numbers_mean_the_same_decks():
    decks = STORED["decks of deal 1234"]
    records = [{"format": 1, "game": "spider", "suits": int(n), "deal": 1234} for n in decks]
    results = in_micropython(ENGINE, list(map(json.dumps, records)))
    assert [deck for _, deck in results] == list(decks.values())


def test_hints_and_reviews_are_the_same_in_the_worker():
    """Each task runs under CPython first, and MicroPython must ask the core the same questions."""
    game = game_named("loss", 2)
    begun = game_named("an empty column stops the deal", 4)
    for name, subject in (("fair_hint", begun), ("fair_game", begun), ("hindsight", game)):
        calls, core = [], Core()

        def call(export, words, calls=calls, core=core):
            calls.append([export, list(words), core.call(export, words)])
            return calls[-1][2]

        extra = [4_000] if name == "hindsight" else []
        result = run_task(getattr(coach_for(SPIDER), name)(subject, *extra), call)
        job = json.dumps([name, subject.record(), extra, calls])
        expected = result.moves if name == "fair_game" else vars(result)
        assert in_micropython(TASKS, [job]) == [json.loads(json.dumps(expected))]


def test_the_simple_hint_is_the_same():
    games = [Game.from_record(case["record"]) for case in GAMES]
    hints = in_micropython(SIMPLE, [json.dumps(game.record()) for game in games])
    assert hints == [[hint.move, hint.reason] for hint in (simple_hint(g.position) for g in games)]
