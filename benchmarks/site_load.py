"""Fifty players post whole games to the real server, on loopback: python -m benchmarks.site_load

Each keeps within the allowance that every player has, so the flood guard runs as it does for users.
"""

import http.client
import itertools
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from benchmarks.site_server import Client, Server, serving
from solitaire import KLONDIKE, VEGAS, Game, Rules
from solitaire._coach.simple import simple_game
from solitaire._engine.modes import Mode

CLIENTS = 50
GAMES_EACH = 80
ROUNDS = 5
MODES = [(rules, draw) for rules in (VEGAS, KLONDIKE) for draw in (1, 3)]


@dataclass(frozen=True)
class Played:
    body: bytes
    board: str
    score: int
    moves: int


@dataclass
class Player:
    client: Client
    games: list[Played]
    acknowledged: list[Played] = field(default_factory=list)

    def post_all(self, on_answer: Callable[[], None]) -> None:
        for game in self.games:
            if (score := self.client.post(game.body)) != game.score:
                raise AssertionError(f"the server scored {score} for a game of {game.score}")
            self.acknowledged.append(game)
            on_answer()

    def has_lost(self, rules: Rules, draw: int) -> bool:
        scores = [
            game.score for game in self.acknowledged if game.board == Mode(rules, draw).leaderboard
        ]
        kept = self.client.best(rules.name, draw)
        return bool(scores) and (kept is None or kept < max(scores))


@dataclass(frozen=True)
class Crash:
    acknowledged: int
    planned: int
    lost: int


def whole_games(count: int) -> list[Played]:
    """Deals 1 to `count`, in the four modes by turns, played to the end by the simple hint."""
    games = []
    for deal, (rules, draw) in zip(range(1, count + 1), itertools.cycle(MODES)):
        game = simple_game(Game(rules, draw, deal=deal))
        body = json.dumps(game.record()).encode()
        games.append(Played(body, Mode(rules, draw).leaderboard, game.score, len(game.moves)))
    return games


def new_players(server: Server, games: list[Played], each: int) -> list[Player]:
    chance = random.Random(52)
    players = [Player(Client(server.port), chance.sample(games, each)) for _ in range(CLIENTS)]
    for player in players:
        player.client.best(VEGAS.name, 3)  # Takes a cookie, as the host page does.
    return players


def crash(games: list[Played], each: int, data: Path) -> Crash:
    """Kills the server halfway. Scores rise, so that as many posts as possible are new bests."""
    with serving(data) as server:
        players = new_players(server, games, each)
        answers = itertools.count(1)

        def kill_halfway() -> None:
            if next(answers) == CLIENTS * each // 2:
                server.kill()

        def play(player: Player) -> None:
            player.games.sort(key=lambda game: game.score)
            with suppress(OSError, http.client.HTTPException):
                player.post_all(kill_halfway)
            player.client.hang_up()

        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(play, players))
    with serving(data, server.port):
        lost = sum(player.has_lost(*mode) for player in players for mode in MODES)
        for player in players:
            player.client.hang_up()
    return Crash(sum(len(player.acknowledged) for player in players), CLIENTS * each, lost)


def race(games: list[Played], data: Path) -> tuple[float, float, float, float]:
    """Games a second: served and bare by the clock, then served and bare by CPU time."""
    with serving(data) as server:
        players = new_players(server, games, GAMES_EACH)
        process = psutil.Process(server.process.pid)
        with ThreadPoolExecutor(CLIENTS) as pool:
            clock, cpu = _timed(
                lambda: list(pool.map(lambda player: player.post_all(lambda: None), players)),
                lambda: sum(process.cpu_times()[:2]),
            )
    records = [json.loads(game.body) for player in players for game in player.games]
    bare_clock, bare_cpu = _timed(
        lambda: [Game.from_record(record).score for record in records], time.process_time
    )
    count = len(records)
    return count / clock, count / bare_clock, count / cpu, count / bare_cpu


def _timed(work: Callable[[], object], cpu_time: Callable[[], float]) -> tuple[float, float]:
    clock, cpu = time.perf_counter(), cpu_time()
    work()
    return time.perf_counter() - clock, cpu_time() - cpu


def _report(measure: str, pairs: list[tuple[float, ...]]) -> None:
    served, bare = map(statistics.median, zip(*pairs, strict=True))
    ratios = [pair[0] / pair[1] for pair in pairs]
    print(
        f"Games a second, {measure}: {served:,.0f} served, {bare:,.0f} bare replay; "
        f"ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def main() -> None:
    games = whole_games(400)
    moves = statistics.fmean(game.moves for game in games)
    print(f"{CLIENTS} clients, {GAMES_EACH} games each, {moves:.0f} moves a game, {ROUNDS} rounds")
    with tempfile.TemporaryDirectory() as folder:
        rounds = [race(games, Path(folder, str(number))) for number in range(ROUNDS)]
        _report("by the clock", [rates[:2] for rates in rounds])
        _report("by CPU time", [rates[2:] for rates in rounds])
        result = crash(games, GAMES_EACH, Path(folder, "crash"))
    print(
        f"Killed with {result.acknowledged:,} of {result.planned:,} scores acknowledged: "
        f"{result.lost} best scores lost"
    )
    sys.exit(bool(result.lost))


if __name__ == "__main__":
    main()
