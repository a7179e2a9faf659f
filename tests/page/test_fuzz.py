"""The page's own readers, fed damaged input: a sentence comes back, never an exception."""

import json
import random

import pytest

from tests.cases import DATA, fragment, record_named
from tests.micropython.interpreter import PAGE_DRIVER, in_micropython
from tests.page.device import Storage, Tab, actions_in
from tests.page.monkey import act_at_random

pytestmark = pytest.mark.slow

ODDITIES = [
    "",
    "-1",
    "1e999",
    "null",
    "true",
    "[]",
    "{}",
    '"',
    "&",
    "=",
    ",",
    ":",
    "é",
    "♥",
    "9" * 30,
    "%",
    "\\",
]
ODD_VALUES = [None, True, -1, 1.5, 10**30, "", "x:y", "²", "7" * 40, [], {}, [[]], {"a": 1}]
SAVES = json.loads((DATA / "stored" / "page-1.json").read_text("utf-8"))
EXPORT = (DATA / "stored" / "statistics-1.json").read_text("utf-8")


def damaged(text, chance):
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(ODDITIES) + text[at + chance.choice([0, 1, 2, 9, 10**6]) :]


def with_an_odd_value(value, chance):
    if not value or not isinstance(value, list | dict) or chance.random() < 0.08:
        return chance.choice(ODD_VALUES)
    keys = list(value)[-9:] if isinstance(value, dict) else range(len(value))[-9:]
    key = "vegas-3" if "vegas-3" in value else chance.choice(keys)
    value[key] = with_an_odd_value(value[key], chance)
    return value


def assert_micropython_survives(tab, stored=None):
    events = [json.dumps([tab.seed, stored or {}])] + [event for event, _ in tab.log]
    assert all("piles" in scene for scene in in_micropython(PAGE_DRIVER, events)[1:])


def test_damaged_links():
    chance, tab = random.Random(1), Tab()
    links = [fragment(record_named("win"), 20)[1:], "game=klondike&draw=1&deal=1234&moves=draw"]
    for _ in range(100):
        tab.do("new-game")
        before = tab.game
        tab.send("link", fragment=damaged(chance.choice(links), chance))
        assert (tab.game is before) == tab.text("notice").startswith("That link cannot be opened")
        tab.send("tick", 10_000)
    assert_micropython_survives(tab)


def test_damaged_saves():
    chance, inputs = random.Random(2), []
    for _ in range(20):
        key = chance.choice(sorted(SAVES))
        stored = SAVES | {key: damaged(SAVES[key], chance)}
        tab = Tab(storage=Storage(stored))
        tab.do("open:statistics:vegas-3", "open:history", "close")
        assert stored[key] in ("", *tab.storage.values())
        inputs += [json.dumps([tab.seed, stored])] + [event for event, _ in tab.log]
    assert len(in_micropython(PAGE_DRIVER, inputs)) == len(inputs)


def test_damaged_statistics_files():
    chance, tab = random.Random(3), Tab()
    for turn in range(24):
        export = json.loads(EXPORT)
        export["modes"] = with_an_odd_value(export["modes"], chance)
        text = json.dumps(export) if turn % 4 else damaged(EXPORT, chance)
        tab.do("reset")
        said = tab.import_(text)
        assert said.startswith(("Imported", "That file was not imported"))
        tab.do("open:statistics:vegas-3", "open:history")
        tab.do(chance.choice(actions_in(tab.screen["dialog"])[:12]))
    assert_micropython_survives(tab)


def test_damaged_backups():
    chance, tab = random.Random(5), Tab(date="2027-03-02")
    for _ in range(40):
        backup = json.loads((DATA / "stored" / "backup-2.json").read_text("utf-8"))
        part = chance.choice(["calendar", "puzzles", "bests", "settings", "deals", "modes"])
        backup[part] = with_an_odd_value(backup[part], chance)
        text = json.dumps(backup)
        tab.do("reset")
        said = tab.import_(text)
        assert said.startswith(("Imported", "That file was not imported"))
        tab.do("calendar", "puzzle", "open:statistics:vegas-3", "open:history")
        tab.do(chance.choice(actions_in(tab.screen["dialog"])), "open-share", "next-deal")
    assert_micropython_survives(tab)


def test_at_random_the_screen_is_always_what_a_reload_would_show():
    chance, tab = random.Random(4), Tab()
    for step in range(1500):
        act_at_random(tab, chance)
        if step % 50 == 0 and not tab.state.review.line:
            reopened = tab.reloaded()
            assert (reopened.game.moves, reopened.game.position) == (
                tab.game.moves,
                tab.game.position,
            )
            faces = [
                [
                    [card[3] for card in one.piles[name]["cards"]]
                    for name in one.state.board.shape.piles
                ]
                for one in (tab, reopened)
            ]
            assert faces[0] == faces[1]
