"""Reviews many games by good and bad players: can the review be believed?

    python -m benchmarks.review [MODE ...] [--deals N] [--hinted N] [--keep FOLDER]

It prints each player's mean accuracy and luck, and the outlook beside the real results of Hint's
games. It fails if any review contradicts itself, or changes when its unseen cards are shuffled.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from benchmarks.clashes import clashes
from benchmarks.native import ZIG, Caller, native_core
from benchmarks.players import played_by
from benchmarks.skill import FIRST_DEAL, estimate, kept
from solitaire import Game
from solitaire._coach.account import account_of
from solitaire._coach.driver import run_task
from solitaire._coach.evaluator import as_points
from solitaire._coach.families import coach_for
from solitaire._coach.wording import CARDS
from solitaire._engine.game import mode_of, new_game
from solitaire._engine.modes import MODES, Mode, mode_with_key
from solitaire._page.families import page_for

PLAYERS = ("coach", "spoilt-1-in-10", "spoilt-3-in-10", "simple")
SHUFFLED_ONE_IN = 5
BANDS = {"cards": (-52, -25, 0, 25, 75, 150, 209), "win": (0, 10, 30, 50, 70, 90, 101)}


def with_unseen_shuffled(game: Game, seed: int) -> Game:
    """The same moves, on a deck that differs only in the cards that they never showed."""
    mode, position, deck = mode_of(game), game.position, list(game.deck)
    dealt = mode.family.dealt(game.rules, mode.variant, [str(place) for place in range(len(deck))])
    columns = zip(dealt.face_down, position.face_down, strict=True)
    places = [int(place) for pile, left in columns for place in pile[: len(left)]]
    places += range(len(deck) - page_for(mode).aids.unseen(position) + len(places), len(deck))
    for place, source in zip(places, random.Random(seed).sample(places, len(places)), strict=True):
        deck[place] = game.deck[source]
    return Game.from_record(game.record() | {"deal": None, "deck": " ".join(deck)})


def reviewed(call: Caller, game: Game, is_shuffled: bool) -> dict[str, Any]:
    coach = coach_for(game.rules)
    review, par = run_task(coach.review(game, coach.review_rounds[:1]), call)
    faults = clashes(game, review, par.cards_home)
    if is_shuffled:
        twin = with_unseen_shuffled(game, 1)
        account = run_task(
            account_of(run_task(coach.study(twin).legs(twin.moves), call), True), call
        )
        if any(getattr(review, name) != value for name, value in vars(account).items()):
            faults.append("it changes with the unseen cards")
    told = {
        name: getattr(review, name) for name in ("accuracy", "luck", "skill", "cards", "summary")
    }
    return told | {"faults": faults, "moments": [one.verdict for one in review.moments]}


def forecasts(call: Caller, mode: Mode, deal: int) -> list[int]:
    """The outlook before each new card of one of Hint's games, and last its result."""
    game = new_game(mode, deal)
    study = coach_for(mode.rules).study(game)
    legs = run_task(study.legs(run_task(study.par(), call).moves), call)
    batches = study.evaluator.rough_batches
    return [run_task(leg.weighing.value(leg.played, batches), call) for leg in legs]


def report_players(call: Caller, folder: Path, mode: Mode, deals: int) -> int:
    faults = 0
    for player in PLAYERS:

        def review(index: int, player: str = player) -> object:
            game = played_by(player, new_game(mode, FIRST_DEAL + index), call)
            return reviewed(call, game, index % SHUFFLED_ONE_IN == 0)

        rows = kept(folder / f"{mode.key}-{player}-reviews.jsonl", deals, review)
        accuracies = [row["accuracy"] for row in rows if row["accuracy"] is not None]
        lucks = [as_points(mode.rules, row["luck"]) for row in rows if row["luck"] is not None]
        luck = estimate(lucks) if lucks else ""
        words = Counter(row["cards"] for row in rows)
        greats = sum("great" in row["moments"] for row in rows)
        print(
            f"| {mode.title} | {player} | {estimate(accuracies)[1:]} | {luck} "
            f"| {' '.join(str(words[word]) for word in CARDS)} | {greats} |",
            flush=True,
        )
        for index, row in enumerate(rows):
            for fault in row["faults"]:
                faults += 1
                print(f"  deal {FIRST_DEAL + index}: {fault}")
    return faults


def report_calibration(mode: Mode, games: Sequence[list[int]]) -> None:
    """Forecasts in one game share its result, so the errors are taken game by game."""
    cells = []
    for low, high in pairwise(BANDS[mode.rules.goal]):
        bands = [([one for one in game[:-1] if low <= one < high], game[-1]) for game in games]
        count = sum(len(band) for band, _ in bands)
        if sum(bool(band) for band, _ in bands) < 20:
            cells.append("")
            continue
        said = sum(sum(band) for band, _ in bands) / count
        came = sum(len(band) * result for band, result in bands) / count
        misses = [len(band) * (result - came + said) - sum(band) for band, result in bands]
        error = sum(miss * miss for miss in misses) ** 0.5 / count
        cells.append(f"{said:.0f} → {came:.0f} ± {error:.0f}")
    print(f"| {mode.title} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_with_key, default=MODES, metavar="MODE")
    parser.add_argument("--deals", type=int, default=50, help="to review, for each player")
    parser.add_argument("--hinted", type=int, default=400, help="games for the calibration")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="so as to stop and go on")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as built:
        call, folder = native_core(Path(built), ZIG), options.keep or Path(built)
        folder.mkdir(parents=True, exist_ok=True)
        modes = options.modes if options.deals else ()
        if modes:
            print("| Mode | Player | Accuracy | Luck | Cards, cruel to very kind | Great moves |")
        faults = sum(report_players(call, folder, mode, options.deals) for mode in modes)
        for mode in options.modes if options.hinted else ():

            def forecast(index: int, mode: Mode = mode) -> object:
                return forecasts(call, mode, FIRST_DEAL + index)

            report_calibration(
                mode, kept(folder / f"{mode.key}-outlook.jsonl", options.hinted, forecast)
            )
    sys.exit(f"{faults} faults" if faults else 0)


if __name__ == "__main__":
    main()
