"""Two tabs on one storage, at random: links, dailies, challenges, imports, reloads and closing,
a jumping clock, a storage that fails, and a tab of an earlier release beside them.

TWO_TAB_STEPS=1000000 runs it for longer.
"""

import functools
import json
import os
import random

import pytest

from solitaire import KLONDIKE, SPIDER, VEGAS, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.challenges import Challenge
from solitaire._engine.links import challenge_link, link_to
from solitaire._page.saved.entries import deal_id
from solitaire._page.view.scene import Scene
from tests.page.commands.test_spider import record_named
from tests.page.device import Storage, Tab
from tests.page.releases import FIRST, SECOND, EarlierTab

STEPS, STEPS_A_RUN = int(os.environ.get("TWO_TAB_STEPS", 3000)), 500
WON_IN_VEGAS, WON_IN_KLONDIKE = (13, 26, 32, 46, 72, 89, 94, 106), (13, 26, 31, 32, 34, 46, 67, 69)
DATES = ("2027-03-01", "2027-03-02", "2027-03-03")
# Whether the storage fails, and the release of the third tab.
SURROUNDINGS = [
    (True, None),
    (False, None),
    (False, FIRST),
    (False, SECOND),
    (True, SECOND),
    (True, FIRST),
]
DEAL, STATISTICS = "solitaire:deal:", "solitaire:statistics:"


@functools.cache
def games():
    """Whole games of deals that links name."""
    won = [(VEGAS, deal) for deal in WON_IN_VEGAS] + [(KLONDIKE, deal) for deal in WON_IN_KLONDIKE]
    played = [simple_game(Game(rules, 3, deal=deal)) for rules, deal in [*won, (VEGAS, 7)]]
    played += [Game.from_record(record_named("win", 1)), Game(SPIDER, suits=2, deal=7)]
    return {deal_id(game): game for game in played}


@functools.cache
def links():
    """To each deal: plain, with moves, and as a challenge."""
    found = []
    for game in games().values():
        rival = Game.from_record(game.record() | {"moves": " ".join(game.moves[:5])})
        found += [link_to(game)] * 7 + [f"{link_to(game)}&moves={','.join(game.moves[:2])}"]
        found += [challenge_link(Challenge(rival, False, "Bob"))] * 2
    return found


class WatchedStorage(Storage):
    """Fails at random, and checks every write that gets through against what it replaces."""

    def __init__(self, chance, may_fail):
        super().__init__()
        self.chance, self.may_fail, self.failure_rate = chance, may_fail, 0
        self.undone = {}  # For each attempt, the games from which the player took a move back.
        self.wins, self.wins_elsewhere = {}, set()

    def read(self, key, *most):
        return None if self.chance.random() < self.failure_rate else super().read(key, *most)

    def write(self, key, text):
        if self.chance.random() < self.failure_rate:
            return False
        old, new = (json.loads(one)["data"] if one else None for one in (self.get(key), text))
        if key.startswith("solitaire:set-aside:"):
            assert new is None, "a whole value has been set aside"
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
        entries = {row[8]: row[4:6] for row in results["recent"]}
        assert len(entries) == len(results["recent"]), "a deal counts twice"
        wins = self.wins.setdefault(key, {})
        is_whole = not any(key.partition(":")[2] in copy for copy in self.keys_set_aside())
        for cards, (score, _) in wins.items() if is_whole else ():
            now = entries.get(cards, [0, False])  # Only another device's better win replaces one.
            assert now == [score, True] or (now[1] and (cards, now[0]) in self.wins_elsewhere)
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
    tab.send("press", pile="stock" if move == "draw" else piles.target(tab.game.position, move))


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
        tab.do("close")  # A challenge that finds its deal over opens the review.
    elif roll < 0.6:
        tab.do("new-game")
    elif roll < 0.66:
        tab.do(chance.choice(["daily"] + ["resume:" + name for name in storage.kept()]))
    elif roll < 0.72:
        storage.undone.setdefault(tab.attempt.id, set()).add(" ".join(tab.game.moves))
        tab.do(chance.choice(["undo", "undo", "redo", "take-back"]))
    elif roll < 0.73:
        tab.do(
            *chance.choice(
                [["restart"], ["review", "close"], ["open-share", "share", "end-review"]]
            )
        )
    elif roll < 0.81:
        if chance.random() < 0.8:
            tab.close()
        tabs[index] = chance.choice([tab.reloaded, tab.another_tab])(chance.choice(["", link]))
    elif roll < 0.84:
        tab.epoch += chance.choice([-1, 1]) * chance.choice([3_600_000, 366 * 86_400_000])
        tab.date = chance.choice(DATES)
    elif roll < 0.88:
        storage.failure_rate = chance.choice([0, 0, 0, 0.1, 0.5, 1]) * storage.may_fail
    elif roll < 0.94:
        tab.send("visibility", in_view=chance.random() < 0.7)
    else:
        tab.send(chance.choice(["tick", "storage"]), 5000, set_aside=storage.keys_set_aside())
    return tab


