"""Checks that hints stop only where an exhaustive search of the seen cards gains nothing.

    python -m benchmarks.hint_stops [--hint-deals N] [--fast-deals N] [--simple-deals N]
                                    [--keep FOLDER]

Each player is followed through numbered deals in every mode. Wherever it stops without a win, the
brute-force search of the tests, which shares no code with any player, tries every legal move.
Where that is over a million positions, the exact solver is asked in Vegas, and then a search
under looser rules. FOLDER is that of `benchmarks.skill`, whose games are used.
"""

import argparse
import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.loose_rules import gains_nothing
from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import MODES, Kept
from builder import ROOT
from solitaire import KLONDIKE, VEGAS, Position, solve
from solitaire._coach.driver import ask
from solitaire._coach.klondike.wire import position_words
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.position import stock_is_seen

MOST_POSITIONS = 1 << 20


def stops_too_soon(call: Caller, position: Position) -> bool | None:
    """In Klondike, a hidden card to uncover counts too. None if there is too much to search."""
    if not stock_is_seen(position):
        return True
    # Whatever could lie on a card of these ranks is home, or is an ace: none need come down.
    left_at_home = max(2, min(position.foundations) + 1)
    request = [MOST_POSITIONS, left_at_home, 0, *position_words(position)]
    if not (reply := ask(call, "brute_force", request)):
        is_hopeless = position.rules is VEGAS and is_hopeless_in_some_deal(position)
        return False if is_hopeless or gains_nothing(position) else None
    cards, uncovers = reply
    overlooked = position.rules is KLONDIKE and uncovers == 1
    return cards > position.cards_home or overlooked


def is_hopeless_in_some_deal(position: Position) -> bool:
    """A sure gain is there however the hidden cards lie, so one way without a gain rules it out."""
    chance = random.Random(0)
    for _ in range(200):
        hidden = [card for pile in position.face_down for card in pile]
        chance.shuffle(hidden)
        piles = tuple(tuple(hidden.pop() for _ in pile) for pile in position.face_down)
        if solve(replace(position, face_down=piles)).at_most == position.cards_home:
            return True
    return False


def check(call: Caller, study: Kept, player: str, deals: int) -> bool:
    passed = True
    for mode in MODES if deals else []:
        ends = study.games(mode, player, deals)
        verdicts = {
            end.deal: stops_too_soon(call, KLONDIKE_FAMILY.own(end.position))
            for end in ends
            if not end.won
        }
        early = [deal for deal, verdict in verdicts.items() if verdict]
        unproven = [deal for deal, verdict in verdicts.items() if verdict is None]
        print(
            f"{player}, {mode.title}: {deals:,} deals, {len(verdicts):,} stops; "
            f"too soon: {early or 'none'}; too large to search: {unproven or 'none'}",
            flush=True,
        )
        passed = passed and not early and not unproven
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hint_stops", description=__doc__)
    parser.add_argument("--hint-deals", type=int, default=500)
    parser.add_argument("--fast-deals", type=int, default=5000)
    parser.add_argument("--simple-deals", type=int, default=1000)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), [*ZIG, str(ROOT / "tests" / "native" / "brute_force.c")])
        study = Kept(call, options.keep or Path(folder))
        sizes = {
            "simple": options.simple_deals,
            "fast": options.fast_deals,
            "coach": options.hint_deals,
        }
        passed = [check(call, study, player, deals) for player, deals in sizes.items()]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
