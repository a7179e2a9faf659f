import json

import pytest

from tests.micropython.interpreter import in_micropython
from tests.spider.cases import GAMES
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
