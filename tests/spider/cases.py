"""Spider's reference games, seeded games, and positions drawn by hand."""

import json
import random
from collections import Counter
from dataclasses import replace

from solitaire._engine.game import Game
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import SPIDER, pack_of
from tests.cases import DATA

GAMES = list(map(json.loads, (DATA / "spider-games.jsonl").read_text("utf-8").splitlines()))


def record_named(name, suits=2):
    """The first reference record with that name and number of suits."""
    return next(
        dict(case["record"])
        for case in GAMES
        if (case["name"], case["record"]["suits"]) == (name, suits)
    )


def game_named(name, suits=2, moves=None):
    """That game after its first `moves` moves; a negative number counts from the end."""
    record = record_named(name, suits)
    return Game.from_record(record | {"moves": " ".join(record["moves"].split()[:moves])})


def random_game(suits, seed, moves=60):
    chance = random.Random(seed)
    game = Game(SPIDER, suits=suits, deal=chance.randrange(1, 10**12))
    while len(game.moves) < moves and (legal := game.legal_moves):
        game.play(chance.choice(legal))
    return game


def table_of(suits, columns, runs="", stock=""):
    """Columns such as "?? ?? 9S 8S", with "|" between them.

    The cards left over fill the face-down places, and then the stock behind those named for it.
    """
    piles = [column.split() for column in columns.split("|")]
    piles += [[]] * (10 - len(piles))
    face_up = [[card for card in pile if card != "??"] for pile in piles]
    left = Counter(pack_of(suits))
    left.subtract(card for pile in (*face_up, stock.split()) for card in pile)
    left.subtract(rank + suit for suit in runs for rank in "A23456789TJQK")
    spare = left.elements()
    face_down = [[next(spare) for card in pile if card == "??"] for pile in piles]
    return SpiderPosition.checked(
        suits, stock=[*stock.split(), *spare], face_down=face_down, face_up=face_up, runs=runs
    )


def with_unseen_shuffled(game, seed):
    """The same moves in a deck that differs only in the cards that they have not shown."""
    position = game.position
    places = [
        10 * row + column
        for column, pile in enumerate(position.face_down)
        for row in range(len(pile))
    ]
    places += range(104 - len(position.stock), 104)
    deck = list(game.deck)
    cards = [deck[place] for place in places]
    random.Random(seed).shuffle(cards)
    for place, card in zip(places, cards, strict=True):
        deck[place] = card
    return Game.from_record(game.record() | {"deal": None, "deck": " ".join(deck)})


def piles_of(position):
    """The position without its count of moves."""
    return replace(position, moves_made=0)
