"""The weights of a mode of Vegas or Klondike: its value network, and a policy for each pass."""

from pathlib import Path

import jax
import jax.numpy as jnp

from builder.core import CORE
from fitting.subject import Lessons, Params, Schedule, Subject, constants

_C = constants("klondike/player/shape.h")
_FILES = ("known", "steps", "outlook", "features", "network", "dead_end", "policy")
_MODES = ("klondike-1", "klondike-3", "vegas-1", "vegas-3")  # As network.h orders them.
_VALUE = 0  # The head.


class Networks(Subject):
    source = Path(__file__).with_suffix(".c")
    folder = CORE / "klondike" / "weights"
    core_files = tuple(f"klondike/player/{name}.c" for name in _FILES)
    features = _C["FEATURES"]
    version = "FEATURES_VERSION", _C["FEATURES_VERSION"]

    def __init__(self, name: str, policies: int, schedule: Schedule) -> None:
        super().__init__(name, schedule)
        self.mode = _MODES.index(name)
        self.shapes = [(self.features, _C["NEURONS"]), (_C["NEURONS"],)] * (1 + policies)
        if name.startswith("vegas"):
            self.result_unit = "credits a deal"

    def scores(self, params: Params, lessons: Lessons) -> jax.Array:
        features = lessons["features"].astype(float)
        networks = zip(params[::2], params[1::2], strict=True)
        by_head = jnp.stack([jax.nn.relu(features @ first) @ last for first, last in networks], 2)
        scores = jnp.take_along_axis(by_head, lessons["head"][:, None, None], axis=2)[..., 0]
        return scores * (self.unit**2 / (_C["INPUT_SCALE"] * _C["OUTPUT_SCALE"]))

    def forecasts(self, scores: jax.Array, lessons: Lessons) -> jax.Array:
        """A value network's are shares, on the curve of `share_of` in network.c."""
        x = abs(scores) / _C["SCORES_AN_ODDS"]
        lesser = 1 / (2 + x + x**2 / 2 + x**3 / 6)
        shares = jnp.where(scores < 0, lesser, 1 - lesser)
        return jnp.where(lessons["head"][:, None] == _VALUE, shares, scores)


SUBJECTS = [
    Networks("vegas-1", 1, Schedule(generations=4, lessons=5_000_000, deals=100_000, rate=0.004)),
    Networks("vegas-3", 3, Schedule(generations=4, lessons=8_000_000, deals=100_000, rate=0.004)),
    Networks("klondike-1", 1, Schedule(4, 5_000_000, 100_000, 0.004)),
    Networks("klondike-3", 1, Schedule(4, 8_000_000, 100_000, 0.004)),
]