def bring_in_a_backup(tab, elsewhere, backups, chance):
    """From another device that plays the same deals, or one of this device's own from before."""
    for _ in range(2):
        elsewhere.send("link", fragment=chance.choice(links())[1:])
        elsewhere.do("close")
        play_on(elsewhere, chance)
    backups.append(elsewhere.export())
    rows = [row for mode in json.loads(backups[-1])["modes"].values() for row in mode["recent"]]
    tab.storage.wins_elsewhere |= {(row[8], row[4]) for row in rows if row[5]}
    if not tab.storage.failure_rate:
        tab.send("storage")
        backups.append(tab.export())
    assert tab.import_(chance.choice(backups[-4:])).startswith("Imported")
    tab.do("close")


def use_an_earlier_tab(old, chance):
    roll = chance.random()
    if roll < 0.5:
        old.draw()
    elif roll < 0.7:
        old.send("link", fragment=chance.choice(links())[1:].partition("&challenge")[0])
    else:
        old.do(*chance.choice([["new-game"], ["new-game"], ["open:statistics", "close"]]))


def check_status(tab):
    """Against the stored statistics, read without the page's help."""
    attempt = tab.attempt
    name, cards = f"statistics:{attempt.category.name}", attempt.id.split(":")[1]
    results = tab.storage.data(name) if "solitaire:" + name in tab.storage else {"recent": []}
    rows = [row for row in results["recent"] if row[8] == cards]
    if attempt.status == "playing":
        assert all(row[1] != results["origin"] and not row[5] for row in rows), "it counts already"
    if attempt.status == "won" or (attempt.game.won and not attempt.practice):
        assert [row[5] for row in rows] == [True], "a win does not count"


@pytest.mark.parametrize("seed", range(STEPS // STEPS_A_RUN))
@pytest.mark.slow
def test_no_saved_move_is_lost_each_deal_counts_once_and_no_win_changes(seed):
    chance = random.Random(seed)
    may_fail, release = SURROUNDINGS[seed % len(SURROUNDINGS)]
    storage, backups = WatchedStorage(chance, may_fail), []
    old = release and EarlierTab(release, storage, date=DATES[0])
    tabs = [Tab(storage=storage, seed=f"{seed} {name}", date=DATES[0]) for name in "ab"]
    elsewhere = Tab(seed="elsewhere", date=DATES[0])
    for _ in range(STEPS_A_RUN):
        tab, roll = take_a_step(tabs, chance), chance.random()
        if roll < 0.02:
            bring_in_a_backup(tab, elsewhere, backups, chance)
        elif roll < 0.2 and old:
            use_an_earlier_tab(old, chance)
        if not may_fail and not old:
            tab.send("storage", 0)
            check_status(tab)

    storage.failure_rate = 0
    for tab in tabs * 2:
        tab.send("storage", set_aside=storage.keys_set_aside())
    assert storage.keys_set_aside() == []
    for key in storage.wins:
        storage.check_results(key, storage.data(key.partition(":")[2]))
    assert any(storage.wins.values()) or seed >= 6, "the usual runs must include wins"
    Tab(storage=storage)  # Takes over the game that version 1.0 has saved.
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
            is_fixed_elsewhere = visitor.state.statistics.is_fixed(game)
            assert sum(entry.cards in name for entry in entries) == 1 or is_fixed_elsewhere
