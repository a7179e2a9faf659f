"""`solitaire solve`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from solitaire import VEGAS, Game
from tests.native.positions import DEALS, end_of, reference_answer

COMMAND = [sys.executable, "-m", "solitaire", "solve"]
PIPE = subprocess.PIPE
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals or a terminal")


def solve_command(*arguments, rows=(), text=""):
    text = "".join(row["deck"] + "\n" for row in rows) + text
    return subprocess.run(
        [*COMMAND, *arguments], input=text, capture_output=True, encoding="utf-8", timeout=120
    )


def test_json_comes_in_input_order_from_several_jobs():
    rows = DEALS[:30]
    done = solve_command("-", "--json", "--draw", "1", "--jobs", "2", rows=rows)
    for row, line in zip(rows, done.stdout.splitlines(), strict=True):
        result, best = json.loads(line), reference_answer(row, VEGAS, 1)
        moves = result.pop("moves").split()
        assert result == {"winnable": best == 52, "cards": best, "at_most": best}
        assert end_of(Game(VEGAS, 1, deck=row["deck"]).position, moves).cards_home == best
    assert (done.returncode, done.stderr) == (0, "")


def test_one_deal_gets_a_verdict_credits_and_moves_numbered_on_from_the_record():
    record = {"format": 1, "game": "vegas", "draw": 1, "deck": DEALS[1]["deck"], "moves": "draw"}
    lines = solve_command("-", text=json.dumps(record)).stdout.splitlines()
    assert lines[:2] == [
        "Vegas, Draw 1, after move 1.",
        "It cannot be won. Best possible: 3 cards home, −37 credits.",
    ]
    assert lines[3].lstrip().startswith("2")
    assert lines[-1].endswith("to its foundation")


def test_running_out_of_time_is_not_a_verdict():
    output = solve_command("-", "--seconds", "0", rows=[DEALS[838]]).stdout
    assert "Undecided. Best found:" in output
    assert "allow more with --seconds" in output


def test_many_deals_are_summed_up_even_if_a_later_line_is_bad():
    done = solve_command("-", "--draw", "1", "--jobs", "1", rows=DEALS[:4], text="AS AS\n")
    assert [" ".join(line.split()) for line in done.stdout.splitlines()] == [
        "Vegas, Draw 1: 4 deals",
        "Can be won 1 (25.00%; 95% interval 4.56% to 69.94%)",
        "Cannot be won 3",
        "Mean best cards 18.00 ± 22.39",
        "Mean best credits +38.00 ± 111.95",
    ]
    assert done.returncode == 2
    assert "line 5" in done.stderr


def test_a_summary_says_how_far_deals_out_of_time_could_raise_it():
    rows = [DEALS[0], DEALS[838]]
    output = solve_command("-", "--seconds", "0", "--jobs", "1", rows=rows).stdout
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert lines[1].startswith("Can be won 1 (50.00%")
    assert lines[2] == "Cannot be won 0"
    assert lines[-2:] == [
        "Out of time 1, counted at the best found (entry 2)",
        "Upper bounds 2 can be won (100.00%); mean best cards 52.00 ± 0.00, credits +208.00 ± 0.00",
    ]


def test_one_job_answers_each_line_as_it_arrives():
    command = [*COMMAND, "-", "--json", "--draw", "1", "--jobs", "1"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        for row in DEALS[:3]:
            print(row["deck"], file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["cards"] == reference_answer(row, VEGAS, 1)
    assert process.returncode == 0


@posix_only
def test_a_terminal_gets_a_progress_bar_and_the_output_stays_clean(tmp_path):
    deals = tmp_path / "deals.txt"
    deals.write_text("\n".join(row["deck"] for row in DEALS[:20]))
    screen, terminal = os.openpty()
    command, shown = [*COMMAND, deals, "--json", "--jobs", "1"], b""
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb", 0) as display, suppress(OSError):  # Linux's end of file.
            while text := display.read(4096):
                shown += text
        results = [json.loads(line) for line in process.stdout]
    assert len(results) == 20
    assert b"20/20" in shown


@contextmanager
def long_run(folder, jobs):
    """The command, once it is at work on hours of hard deals."""
    deals = folder / "deals.txt"
    deals.write_text("\n".join(row["deck"] for row in [DEALS[0]] * 9 + [DEALS[112]] * 5000))
    command = [*COMMAND, deals, "--json", "--game", "klondike", "--jobs", jobs]
    with subprocess.Popen(
        command,
        stdout=PIPE,
        stderr=PIPE,
        text=True,
        # Tests that were started in the background would pass on their deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        started = [psutil.Process(process.pid)]
        try:
            for _ in range(9):
                assert json.loads(process.stdout.readline())["winnable"]
            started += started[0].children()
            yield process
        finally:
            for each in started:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_long_search(tmp_path, jobs):
    with long_run(tmp_path, jobs) as process:
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=30)
    assert (process.returncode, errors.strip()) == (130, "")


@posix_only
def test_no_job_outlives_a_killed_command(tmp_path):
    with long_run(tmp_path, "2") as process:
        process.kill()
        process.communicate(timeout=30)  # The jobs share its output, which ends when they do.
    assert process.returncode == -signal.SIGKILL
