"""Gradient steps on lessons, by JAX and Optax."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from fitting.subject import Lessons, Params, Subject

WEIGHT_DECAY = 0.015
AVERAGED_STEPS = 300


class Learning(NamedTuple):
    params: Params
    average: Params  # Over the last steps, whose noise it evens out. This is what plays.
    optimizer: optax.OptState
    steps: int


class Learner:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        # The features overlap a great deal, and Muon learns from such a little faster than Adam.
        self._optimizer = optax.contrib.muon(
            1.0, beta=0.9, weight_decay=WEIGHT_DECAY, adam_learning_rate=0.15
        )
        self._compiled_step = jax.jit(self._step)

    def begin(self, layers: list[np.ndarray]) -> Learning:
        params = [jnp.asarray(layer, jnp.float32) for layer in layers]
        return Learning(params, params, self._optimizer.init(params), 0)

    def learn(self, learning: Learning, lessons: NDArray[np.void], rate: float) -> Learning:
        fields = {name: lessons[name] for name in lessons.dtype.names or ()}
        learnt: Learning = self._compiled_step(learning, fields, rate)
        return learnt

    def _loss(self, params: Params, lessons: Lessons) -> jax.Array:
        """Its gradient pushes each score toward its target."""
        scores = self._subject.scores(params, lessons) + lessons["priors"]
        errors = lessons["targets"] - self._subject.forecasts(scores, lessons)
        level = errors.mean(axis=1, keepdims=True)
        pushes = lessons["level_weight"][:, None] * level
        pushes += lessons["gap_weight"][:, None] * (errors - level)
        return -(jax.lax.stop_gradient(pushes) * scores).mean()

    def _step(self, learning: Learning, lessons: Lessons, rate: float) -> Learning:
        params, average, state, steps = learning
        updates, state = self._optimizer.update(
            jax.grad(self._loss)(params, lessons), state, params
        )
        most = np.iinfo(self._subject.whole_type).max / self._subject.unit
        params = [
            jnp.clip(layer + rate * update, -most, most)
            for layer, update in zip(params, updates, strict=True)
        ]
        share = 1 / jnp.minimum(1 + steps / 4, AVERAGED_STEPS)
        return Learning(params, optax.incremental_update(params, average, share), state, steps + 1)
