"""The loop learns and keeps the winner, and weights cannot drift from the code that reads them."""

import ctypes
import shutil
import subprocess

import numpy as np
import pytest

from benchmarks.native import ZIG
from builder.core import CORE
from fitting import __main__ as command
from fitting.__main__ import SUBJECTS, fit
from fitting.games import Games
from fitting.loop import ROUND, Loop
from fitting.subject import Schedule
from fitting.weights import layers_of, read_weights, whole, write_weights
from solitaire._coach.klondike.means import POLICY_MEAN


@pytest.mark.parametrize("name", SUBJECTS)
def test_the_weights_are_written_as_they_were_read(tmp_path, name):
    subject = SUBJECTS[name]
    write_weights(subject, whole(subject, layers_of(subject, read_weights(subject))), tmp_path)
    assert (tmp_path / f"{name}.h").read_bytes() == (subject.folder / f"{name}.h").read_bytes()


@pytest.mark.parametrize(
    ("old", "new"), [("VERSION == ", "VERSION == 9"), ("WEIGHTS[", "WEIGHTS[9")]
)
def test_weights_for_other_features_are_not_read(tmp_path, old, new):
    text = (SUBJECTS["vegas-1"].folder / "vegas-1.h").read_text()
    (tmp_path / "vegas-1.h").write_text(text.replace(old, new))
    assert read_weights(SUBJECTS["vegas-1"], tmp_path) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edited", "old", "new", "compiled", "error"),
    [
        (
            "klondike/player/shape.h",
            "NEURONS = 32",
            "NEURONS = 16",
            "fitted.c",
            "fit VEGAS_3_WEIGHTS afresh",
        ),
        (
            "klondike/player/shape.h",
            "VERSION = ",
            "VERSION = 1 + ",
            "fitted.c",
            "features have changed: fit vegas-3 afresh",
        ),
        (
            "klondike/player/features.c",
            "        layout->spaces,\n",
            "",
            "features.c",
            "LAYOUT_FEATURES in shape.h",
        ),
        ("klondike/player/judge.h", "VERSION = ", "VERSION = 1 + ", "fitted.c", "3-judge afresh"),
        ("klondike/player/shape.h", "VERSION = ", "VERSION = 1 + ", "portrait.c", "PORTRAIT_VERS"),
        ("spider/judge.h", "VERSION = ", "VERSION = 1 + ", "exports.c", "spider-4 afresh"),
        ("spider/judge.h", "PART_NEURONS = 64", "PART_NEURONS = 32", "exports.c", "afresh"),
        ("spider/score.h", "F(TOP_RANKS, 1)", "F(TOP_RANKS, 2)", "exports.c", "afresh"),
        ("spider/describe.c", "        homeless_runs,\n", "", "describe.c", "a count is wrong"),
    ],
)
def test_the_build_stops_if_the_features_change(tmp_path, edited, old, new, compiled, error):
    core = shutil.copytree(CORE, tmp_path / "core")
    (core / edited).write_text((core / edited).read_text().replace(old, new))
    building = [*ZIG, "-I", core, "-c", (core / edited).with_name(compiled)]
    done = subprocess.run(building, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode
    assert error in done.stderr


@pytest.mark.slow
def test_the_judge_that_learns_is_the_judge_that_plays_and_it_beats_the_score_alone(tmp_path):
    subject = SUBJECTS["spider-4"]
    games, weights = Games(subject, tmp_path), read_weights(subject)
    features = games.lessons(weights, 1, 500)["features"].copy()
    judge = ctypes.CDLL(str(tmp_path / "spider-4.so")).judge_correction
    in_core = np.array([[judge(weights.ctypes, one.ctypes) for one in pair] for pair in features])
    learnt = subject.scores(layers_of(subject, weights), {"features": features})
    assert in_core.std() > 100
    assert abs(in_core - 1024 * learnt).max() < 1.1
    assert games.results(weights, 1, 500).mean() > games.results(0 * weights, 1, 500).mean()


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "scale", "lead"), [("klondike-3", 100, 3), ("vegas-3", 1, 0)])
def test_draw_3s_judges_play_as_they_learnt_and_beat_the_quick_policy(tmp_path, mode, scale, lead):
    subject = SUBJECTS[f"{mode}-judge"]
    games, weights = Games(subject, tmp_path), read_weights(subject)
    features = games.lessons(weights, 1, 512)["features"].copy()
    library = ctypes.CDLL(str(tmp_path / f"{subject.name}.so"))
    judge = ctypes.addressof(ctypes.c_char.in_dll(library, "judge"))
    in_core = [library.judge_score(ctypes.c_void_p(judge), one.ctypes) for one in features[:, 0]]
    log_odds = np.array(in_core) / 4096
    learnt = subject.scores(layers_of(subject, weights), {"features": features})[:, 0]
    assert log_odds.std() > 1
    assert abs(log_odds - learnt).max() < 0.001
    assert games.results(weights, 1, 3000).mean() > scale * POLICY_MEAN[mode] + lead


@pytest.mark.slow
def test_a_short_fit_from_nothing_learns_and_keeps_only_winners(tmp_path):
    subject = SUBJECTS["vegas-3"]
    games = Games(subject, tmp_path)
    loop = Loop(subject, games)
    run = loop.begin(Schedule(generations=2, lessons=40 * ROUND, deals=2000, rate=0.02), 0, None)
    first = run.champion
    assert next(loop.generations(run)).is_won
    blank, learnt, best = (
        games.results(one, 1, 3000).mean() for one in (first, run.champion, read_weights(subject))
    )
    assert blank + 10 < learnt < best

    def forecast_error(weights):
        """In cards home."""
        lessons = games.lessons(weights, 1, 30_000)
        lessons = {name: lessons[name][lessons["head"] == 0] for name in lessons.dtype.names}
        scores = subject.scores(layers_of(subject, weights), lessons)
        return 52 * abs((lessons["targets"] - subject.forecasts(scores, lessons)).mean())

    assert forecast_error(run.champion) < 1 < forecast_error(first)

    run.champion = read_weights(subject)
    assert not next(loop.generations(run)).is_won
    assert (run.champion == read_weights(subject)).all()


@pytest.mark.slow
def test_a_fit_that_is_stopped_goes_on_from_its_last_generation(tmp_path, monkeypatch, capsys):
    subject, schedule = SUBJECTS["spider-1-score"], Schedule(2, ROUND, 20, 0.002)

    def stop(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(command, "print", stop, raising=False)
        with pytest.raises(KeyboardInterrupt):
            fit(subject, schedule, 0, True, tmp_path / "runs", tmp_path)
    assert read_weights(subject, tmp_path) is not None
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="other options or feat"):
        patch.setattr(subject, "version", ("SCORE_VERSION", 0))
        fit(subject, schedule, 0, True, tmp_path / "runs", tmp_path)
    fit(subject, schedule, 0, True, tmp_path / "runs", tmp_path)
    lines = capsys.readouterr().out.splitlines()
    assert [line[:17] for line in lines] == ["Going on after ge", "Generation 2 of 2"]
    assert not list((tmp_path / "runs").iterdir())
