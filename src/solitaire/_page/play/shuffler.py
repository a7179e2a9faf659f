"""The page's only source of chance: numbers drawn from the seed that the browser gives it."""

from solitaire._engine.deals import deal_named
from solitaire._engine.game import Game, new_game
from solitaire._engine.modes import Mode


class Shuffler:
    def __init__(self, seed: str) -> None:
        self._seed, self._drawn = seed, 0
        self.origin = str(deal_named(seed))  # Names this device in new statistics.

    def draw_number(self) -> int:
        self._drawn += 1
        return deal_named(f"{self._seed} {self._drawn}")

    def draw_deal(self, mode: Mode) -> int:
        return mode.family.random_deal(self.draw_number())

    def shuffled(self, mode: Mode) -> Game:
        return new_game(mode, self.draw_deal(mode))
