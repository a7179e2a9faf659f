"""The careful and the careless player, by whose games the daily deals are chosen.

They are built from a fixed commit, since the table holds for that policy only: a refitted one makes
some close calls the other way, and then nearly always loses a deal that hangs on one.
"""

import ctypes
import shutil
import subprocess
from pathlib import Path

from benchmarks.native import ZIG
from builder import ROOT
from solitaire import Game
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.family import KLONDIKE_FAMILY

COMMIT = "1e20f9051790f92fdcc16a3a2cf0da7b3309df78"
CAREFUL, CARELESS = 0, 1

_SOURCES = ("tools/daily/playouts.c", "core/player", "core/wire")
_FLAGS = ("-O3", "-march=native", "-flto", "-shared", "-fPIC")
_CARD_NUMBER = {card: number for number, card in enumerate(ALL_CARDS)}
_UNLIMITED = -1


class MissingHistoryError(Exception):
    """This copy of the project is shallow, or is not a clone."""


class Playouts:
    def __init__(self, folder: Path) -> None:
        archive, library = folder / "players.zip", folder / "players.so"
        command = ["git", "archive", f"--output={archive}", COMMIT, *_SOURCES]
        if subprocess.run(command, cwd=ROOT).returncode:
            raise MissingHistoryError(f"the daily's players need a clone that has commit {COMMIT}")
        shutil.unpack_archive(archive, folder)
        sources = sorted(folder.rglob("*.c"))
        subprocess.run([*ZIG, *_FLAGS, "-I", folder / "core", *sources, "-o", library], check=True)
        self._library = ctypes.CDLL(str(library))

    def cards_home(self, game: Game, style: int, games: int, seed: int) -> list[int]:
        """How each of so many games of the deal ends. Neither style looks at a hidden card."""
        deck = bytes(_CARD_NUMBER[card] for card in game.deck)
        limit = KLONDIKE_FAMILY.own(game.position).turnovers_left
        turnovers = _UNLIMITED if limit is None else limit
        results = (ctypes.c_int32 * games)()
        self._library.play_games(deck, game.draw, turnovers, style, seed, games, results)
        return list(results)
