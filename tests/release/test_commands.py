"""The flags and JSON keys of version 1.0's commands. Later versions may only add."""

import json
import os
import re
import subprocess
import sys

import pytest

from solitaire import Game
from tests.release.samples import PINNED

pytestmark = pytest.mark.slow

SHARED = "--game --draw --json"
FLAGS = {
    "serve": "--host --port --no-browser --data",
    "export": "--site",
    "deal": SHARED,
    "replay": SHARED,
    "hint": f"{SHARED} --player",
    "solve": f"{SHARED} --goal --seconds --megabytes --jobs",
    "review": SHARED,
    "simulate": f"{SHARED} --deals --first --player --effort --jobs --scheduler",
}
RECORD = {"format": int, "game": str, "draw": int, "deal": int, "deck": str, "moves": str}
KEYS = {
    "deal": RECORD,
    "replay": {"score": int, "cards_home": int, "won": bool, "can_finish": bool, "legal": list},
    "hint --player simple": {"move": str, "reason": str},
    "solve --goal cards --seconds 50 --megabytes 64 --jobs 1": {
        "winnable": bool,
        "cards": int,
        "at_most": int,
        "moves": str,
    },
    "review": {
        "best": int,
        "at_most": int,
        "reached": int,
        "slips": list,
        "left": int,
        "complete": bool,
    },
    "simulate --player coach --effort 0 --jobs 1": RECORD | {"score": int},
}
SLIP = {"at": int, "played": str, "better": str, "cards_lost": int, "mistake": bool}
SLIPPED = '{"format": 1, "game": "vegas", "draw": 3, "deal": 7, "moves": "QC-2"}'


def solitaire(arguments, given=""):
    command = [sys.executable, "-m", "solitaire", *arguments.split()]
    plain = os.environ | {"TERM": "dumb", "COLUMNS": "200"}
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", env=plain)


def types_in(result):
    return {key: type(value) for key, value in result.items()}


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_offered(command):
    offered = re.findall(r"--[a-z-]+", solitaire(f"{command} -h").stdout)
    assert set(offered) >= set(FLAGS[command].split())


@pytest.mark.parametrize("command", KEYS)
def test_every_json_key_is_printed_with_its_type(command):
    result = json.loads(solitaire(f"{command} - --json", SLIPPED).stdout)
    assert types_in(result).items() >= KEYS[command].items()
    if command == "review":
        assert types_in(result["slips"][0]).items() >= SLIP.items()


def test_deal_numbers_keep_their_decks_and_the_default_is_vegas_draw_3():
    printed = solitaire("deal - --json", "\n".join(PINNED["decks"])).stdout
    records = [json.loads(line) for line in printed.splitlines()]
    assert {str(record["deal"]): record["deck"] for record in records} == PINNED["decks"]
    assert {(record["game"], record["draw"]) for record in records} == {("vegas", 3)}
    assert " ".join(Game(deal=1).deck) == PINNED["decks"]["1"]


def test_bad_input_exits_with_2_after_the_entries_before_it():
    run = solitaire("deal - --json --game klondike --draw 1", "7\n{oops}\n")
    assert (run.returncode, json.loads(run.stdout)["game"]) == (2, "klondike")
    assert "line 2" in run.stderr
