"""MicroPython differs from CPython in silent ways, so the same cases are run on both."""

import json
import random

import pytest

from builder import catalogues
from builder.micropython import library
from solitaire._text.catalogues import Catalogues, install, installed
from tests.cases import DATA, GAMES, MODES, PERFT, PINNED, fragment, random_game, record_named
from tests.micropython.interpreter import PAGE_DRIVER, in_micropython
from tests.page.commands import test_spider
from tests.page.commands.test_reviewing import graded_game
from tests.page.device import Tab
from tests.page.monkey import act_at_random

pytestmark = pytest.mark.slow

ENGINE = """
import json
from solitaire._engine.game import Game

def step(text):
    record = json.loads(text)
    game = Game.from_record(record)
    state = {name: getattr(game, name) for name in ("score", "cards_home", "won", "can_finish")}
    state["legal"] = sorted(game.legal_moves)
    return json.dumps([state, " ".join(game.deck)])
"""
# Counts in slices, since garbage is collected only between calls.
PERFT_IN_SLICES = """
import json
from solitaire._engine.game import Game
from solitaire._engine.klondike.play import after, legal_moves

stack, counts = [], []

def step(text):
    if text:
        record = json.loads(text)
        stack.append((Game.from_record(record).position, int(record["depth"]), len(counts)))
        counts.append(0)
    for _ in range(100):
        if stack:
            position, depth, row = stack.pop()
            moves = legal_moves(position)
            if depth == 1:
                counts[row] += len(moves)
            else:
                stack.extend([(after(position, move), depth - 1, row) for move in moves])
    return json.dumps(None if stack else counts)
"""


@pytest.fixture(autouse=True, scope="module")
def with_the_pages_languages():
    """Settings lists them."""
    before = installed()
    install(Catalogues(catalogues.names(), catalogues.compiled().__getitem__))
    yield
    install(before)


def test_every_module_compiles_and_imports():
    names = [path.split(".")[0].replace("/__init__", "").replace("/", ".") for path in library()]
    driver = "def step(name):\n __import__(name)\n return 'true'"
    assert in_micropython(driver, names) == [True] * len(names)


def test_the_reference_games_hold():
    results = in_micropython(ENGINE, [json.dumps(case["record"]) for case in GAMES])
    assert [state for state, _ in results] == [case["expect"] for case in GAMES]


def test_the_counts_of_move_sequences_hold():
    rows = [row | {"format": 1, "draw": int(row["draw"]), "moves": row["opening"]} for row in PERFT]
    counts = in_micropython(PERFT_IN_SLICES, [*map(json.dumps, rows), *[""] * 1000])[-1]
    assert counts == [int(row["lines"]) for row in rows]


def test_deal_numbers_mean_the_same_decks():
    records = [{"format": 1, "game": "vegas", "draw": 3, "deal": int(n)} for n in PINNED["decks"]]
    results = in_micropython(ENGINE, list(map(json.dumps, records)))
    assert [deck for _, deck in results] == list(PINNED["decks"].values())


def assert_same_scenes(tab):
    opening = json.dumps([tab.seed, {}])
    scenes = in_micropython(PAGE_DRIVER, [opening] + [event for event, _ in tab.log])[1:]
    for (event, expected), scene in zip(tab.log, scenes, strict=True):
        for either in (expected, scene):
            if "download" in either:  # Its keys come in no particular order.
                either["download"] = json.loads(either["download"]["text"])
        assert scene == expected, event


@pytest.mark.parametrize("mode", MODES[1:3], ids=str)
def test_random_play_gives_the_same_scenes(mode):
    chance = random.Random(str(mode))
    tab = Tab(fragment(random_game(*mode, 1, 0).record()))
    for step in range(450):
        act_at_random(tab, chance)
        if step % 150 == 0:
            tab.work()
    assert_same_scenes(tab)


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_win_and_every_dialog_give_the_same_scenes(mode):
    record = record_named("win", *mode)
    tab = Tab(fragment(record, 0))
    tab.do("switch:memory-aid")
    tab.play(record["moves"])
    dialogs = (
        "menu",
        "number",
        "link",
        "settings",
        "help",
        "keys",
        "statistics",
        "reset",
        "history",
    )
    tab.do(*(f"open:{name}" for name in dialogs), "export", "review")
    tab.work()
    tab.do("show-game:best", "line-forward", "play-on", "hint")
    tab.send("no_worker")
    assert_same_scenes(tab)


def test_the_coach_the_calendar_a_challenge_and_a_backup_give_the_same_scenes():
    game, found = graded_game()
    tab = Tab(fragment(game.record(), 0))
    tab.do("hint")
    tab.work()
    tab.do("hint")
    tab.work()
    tab.play(game.moves)
    tab.do("can-i-win", "find-out")
    tab.work()
    tab.do("close", "open-share")
    tab.work()
    link = tab.do("share", typed="Zoë ♥")["share"].partition("#")[2]
    tab.do("moment:0", "show-answer", "watch:better", *["next-moment"] * len(found.moments))
    tab.do("unfold", "practise", "show-answer", "puzzle", "show-answer")
    tab.send("link", fragment=link)
    tab.work()
    tab.do("daily")
    tab.play("draw")
    tab.do("new-game")
    tab.send("tick", 2000)
    tab.work()
    backup = (DATA / "stored" / "backup-2.json").read_text("utf-8")
    tab.import_(backup)
    tab.do("calendar", "open:puzzles", "open:statistics:vegas-3", "open:history", "export")
    assert_same_scenes(tab)


def test_spider_gives_the_same_scenes():
    record = test_spider.record_named("win", 2)
    tab = Tab(test_spider.link(record, 0), size=(333, 420))
    tab.play(record["moves"].split())
    tab.do("undo", "open:help", "open:statistics", "close", "hint")
    tab.send("no_worker")
    assert_same_scenes(tab)
