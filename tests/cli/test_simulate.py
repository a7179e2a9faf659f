import json
import os
import statistics
import subprocess
import sys
from collections import Counter

import pytest
from distributed import LocalCluster

from solitaire import Game, hint
from solitaire._native.study import mean_and_error
from tests.cli.test_commands import results, solitaire

STUDY = ("simulate", "--deals", "20", "--first", "7", "--effort", "8")


@pytest.fixture(scope="module")
def records():
    return results(*STUDY, "--jobs", "1")


def test_every_record_replays_to_its_score(records):
    assert [record["deal"] for record in records] == list(range(7, 27))
    assert [Game.from_record(record).score for record in records] == [r["score"] for r in records]


def test_by_default_a_game_is_played_by_the_hint():
    (record,) = results("simulate", "3", "--jobs", "1")
    game = Game(deal=3)
    while move := hint(game, options=False).move:
        game.play(move)
    assert record == game.record() | {"score": game.score}


def test_the_effort_changes_the_play(records):
    assert results(*STUDY, "--effort", "0", "--jobs", "1") != records


def test_results_do_not_depend_on_the_jobs(records):
    assert results(*STUDY, "--jobs", "2") == records


def test_nor_on_running_on_a_dask_cluster(records):
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **local) as cluster:
        assert results(*STUDY, "--scheduler", cluster.scheduler_address) == records
        batches = sum(worker.state.executed_count for worker in cluster.workers.values())
        assert batches == len(records)  # The first batches hold one game each.


def test_the_report_sums_up_the_same_games(records):
    scores = [record["score"] for record in records]
    error = statistics.stdev(scores) / len(scores) ** 0.5
    lines = solitaire(*STUDY, "--jobs", "1").stdout.splitlines()
    assert lines[0] == "Vegas, Draw 3: 20 games"
    assert lines[1] == f"Mean score  {statistics.fmean(scores):+.1f} ± {error:.1f} credits"
    assert lines[2].startswith(f"Won         {5 * scores.count(208):.1f} ± ")
    assert lines[3].startswith(f"In profit   {5 * sum(score > 0 for score in scores):.1f} ± ")
    shares = {line.split()[0]: float(line.split()[1][:-1]) for line in lines[6:]}
    assert shares["0-5"] == 5 * sum(score <= -27 for score in scores)
    assert sum(shares.values()) == 100


def test_each_mode_in_a_file_has_a_report_of_its_own():
    given = "\n".join(
        json.dumps({"format": 1, "game": game, "draw": 1, "deal": 5})
        for game in ("vegas", "klondike")
    )
    report = solitaire("simulate", "-", "--player", "simple", "--jobs", "1", given=given).stdout
    vegas, klondike = report.split("Klondike, Draw 1: 1 game\n")
    assert vegas.startswith("Vegas, Draw 1: 1 game\n")
    assert "±" not in report
    assert "In profit" in vegas
    assert "In profit" not in klondike


def test_progress_goes_to_a_terminals_stderr():
    command = [sys.executable, "-m", "solitaire", *STUDY, "--effort", "0", "--jobs", "1", "--json"]
    terminal = os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    run = subprocess.run(command, capture_output=True, encoding="utf-8", env=terminal)
    assert "20/20" in run.stderr
    assert len([json.loads(line) for line in run.stdout.splitlines()]) == 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--deals", "2", "--effort", "-1"), "the effort must be 0 to 100,000, not -1"),
        (("--deals", "2", "--player", "oracle"), "the player must be simple or coach"),
        (("--deals", "2", "--scheduler", "pigeon://nest"), "cannot reach a Dask scheduler"),
        (("--deals", "2", "7"), "give either INPUT or --deals"),
    ],
)
def test_bad_options_are_named(arguments, message):
    run = solitaire("simulate", *arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


def test_without_dask_the_scheduler_option_names_the_extra():
    program = (
        "import sys; sys.modules['distributed'] = None; from solitaire._cli import main; main()"
    )
    command = [sys.executable, "-c", program, "simulate", "1", "--scheduler", "pigeon://nest"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (run.returncode, "vegas-solitaire[dask]" in run.stderr) == (2, True)


def test_one_value_has_no_standard_error():
    assert mean_and_error(Counter([4])) == (4, None)
    assert mean_and_error(Counter([1, 3])) == (2, 1)
