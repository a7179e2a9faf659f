"""Wins every deal of the daily table, and shows how the fair player fares by weekday.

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
from solitaire import SPIDER, Game
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.fair import fair_game
from solitaire._engine.challenges import Challenge
from solitaire._engine.daily import chosen_days, daily_deal
from solitaire._engine.daily_table import CHOICES
from solitaire._engine.dates import date_of, weekday
from solitaire._engine.game import new_game
from solitaire._engine.links import challenge_link
from solitaire._engine.modes import Mode, mode_with_key
from solitaire._engine.rules import credits_for
from tools.daily import spider
from tools.daily.choosing import ALL_HOME, GAMES, proof
from tools.daily.playouts import CARELESS, Playouts


def dailies(mode: Mode) -> Iterator[tuple[int, Game]]:
    return ((day, new_game(mode, daily_deal(mode, date_of(day)))) for day in chosen_days(mode))


def replays_to_a_win(game: Game) -> bool:
    found = spider.proof(game) if game.rules is SPIDER else proof(game)
    return Game.from_record(game.record() | {"moves": " ".join(found.moves)}).won


def result(mode: Mode, cards_home: int) -> int:
    """Credits in Vegas, and in Klondike 100 for a win."""
    if mode.rules.goal == "cards":
        return credits_for(mode.rules, cards_home)
    return 100 * (cards_home == ALL_HOME)


def by_weekday(mode: Mode, every: int, call: Caller, playouts: Playouts) -> None:
    fair: dict[int, list[int]] = defaultdict(list)
    careless: dict[int, list[int]] = defaultdict(list)
    ahead, lengths = [], []
    for day, game in dailies(mode):
        if (day - weekday(day)) // 7 % every == 0:
            played = run_task(fair_game(game), call)
            cards, played.seconds = played.cards_home, 600
            lengths.append(len(challenge_link(Challenge(played, False, "Alexandra"), date_of(day))))
            # Not the games by which the deal was chosen.
            others = playouts.cards_home(game, CARELESS, GAMES // 3, seed=day)
            fair[weekday(day)].append(result(mode, cards))
            careless[weekday(day)].append(round(fmean(result(mode, home) for home in others)))
            ahead.append(cards > fmean(others))
    _print_row(f"{mode.title}, fair", fair)
    _print_row("careless", careless)
    print(f"The fair player brings more cards home in {fmean(ahead):.1%} of {len(ahead):,} deals.")
    print(f"Its games as challenges: median {median(lengths):.0f} characters, most {max(lengths)}.")


def _print_row(name: str, results: dict[int, list[int]]) -> None:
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
        call, playouts = native_core(Path(folder), ZIG), Playouts(Path(folder))
        for mode in modes:
            if mode.rules is not SPIDER:  # Its week has no ramp.
                by_weekday(mode, every, call, playouts)


if __name__ == "__main__":
    main()
