"""Builds playouts.c natively with the core, and calls it."""

import ctypes
import subprocess
import sys
from pathlib import Path

from builder.core import CORE, c_files
from solitaire import Game
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.family import KLONDIKE_FAMILY

CAREFUL, CARELESS = 0, 1

_FLAGS = ("-O3", "-march=native", "-flto", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror")
_CARD_NUMBER = {card: number for number, card in enumerate(ALL_CARDS)}
_UNLIMITED = -1


class Playouts:
    def __init__(self, folder: Path) -> None:
        library = folder / "playouts.so"
        sources = [Path(__file__).with_suffix(".c"), *c_files()]
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *_FLAGS, "-I", CORE, *sources, "-o", library], check=True)
        self._library = ctypes.CDLL(str(library))

    def cards_home(self, game: Game, style: int, games: int, seed: int) -> list[int]:
        """How each of so many games of the deal ends. Neither style looks at a hidden card."""
        deck = bytes(_CARD_NUMBER[card] for card in game.deck)
        limit = KLONDIKE_FAMILY.own(game.position).turnovers_left
        turnovers = _UNLIMITED if limit is None else limit
        results = (ctypes.c_int32 * games)()
        self._library.play_games(deck, game.draw, turnovers, style, seed, games, results)
        return list(results)
