"""Checks that every daily can be won and rewards care, and shows how players fare by weekday.

python -m tools.daily.check [--every N]
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import estimate
from solitaire import Game
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.fair import fair_game
from solitaire._engine.challenges import Challenge
from solitaire._engine.daily import chosen_days, daily_deal
from solitaire._engine.daily_table import CHOICES
from solitaire._engine.dates import date_of, weekday
from solitaire._engine.game import mode_of, new_game
from solitaire._engine.links import challenge_link
from solitaire._engine.modes import Mode, mode_with_key
from solitaire._engine.rules import credits_for
from tools.daily import winnable
from tools.daily.choosing import ALL_HOME, LEAST_LEAD_IN_CARDS, has_ramp, proof
from tools.daily.playouts import CAREFUL, CARELESS, Playouts

ByWeekday = dict[int, list[float]]

_GAMES_TO_SETTLE = 2000  # For a small lead, which 100 games may hide or feign.


def dailies(mode: Mode) -> Iterator[tuple[int, Game]]:
    return ((day, new_game(mode, daily_deal(mode, date_of(day)))) for day in chosen_days(mode))


def replays_to_a_win(game: Game) -> bool:
    found = proof(game) if has_ramp(mode_of(game)) else winnable.proof(game)
    return Game.from_record(game.record() | {"moves": " ".join(found.moves)}).won


def fresh_games(playouts: Playouts, game: Game, games: int = 100) -> tuple[list[int], list[int]]:
    """Cards home with care and without, from seeds that took no part in choosing the deal."""
    careful = playouts.cards_home(game, CAREFUL, games, seed=99)
    return careful, playouts.cards_home(game, CARELESS, games, seed=98)


def result(mode: Mode, cards_home: int) -> int:
    """Credits in Vegas, and in Klondike 100 for a win."""
    if mode.rules.goal == "cards":
        return credits_for(mode.rules, cards_home)
    return 100 * (cards_home == ALL_HOME)


def check_care(mode: Mode, playouts: Playouts) -> None:
    rows: dict[str, ByWeekday] = {"careful": defaultdict(list), "careless": defaultdict(list)}
    leads = []
    for day, game in dailies(mode):
        careful, careless = fresh_games(playouts, game)
        if fmean(careful) - fmean(careless) < LEAST_LEAD_IN_CARDS:
            careful, careless = fresh_games(playouts, game, _GAMES_TO_SETTLE)
        leads.append(fmean(careful) - fmean(careless))
        if leads[-1] <= 0:
            sys.exit(f"care does not pay in {mode.key} on {date_of(day)}")
        for row, games in zip(rows.values(), (careful, careless), strict=True):
            row[weekday(day)].append(fmean(result(mode, cards) for cards in games))
    print(f"{mode.title}: care pays in all {len(leads):,}, by {min(leads):.1f} cards or more.")
    for name, row in rows.items():
        _print_row(name, row)


def show_fair_player(mode: Mode, every: int, call: Caller) -> None:
    row: ByWeekday = defaultdict(list)
    lengths = []
    for day, game in dailies(mode):
        if (day - weekday(day)) // 7 % every == 0:
            played = run_task(fair_game(game), call)
            played.seconds = 600
            lengths.append(len(challenge_link(Challenge(played, False, "Alexandra"), date_of(day))))
            row[weekday(day)].append(result(mode, played.cards_home))
    _print_row("fair", row)
    print(f"Its games as challenges: median {median(lengths):.0f} characters, most {max(lengths)}.")


def _print_row(name: str, results: ByWeekday) -> None:
    cells = (estimate(results[day]) for day in range(7))
    print(" | ".join([name, *cells]), flush=True)


def check_wins(modes: Sequence[Mode]) -> None:
    for mode in modes:
        for day, game in dailies(mode):
            if not replays_to_a_win(game):
                sys.exit(f"no win was found for {mode.key} on {date_of(day)}")
        print(f"{mode.title}: all {len(chosen_days(mode)):,} replay to a win.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.daily.check", description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="the fair player plays one week in N")
    every = parser.parse_args().every
    modes = [mode_with_key(key) for key in CHOICES]
    check_wins(modes)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        playouts, call = Playouts(Path(folder)), native_core(Path(folder), ZIG)
        for mode in modes:
            if has_ramp(mode):
                check_care(mode, playouts)
                show_fair_player(mode, every, call)


if __name__ == "__main__":
    main()
