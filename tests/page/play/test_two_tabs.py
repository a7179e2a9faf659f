"""Two tabs on one storage, at random, with reloads, a jumping clock and a storage that fails.

TWO_TAB_STEPS=1000000 runs it for longer.
"""

import functools
import json
import os
import random

import pytest

from solitaire import KLONDIKE, VEGAS, Game
from solitaire._coach.simple import simple_game
from solitaire._page.saved.entries import deal_id
from solitaire._page.view.scene import Scene
from tests.cases import fragment
from tests.page.device import Storage, Tab

STEPS, STEPS_A_RUN = int(os.environ.get("TWO_TAB_STEPS", 2000)), 500
DISCARDS_WHILE_FAILING = 153  # A seed whose discard is carried out ahead of its list's changes.
WON_IN_VEGAS, WON_IN_KLONDIKE = (13, 26, 32, 46, 72, 89, 94, 106), (13, 26, 31, 32, 34, 46, 67, 69)
DEAL, STATISTICS = "solitaire:deal:", "solitaire:statistics:"


@functools.cache
def games():
    """Whole games of deals that links name."""
    won = [(VEGAS, deal) for deal in WON_IN_VEGAS] + [(KLONDIKE, deal) for deal in WON_IN_KLONDIKE]
    played = [simple_game(Game(rules, 3, deal=deal)) for rules, deal in [*won, (VEGAS, 7)]]
    return {deal_id(game): game for game in played}


@functools.cache
def links():
    return [fragment(game.record(), moves) for game in games().values() for moves in [0] * 9 + [2]]


class WatchedStorage(Storage):
    """Fails at random, and checks every write that gets through against what it replaces."""

    def __init__(self, chance):
        super().__init__()
        self.chance, self.failure_rate = chance, 0
        self.undone = {}  # For each attempt, the games from which the player took a move back.
        self.wins = {}

    def read(self, key):
        return None if self.chance.random() < self.failure_rate else super().read(key)

    def write(self, key, text):
        if self.chance.random() < self.failure_rate:
            return False
        old, new = (json.loads(one)["data"] if one else None for one in (self.get(key), text))
        if key.startswith(DEAL):
            self.check_deal(key.removeprefix(DEAL), old, new)
        elif key.startswith(STATISTICS):
            self.check_results(key, new)
        return super().write(key, text)

    def kept(self):
        rows = self.data("deals")["rows"] if "solitaire:deals" in self else []
        return [name for name, kind, *_ in rows if kind == "unfinished"]

    def check_deal(self, name, old, new):
        if new is None:
            assert name not in self.kept()[:11], "one of the last ten was thrown away"
            return
        if old:
            undone = self.undone.get(name, set())
            lost = not new["moves"].startswith(old["moves"]) and old["moves"] not in undone
            assert not lost, "moves that were saved have been overwritten"

    def check_results(self, key, results):
        entries = {row[8]: row[4:7] for row in results["recent"]}
        assert len(entries) == len(results["recent"]), "a deal counts twice"
        wins = self.wins.setdefault(key, {})
        assert {cards: entries.get(cards) for cards in wins} == wins, "a banked win has changed"
        wins.update({cards: result for cards, result in entries.items() if result[1]})


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    """Scenes would be half of the work, and are no part of what is tested here."""
    monkeypatch.setattr(Scene, "changes", lambda *arguments: {"piles": []})


def tap_out(tab, move):
    piles = tab.state.board.family.piles
    if move != "draw":
        source = piles.source(tab.game.position, move)
        tab.send("press", pile=source.pile, index=source.index)
    tab.send("press", pile="stock" if move == "draw" else piles.target(move))


def play_on(tab, chance):
    """Along the simple player's game where there is one, so that some deals are won."""
    whole, played = games().get(deal_id(tab.game)), tab.game.moves
    if whole and whole.moves[: len(played)] == played:
        moves = whole.moves[len(played) :][: chance.choice([1, 1, 3, 400])]
    else:
        moves = tab.game.legal_moves[:1]
    if not moves or tab.game.won or tab.state.dialog.name:
        return
    if len(moves) > 3:  # All but the last at once, which is quicker than by taps.
        tab.send("storage")
        if tab.game.moves != played:
            return
        tab.state.hand.put_back()
        for move in moves[:-1]:
            tab.attempt.play([move])
        tab.send("tick", 0)
        moves = moves[-1:]
    for move in moves:
        if move in tab.game.legal_moves and not tab.game.won:
            tap_out(tab, move)


def take_a_step(tabs, chance):
    index, roll = chance.randrange(2), chance.random()
    tab, storage = tabs[index], tabs[index].storage
    link = chance.choice(links())
    tab.log.clear()
    if roll < 0.4:
        play_on(tab, chance)
    elif roll < 0.52:
        tab.send("link", fragment=link[1:])
    elif roll < 0.6:
        tab.do("new-game")
    elif roll < 0.66:
        tab.do(chance.choice(["daily"] + ["resume:" + name for name in storage.kept()]))
    elif roll < 0.72:
        storage.undone.setdefault(tab.attempt.id, set()).add(" ".join(tab.game.moves))
        tab.do(chance.choice(["undo", "undo", "redo", "take-back"]))
    elif roll < 0.73:
        tab.do(*chance.choice([["restart"], ["review", "close"]]))
    elif roll < 0.81:
        tabs[index] = chance.choice([tab.reloaded, tab.another_tab])(chance.choice(["", link]))
    elif roll < 0.84:
        tab.epoch += chance.choice([-1, 1]) * chance.choice([3_600_000, 366 * 86_400_000])
        tab.date = chance.choice(["2026-12-24", "2026-12-25", "2026-12-26"])
    elif roll < 0.88:
        storage.failure_rate = chance.choice([0, 0, 0, 0.1, 0.5, 1])
    elif roll < 0.94:
        tab.send("visibility", in_view=chance.random() < 0.7)
    else:
        tab.send(chance.choice(["tick", "storage"]), 5000)


@pytest.mark.parametrize("seed", sorted({*range(STEPS // STEPS_A_RUN), DISCARDS_WHILE_FAILING}))
@pytest.mark.slow
def test_no_saved_move_is_lost_each_deal_counts_once_and_no_win_changes(seed):
    chance = random.Random(seed)
    storage = WatchedStorage(chance)
    tabs = [Tab(storage=storage, seed=f"{seed} {name}") for name in "ab"]
    for _ in range(STEPS_A_RUN):
        take_a_step(tabs, chance)

    storage.failure_rate = 0
    for tab in tabs:
        tab.send("tick")
    assert any(storage.wins.values()) or seed >= 4, "the usual runs must include wins"
    saved = {
        key.removeprefix(DEAL): json.loads(text)["data"]
        for key, text in storage.items()
        if key.startswith(DEAL)
    }
    last_ten = [name for name in storage.kept()[:11] if name in saved]
    for name in last_ten:
        visitor = Tab(storage=Storage(storage))
        visitor.do("resume:" + name)
        assert " ".join(visitor.game.moves) == saved[name]["moves"]
        if saved[name]["touched"] and not saved[name]["fixed"]:
            category, game = visitor.attempt.category, visitor.game
            visitor.do("new-game")
            entries = visitor.state.statistics.results(category).recent
            is_fixed_elsewhere = visitor.state.statistics.is_revealed(game)
            assert sum(entry.cards in name for entry in entries) == 1 or is_fixed_elsewhere
