import datetime
import json
import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from solitaire import Game, solve
from solitaire._cli.app import app
from solitaire._engine.deals import daily_number
from solitaire._engine.errors import UnreadableError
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


def test_version_is_that_of_the_installed_package():
    run = solitaire("--version")
    assert (run.returncode, run.stdout) == (0, f"solitaire {version('vegas-solitaire')}\n")


@pytest.mark.parametrize(
    "command", ["", *(one.callback.__name__ for one in app.registered_commands)]
)
def test_the_help_shows_no_python_types(command):
    printed = CliRunner().invoke(app, [*command.split(), "--help"]).stdout
    assert "Usage" in printed and not re.search(r"<[a-z]", printed)


def test_suits_alone_give_spider_and_the_first_deal_is_read_like_any_other():
    options = "simulate --deals 1 --first 1.234 --suits 4 --player simple --jobs 1"
    (record,) = results(*options.split())
    assert (record["game"], record["suits"], record["deal"]) == ("spider", 4, 1234)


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


@pytest.mark.slow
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
        (["deal", "7,8,9"], "", "'7,8,9' is several numbers"),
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


def test_a_drawn_board_piped_to_another_command_asks_for_json():
    run = solitaire("solve", "-", given=solitaire("deal", "7").stdout)
    assert (run.returncode, "add --json" in run.stderr) == (2, True)


def test_a_skipped_title_is_mentioned_beside_the_results():
    run = solitaire("deal", "-", "--json", given="Mine\n7\n")
    assert (run.returncode, json.loads(run.stdout)["deal"]) == (0, 7)
    assert run.stderr == "solitaire: line 1: skipped as a title: 'Mine'\n"


def test_only_hint_and_solve_take_a_typed_board():
    position = Game(deal=1234).position
    columns = [down + up for down, up in zip(position.face_down, position.face_up, strict=True)]
    board = json.dumps({"stock": position.stock, "columns": columns})
    assert results("solve", "-", given=board)[0]["cards"] == 1
    assert results("hint", board)[0]["move"] in Game(deal=1234).legal_moves
    assert "only hint and solve" in solitaire("replay", board).stderr


def test_daily_gives_a_record_a_day_and_its_link_is_the_same_deal():
    mode = ("--game", "klondike", "--draw", "1")
    last, first = results("daily", "2026-12-31", "--days", "2", *mode)
    assert (last["date"], last["deal"]) == ("2026-12-31", daily_number("2026-12-31"))
    (linked,) = results("deal", "#daily=2027-01-01&game=klondike&draw=1")
    assert first == linked | {"date": "2027-01-01"}


def test_daily_is_todays_by_default():
    before = datetime.date.today()
    heading = solitaire("daily").stdout.splitlines()[0]
    assert heading in {f"{day:%a %F}" for day in (before, datetime.date.today())}


@pytest.mark.parametrize("arguments", [("1/3/2027",), ("9999-12-30", "--days", "3")])
def test_daily_refuses_a_bad_date_before_printing(arguments):
    run = solitaire("daily", *arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("loading", ["typer", "solitaire._engine"])
def test_ctrl_c_while_the_command_loads_is_a_quiet_exit(loading):
    program = f"""
import runpy, signal, sys
def interrupt(event, details):
    if event == "import" and details[0] == "{loading}":
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("solitaire", run_name="__main__")
"""
    run = subprocess.run([sys.executable, "-c", program, "deal", "7"], capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (130, b"", b"")


def test_fresh_deals_of_a_level_are_records_that_can_be_won():
    options = ["deal", "--level", "Easy", "--deals", "3", "--game", "klondike", "--draw", "1"]
    records = results(*options) + results(*options)
    assert {(one["game"], one["draw"], one["level"]) for one in records} == {
        ("klondike", 1, "easy")
    }
    assert len({one["deal"] for one in records}) == 6
    assert all(solve(Game.from_record(record)).winnable for record in records)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "either an INPUT or --level"),
        ("7 --level easy", "either an INPUT or --level"),
        ("7 --deals 2", "--deals goes with --level"),
        ("--level easy --suits 2", "the levels of Spider are any, winnable, not"),
    ],
)
def test_a_level_that_cannot_be_dealt_is_refused(options, cause):
    with pytest.raises(UnreadableError, match=cause):
        CliRunner().invoke(app, ["deal", *options.split()], catch_exceptions=False)
