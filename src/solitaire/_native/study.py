"""Whole games played by following hints, on any executor, and what their scores add up to."""

import functools
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from solitaire._coach.families import coach_for
from solitaire._coach.simple import simple_game
from solitaire._coach.skill import skill_and_luck
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.modes import rules_named
from solitaire._engine.rules import is_profit
from solitaire._native.batch import map_in_order
from solitaire._native.core import run

# A second or two of work a batch, and enough of them in flight for a thousand cores.
_BATCH_SIZE = 8
_BATCHES_AHEAD = 2048


@dataclass(frozen=True)
class PlayedGame:
    record: dict[str, Any]
    score: int
    cards_home: int
    won: bool
    split: tuple[float, float] | None = None  # Its skill and its luck.


@dataclass
class Tally:
    """Exact counts, so that a million games take no memory and their order does not matter."""

    scores: Counter[int] = field(default_factory=Counter)
    cards_home: Counter[int] = field(default_factory=Counter)
    skills: Counter[int] = field(default_factory=Counter)  # Hundredths of a credit or a percent.
    lucks: Counter[int] = field(default_factory=Counter)
    wins: int = 0

    def add(self, played: PlayedGame) -> None:
        self.scores[played.score] += 1
        self.cards_home[played.cards_home] += 1
        self.wins += played.won
        if played.split:
            scale = 100 if rules_named(played.record["game"]).goal == "cards" else 10_000
            self.skills[round(scale * played.split[0])] += 1
            self.lucks[round(scale * played.split[1])] += 1

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def in_profit(self) -> int:
        return sum(games for score, games in self.scores.items() if is_profit(score))


def mean_and_error(counts: Counter[int]) -> tuple[float, float | None]:
    """The mean of the counted values and its standard error, which one value does not have."""
    size = counts.total()
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    error = math.sqrt((size * squares - total * total) / (size - 1)) / size if size > 1 else None
    return total / size, error


def play_all(
    games: Iterable[Game],
    player: str,
    effort: int | None,
    executor: Executor | None,
    with_skill: bool = False,
) -> Iterator[PlayedGame]:
    """They come back in order. A game depends on its record alone, not on who plays it."""
    play = functools.partial(_play, player, effort, with_skill)
    return map_in_order(play, games, executor, batch_size=_BATCH_SIZE, batches_ahead=_BATCHES_AHEAD)


def _play(player: str, effort: int | None, with_skill: bool, game: Game) -> PlayedGame:
    coach = coach_for(game.rules)
    study = coach.study(game)
    if with_skill and coach.evaluator.mean_result(study.opening) is None:
        raise UnreadableError(f"skill and luck are not measured in {game.rules.title}")
    played = simple_game(game) if player == "simple" else run(coach.fair_game(game, effort))
    split = run(skill_and_luck(run(study.legs(played.moves)))) if with_skill else None
    return PlayedGame(played.record(), played.score, played.cards_home, played.won, split)
