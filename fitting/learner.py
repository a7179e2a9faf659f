"""Gradient steps for one network."""

import numpy as np
from numpy.typing import NDArray

from fitting.weights import FEATURES, NEURONS

Floats = NDArray[np.float32]

WEIGHT_DECAY = 0.01


class Learner:
    """Adam, run on whitened features: the raw ones overlap a great deal."""

    def __init__(self, weights: Floats, sample: NDArray[np.int16]) -> None:
        self.weights = weights
        self._whiten = _whitening(sample.reshape(-1, FEATURES))
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._updates = 0

    def wake_neurons(self, random: np.random.Generator) -> None:
        """Gives random inputs to each neuron that has no say in the score."""
        idle = self.weights[-1] == 0
        fresh = np.zeros_like(self.weights)
        fresh[:-1] = self._whiten @ random.normal(0, 0.07, (FEATURES, NEURONS))
        fresh[0] += 0.3
        fresh[-1] = (0.4 if idle.all() else 0.05) * (-1) ** np.arange(NEURONS)
        self.weights[:, idle] = fresh[:, idle]

    def learn(self, features: NDArray[np.int16], pushes: Floats, rate: float) -> None:
        """Raises the score of each row of features in proportion to its push."""
        inputs = features.astype(np.float32).reshape(-1, FEATURES)
        sums = inputs @ self.weights[:-1]
        active = (sums > 0) * pushes.reshape(-1, 1)
        gradient = np.vstack(
            [self._whiten.T @ (inputs.T @ active * self.weights[-1]), (active * sums).sum(axis=0)]
        )
        self._updates += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient * gradient - self._square)
        size = np.sqrt(self._square / (1 - 0.99**self._updates)) + 1e-6
        change = self._mean / (1 - 0.9**self._updates) / size
        change[:-1] = self._whiten @ change[:-1]
        self.weights += rate * (change - WEIGHT_DECAY * self.weights)


def _whitening(inputs: NDArray[np.int16]) -> Floats:
    """A map to centred and nearly uncorrelated features. Feature 0, always 1, stays so."""
    covariance = np.cov(inputs.T)
    variance = np.diag(covariance)
    scale = (variance > 0) / np.sqrt(variance + 0.1)  # What never varies is given no weight.
    values, vectors = np.linalg.eigh(covariance * scale * scale[:, None])
    matrix: Floats = (scale[:, None] * (vectors / np.sqrt(values + 0.3) @ vectors.T)).astype("f")
    matrix[:, variance == 0] = 0
    matrix[0] = -inputs.mean(axis=0) @ matrix
    matrix[0, 0] = 1
    return matrix
