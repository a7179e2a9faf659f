"""Fitting improves the policy, and the weights cannot drift from the code that reads them."""

import shutil
import subprocess
import sys

import pytest

from builder.core import CORE
from fitting.__main__ import MODES, Fitting
from fitting.selfplay import SelfPlay
from fitting.weights import HEADER, read_weights, rounded, write_weights


def test_the_weights_are_written_as_they_were_read(tmp_path):
    write_weights(read_weights(), tmp_path / "weights.h")
    assert (tmp_path / "weights.h").read_bytes() == HEADER.read_bytes()


def test_weights_of_another_shape_are_not_read(tmp_path):
    (tmp_path / "weights.h").write_text(HEADER.read_text().replace("NEURONS == 32", "NEURONS == 8"))
    assert read_weights(tmp_path / "weights.h") is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edited", "old", "new", "compiled", "error"),
    [
        ("shape.h", "NEURONS = 32", "NEURONS = 16", "protocol.c", "NEURONS has changed"),
        ("shape.h", "VERSION = ", "VERSION = 1 + ", "protocol.c", "FEATURES_VERSION has changed"),
        ("features.c", "        layout->spaces,\n", "", "features.c", "LAYOUT_FEATURES in shape.h"),
    ],
)
def test_the_build_stops_if_the_shape_changes(tmp_path, edited, old, new, compiled, error):
    player = shutil.copytree(CORE / "klondike" / "player", tmp_path / "player")
    (player / edited).write_text((player / edited).read_text().replace(old, new))
    command = [sys.executable, "-m", "ziglang", "cc", "-I", CORE, "-c", player / compiled]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode
    assert error in done.stderr


@pytest.mark.slow
def test_a_short_fit_from_nothing_learns_and_leaves_the_other_modes_alone(tmp_path):
    mode = MODES["vegas", 3]
    games = SelfPlay(tmp_path, 3, mode.turnovers)

    def mean_cards(weights):
        games.set_weights(rounded(weights))
        return games.examine(1, 3000).mean()

    def forecast_error(weights):
        games.set_weights(rounded(weights))
        reveals = games.play(1, 1000, horizon=0)[1]
        return abs((reveals["outcome"] - reveals["forecast"]).mean())

    def fitted(batches):
        weights = read_weights()
        weights[[*mode.policies, mode.value]] = 0
        fitting = Fitting(games, mode, weights, seed=0)
        fitting.fit_value(batches, 0.02)
        fitting.fit_both(batches, 0.02)
        return weights

    blank, learnt = fitted(0), fitted(150)
    assert mean_cards(blank) + 2 < mean_cards(learnt) < mean_cards(read_weights())
    assert forecast_error(learnt) < 1 < forecast_error(blank)
    assert (learnt[:3] == read_weights()[:3]).all()
