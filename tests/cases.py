"""The reference data, and seeded games, for every test folder."""

import csv
import json
import random
from pathlib import Path

from solitaire import KLONDIKE, VEGAS, Game

DATA = Path(__file__).parent / "data"
MODES = [(VEGAS, 3), (VEGAS, 1), (KLONDIKE, 3), (KLONDIKE, 1)]


def table(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text("utf-8").splitlines()]
PERFT = table("perft.tsv")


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
