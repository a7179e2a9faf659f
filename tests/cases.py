"""The reference data, and seeded games, for every test folder."""

import csv
import json
import random
from functools import cache
from pathlib import Path

from solitaire import KLONDIKE, VEGAS, Game
from solitaire._coach.klondike.coach import KLONDIKE_COACH
from solitaire._coach.klondike.search import is_dead_end
from solitaire._coach.simple import simple_game
from solitaire._native.core import run

DATA = Path(__file__).parent / "data"
MODES = [(VEGAS, 3), (VEGAS, 1), (KLONDIKE, 3), (KLONDIKE, 1)]


def table(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text("utf-8").splitlines()]
PERFT = table("perft.tsv")
PINNED = json.loads((DATA / "stored" / "deal-numbers.json").read_text("utf-8"))


def record_named(name, rules=VEGAS, draw=3):
    """The first reference record with that name, in that mode."""
    return next(
        dict(case["record"])
        for case in GAMES
        if (case["name"], case["record"]["game"], case["record"]["draw"])
        == (name, rules.name, draw)
    )


def random_game(rules, draw, seed, moves=80):
    """A numbered deal played at random, but mostly forwards, so that late positions come up."""
    chance = random.Random(seed)
    game = Game(rules, draw, deal=chance.randrange(1, 10**12))
    while len(game.moves) < moves and (legal := game.legal_moves):
        forwards = [move for move in legal if move.endswith("-F")]
        game.play(chance.choice(forwards if forwards and chance.random() < 0.7 else legal))
    return game


def fragment(record, moves=None):
    """The link to a record's deal, with its first `moves` moves played."""
    which = f"deal={record['deal']}" if "deal" in record else "deck=" + record["deck"]
    played = ",".join(record.get("moves", "").split()[:moves])
    link = f"#game={record['game']}&draw={record['draw']}&{which.replace(' ', '')}"
    return link + (f"&moves={played}" if played else "")


def stuck_game():
    return _stuck_game().copy()


@cache
def _stuck_game():
    """The simple player's first Vegas game that ends in a proven dead end after a slip."""
    games = (simple_game(Game(deal=deal)) for deal in range(1, 99))
    dead = (game for game in games if not game.won and run(is_dead_end(game.position)))
    return next(game for game in dead if run(KLONDIKE_COACH.hindsight(game, 50_000)).slips)
