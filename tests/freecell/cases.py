"""FreeCell's reference games, and positions made for one test or another."""

import json

from solitaire import FREECELL, FreeCellPosition, Game
from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, SUITS
from solitaire._engine.game import restarted
from tests.cases import DATA

GAMES = [json.loads(line) for line in (DATA / "freecell-games.jsonl").read_text().splitlines()]
LOSSES = [case for case in GAMES if "lost_at" in case]
# Move 12 loses it. No card is safe to send home before the 6th.
LOST = Game.from_record(next(case["record"] for case in LOSSES if case["record"]["deal"] == 701362))


def played(game, moves):
    game = restarted(game)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def table(*columns, cells="", home=""):
    """`home` is the top cards. All that are not named lie in the last column."""
    piles, tops = (
        [column.split() for column in columns],
        {one[1]: RANK[one] for one in home.split()},
    )
    foundations = [tops.get(suit, 0) for suit in SUITS]
    named = [*cells.split(), *(card for pile in piles for card in pile)]
    rest = [one for one in ALL_CARDS if one not in named and RANK[one] > foundations[SUIT[one]]]
    face_up = [*piles, *[[]] * (7 - len(piles)), rest]
    return FreeCellPosition.checked(face_up=face_up, cells=cells.split(), foundations=foundations)


def tallest_game():
    """The first column has six cards under a whole run."""
    run = [rank + "SH"[row % 2] for row, rank in enumerate("KQJT98765432A")]
    places = [48, *range(49, 52), *range(44, 48), *range(41, 44), 36, 37]
    rest = iter(card for card in ALL_CARDS if card not in run)
    deck = [run[places.index(at)] if at in places else next(rest) for at in range(52)]
    return played(Game(FREECELL, deck=deck), [card + "-1" for card in run[1:]])
