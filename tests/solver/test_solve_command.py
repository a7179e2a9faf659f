"""`solitaire solve`, run as a user runs it."""

import json
import signal
import subprocess
import sys

import pytest

from solitaire import VEGAS, Game
from tests.solver.positions import DEALS, end_of, reference_answer

COMMAND = [sys.executable, "-m", "solitaire", "solve"]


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


@pytest.mark.skipif(sys.platform == "win32", reason="a console's Ctrl-C cannot be sent to a child")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_long_search(tmp_path, jobs):
    deals = tmp_path / "deals.txt"
    deals.write_text("\n".join(row["deck"] for row in [DEALS[0]] * 9 + [DEALS[112]] * 5000))
    command = [*COMMAND, deals, "--json", "--game", "klondike", "--jobs", jobs]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            for _ in range(9):
                assert json.loads(process.stdout.readline())["winnable"]
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, errors.strip()) == (130, "")
