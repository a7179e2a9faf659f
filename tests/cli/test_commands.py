import json
import subprocess
import sys

import pytest

from solitaire import Game
from tests.cases import GAMES, record_named


def solitaire(*arguments, given=""):
    command = [sys.executable, "-m", "solitaire", *arguments]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8")


def results(*arguments, given=""):
    run = solitaire(*arguments, "--json", given=given)
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_replay_gives_every_reference_result_in_order():
    replayed = results("replay", "-", given="\n".join(json.dumps(case["record"]) for case in GAMES))
    assert [one | {"legal": sorted(one["legal"])} for one in replayed] == [
        c["expect"] for c in GAMES
    ]


def test_deal_gives_a_record_with_its_deck():
    (record,) = results("deal", "1234", "--game", "klondike", "--draw", "1")
    assert (record["game"], record["draw"], record["deal"]) == ("klondike", 1, 1234)
    assert tuple(record["deck"].split()) == Game(deal=1234).deck


@pytest.mark.parametrize("command", ["deal", "replay"])
def test_for_people_the_board_is_drawn_with_no_hidden_card_shown(command):
    board = solitaire(command, "1234").stdout
    assert "Vegas, Draw 3: −52 credits" in board
    assert (board.count("░░░"), "Q♥" in board, "8♠" in board) == (21, True, False)


def test_hint_gives_a_move_and_a_reason_or_null():
    given = json.dumps(record_named("fresh deal")) + "\n" + json.dumps(record_named("win"))
    fresh, won = results("hint", "-", "--player", "simple", given=given)
    reason = "Aces and twos belong on the foundations at once."
    assert fresh == {"move": "AD-F", "reason": reason, "options": []}
    assert won["move"] is None


def test_review_gives_the_findings():
    record = record_named("stock taps only")
    (found,) = results("review", "-", given=json.dumps(record))
    assert (found["best"], found["reached"]) == (52, 0)
    assert found["left"] + sum(slip["cards_lost"] for slip in found["slips"]) == 52
    assert {"at", "played", "better", "cards_lost"} <= set(found["slips"][0])
    assert (
        "Best possible:  52 home, +208 credits"
        in solitaire("review", "-", given=json.dumps(record)).stdout
    )


@pytest.mark.parametrize(
    ("arguments", "given", "message"),
    [
        (["deal", "0"], "", "from 1 to 999,999,999,999"),
        (["deal", "no-such-file"], "", "cannot read no-such-file"),
        (["deal", "7,8,9"], "", "not '7,8,9'"),
        (["deal", "caf\udce9"], "", "cannot read caf"),
        (["deal", "-"], '"format": 1, "deal": 7}\n8', "line 1"),
        (["deal", "-"], "", "holds no deal"),
        (["deal", "1", "--draw", "2"], "", "1 or 3"),
        (["hint", "1", "--player", "oracle"], "", "simple or coach"),
        (
            ["replay", "-"],
            "\n" + json.dumps(record_named("fresh deal") | {"moves": "9C-F"}),
            "line 2: move 1",
        ),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, given, message):
    run = solitaire(*arguments, given=given)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert message in run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell, ulimit and /dev/full")
@pytest.mark.parametrize(
    ("script", "code", "message"),
    [
        ("$0 -m solitaire deal 7 --json > /dev/full", 1, "No space left"),
        ("$0 -m solitaire deal - <&-", 2, "it is closed"),
        ("ulimit -v 300000; yes | tr -d '\\n' | $0 -m solitaire deal -", 2, "longer than"),
        ("ulimit -v 300000; yes '{\"a\":' | $0 -m solitaire deal -", 2, "nested too deeply"),
    ],
)
def test_broken_streams_and_endless_input_under_a_memory_cap(script, code, message):
    run = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (code, 1)
    assert message in run.stderr
