"""The fitting loop: play, learn, set the new generation against the last, and keep the winner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fitting.games import Games
from fitting.learner import Learner, Learning
from fitting.subject import Schedule, Subject
from fitting.weights import layers_of, whole

ROUND = 8192  # The lessons played with one set of weights.
BATCH = 512
ROUNDS_REMEMBERED = 120
WARM_UP_STEPS = 100


@dataclass
class Run:
    """What is kept to go on after a stop. The lessons are not: there are soon more."""

    schedule: Schedule
    random: np.random.Generator
    learning: Learning
    champion: np.ndarray
    generation: int = 0


@dataclass(frozen=True)
class Match:
    challenger: float
    champion: float
    error: float  # The standard error of their difference.

    @property
    def is_won(self) -> bool:
        return self.challenger > self.champion


class Loop:
    def __init__(self, subject: Subject, games: Games) -> None:
        self._subject, self._games, self._learner = subject, games, Learner(subject)
        self._memory = np.zeros(
            ROUNDS_REMEMBERED * ROUND * bool(subject.replays), games.lesson_type
        )
        self._rounds = 0

    def begin(self, schedule: Schedule, seed: int, weights: np.ndarray | None) -> Run:
        """From nothing, if there are no weights."""
        subject, random = self._subject, np.random.default_rng(seed)
        layers = subject.first_guess(random) if weights is None else layers_of(subject, weights)
        return Run(schedule, random, self._learner.begin(layers), whole(subject, layers))

    def generations(self, run: Run) -> Iterator[Match]:
        """A generation that loses is not kept, but the next learns on from it: most that lose do
        so by chance, and going back would throw their lessons away."""
        while run.generation < run.schedule.generations:
            for _ in range(_rounds_of(run.schedule)):
                self._play_and_learn(run)
            challenger = whole(self._subject, run.learning.average)
            match = self._match(challenger, run.champion, _seed(run), run.schedule.deals)
            if match.is_won:
                run.champion = challenger
            run.generation += 1
            yield match

    def _play_and_learn(self, run: Run) -> None:
        weights = whole(self._subject, run.learning.average)
        fresh = self._games.lessons(weights, _seed(run), ROUND)
        lessons, replays = fresh[run.random.permutation(ROUND)], self._subject.replays
        if replays:
            self._memory[self._rounds % ROUNDS_REMEMBERED * ROUND :][:ROUND] = fresh
            self._rounds += 1
            remembered = min(self._rounds, ROUNDS_REMEMBERED) * ROUND
            old = self._memory[run.random.integers(remembered, size=replays * ROUND)]
            lessons = np.concatenate([lessons, old])
        batches = lessons.reshape(-1, BATCH)
        all_steps = len(batches) * _rounds_of(run.schedule) * run.schedule.generations
        for batch in batches:
            steps = int(run.learning.steps)
            rate = run.schedule.rate * min((steps + 1) / WARM_UP_STEPS, 1 - steps / all_steps)
            run.learning = self._learner.learn(run.learning, batch, rate)

    def _match(self, challenger: np.ndarray, champion: np.ndarray, seed: int, deals: int) -> Match:
        new, old = (self._games.results(one, seed, deals) for one in (challenger, champion))
        return Match(float(new.mean()), float(old.mean()), float((new - old).std() / deals**0.5))


def _rounds_of(schedule: Schedule) -> int:
    return math.ceil(schedule.lessons / ROUND)


def _seed(run: Run) -> int:
    return int(run.random.integers(2**63))
