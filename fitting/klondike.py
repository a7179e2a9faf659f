"""The weights of Vegas and Klondike: each mode's value network and policies, and the judges."""

from pathlib import Path

import jax
import jax.numpy as jnp

from builder.core import CORE
from fitting.subject import Lessons, Params, Schedule, Subject, constants

_C = constants("klondike/player/shape.h", "klondike/player/judge.h")
_FILES = ("known", "steps", "outlook", "features", "network", "dead_end", "policy")
_MODES = ("klondike-1", "klondike-3", "vegas-1", "vegas-3")  # As network.h orders them.
_VALUE = 0  # The head.


class Networks(Subject):
    source = Path(__file__).with_suffix(".c")
    folder = CORE / "klondike" / "weights"
    core_files = tuple(f"klondike/player/{name}.c" for name in _FILES)
    features = _C["FEATURES"]
    version = "FEATURES_VERSION", _C["FEATURES_VERSION"]
    replays = 0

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
        results = _results(scores / _C["SCORES_AN_ODDS"], lessons)
        return jnp.where(lessons["head"][:, None] == _VALUE, results, scores)


class Judge(Subject):
    source = Path(__file__).with_name("klondike_judge.c")
    folder = Networks.folder
    core_files = tuple(
        f"klondike/player/{name}.c" for name in (*_FILES, "plans", "portrait", "judge")
    )
    features = 52 * _C["CARD_TRAITS"] + _C["PORTRAIT_COUNTS"]
    shapes = (
        (_C["TRAITS"], _C["CARD_NEURONS"]),
        (_C["JUDGE_NEURONS"], _C["CARD_NEURONS"] + _C["PORTRAIT_COUNTS"]),
        (_C["JUDGE_NEURONS"],),
    )
    version = "PORTRAIT_VERSION", _C["PORTRAIT_VERSION"]
    unit, replays = 64, 0

    def __init__(self, mode: str, schedule: Schedule) -> None:
        super().__init__(f"{mode}-judge", schedule)
        self.mode = _MODES.index(mode)
        if mode.startswith("vegas"):
            self.result_unit = "credits a deal"

    def scores(self, params: Params, lessons: Lessons) -> jax.Array:
        rows, mix, odds = params
        features = lessons["features"].reshape(-1, self.features)
        cards, counts = jnp.split(features, [52 * _C["CARD_TRAITS"]], axis=1)
        # A card that is home has only trait 0.
        rows = jnp.asarray(rows).at[0].set(0) * (self.unit / _C["TRAIT_SCALE"])

        def pool(some: jax.Array) -> jax.Array:
            traits = jnp.unstack(some.astype(jnp.uint8).astype(int), axis=2)
            sums = sum(rows.at[trait].get(mode="promise_in_bounds") for trait in traits)
            return jax.nn.relu(sums).sum(axis=1)

        # A few at a time stay in the processor's cache, which is ten times faster.
        pooled = jax.lax.map(pool, cards.reshape(-1, 16, 52, _C["CARD_TRAITS"]))
        pooled = pooled.reshape(len(cards), -1)
        grain = 4 / _C["TRAIT_SCALE"]  # The core rounds to this, to stay within 16 bits.
        pooled += jax.lax.stop_gradient(jnp.floor(pooled / grain + 0.5) * grain - pooled)
        mixed = jnp.concatenate([pooled, counts], axis=1) @ mix.T * (self.unit / _C["MIX_SCALE"])
        return (jax.nn.relu(mixed) @ odds * (self.unit / _C["ODDS_SCALE"])).reshape(-1, 2)

    def forecasts(self, scores: jax.Array, lessons: Lessons) -> jax.Array:
        return _results(scores, lessons)


def _results(log_odds: jax.Array, lessons: Lessons) -> jax.Array:
    """As `forecast_of` in network.c has them, with a win as 1."""
    x = abs(log_odds)
    lesser = 1 / (2 + x + x**2 / 2 + x**3 / 6)
    return lessons["floors"] + (1 - lessons["floors"]) * jnp.where(log_odds < 0, lesser, 1 - lesser)


SUBJECTS = [
    Networks("vegas-1", 1, Schedule(generations=4, lessons=5_000_000, deals=100_000, rate=0.004)),
    Networks("vegas-3", 3, Schedule(generations=4, lessons=8_000_000, deals=100_000, rate=0.004)),
    Networks("klondike-1", 1, Schedule(4, 5_000_000, 100_000, 0.004)),
    Networks("klondike-3", 1, Schedule(4, 8_000_000, 100_000, 0.004)),
    Judge("vegas-3", Schedule(2, 8_500_000, 50_000, 0.008)),
    Judge("klondike-3", Schedule(2, 4_400_000, 25_000, 0.01)),
]
