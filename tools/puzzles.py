"""Writes each family's `puzzle_set.py`, the puzzles for a player who has none of their own yet.

    python -m tools.puzzles

They are early, clear mistakes of a careless player, each with a concrete reason. Those already in
a set stay for as long as they hold, since players' answers to them are stored.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from benchmarks.freecell import careless_games
from benchmarks.native import ZIG, Caller, native_core
from benchmarks.players import spoilt_game
from builder import PACKAGE
from solitaire._coach.driver import run_task
from solitaire._coach.families import coach_for
from solitaire._coach.freecell.coach import FREECELL_COACH
from solitaire._coach.freecell.puzzle_set import PUZZLES as FREECELL_PUZZLES
from solitaire._coach.freecell.search import can_be_won
from solitaire._coach.judging import Fork, move_of
from solitaire._coach.options import reason_for, stands_alone
from solitaire._coach.puzzles import read_puzzles
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.play import after
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.modes import MODES, Mode
from solitaire._engine.records import read_record
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._page.families import page_for

DEALS = range(1001, 1201)
TARGETS = {
    FREECELL_FAMILY: PACKAGE / "_coach" / "freecell" / "puzzle_set.py",
    KLONDIKE_FAMILY: PACKAGE / "_coach" / "klondike" / "puzzle_set.py",
    SPIDER_FAMILY: PACKAGE / "_coach" / "spider" / "puzzle_set.py",
}
WANTED = 11  # Different kinds and answers, in each mode.
MOST_ALIKE = 2  # Of one kind, or with one answer.
LEAST_COST = 5
LATEST_MOVE = 60
CARELESSNESS = 0.3
FREECELL_WANTED, LEAST_CHOICES = 10, 5

HEADER = '''\
"""Written by `tools.puzzles`; `read_puzzles` says what a line holds."""

# ruff: noqa: E501
PUZZLES = """\\
'''


def kind_of_puzzle(call: Caller, game: Game, played: str, better: str) -> str | None:
    """That of the mistake, if `better` is clearly best at the game's end and a reason says why."""
    leg = run_task(coach_for(game.rules).study(game).legs(game.moves), call)[-1]
    weighing, position, made = leg.weighing, leg.played.end, leg.played.moves
    best = run_task(weighing.hinted(position, made), call)
    if move_of(best, len(made)) != better or not run_task(stands_alone(leg, len(made), best), call):
        return None
    tried = run_task(weighing.tried(position, made, played), call)
    kind = reason_for(leg, Fork(len(made), best, tried, 0, 0))[0]
    return None if kind == "odds" else kind


def candidates(call: Caller, mode: Mode) -> Iterator[tuple[Game, str, str]]:
    """The position, the tempting move and the better one."""
    for deal in DEALS:
        moves = spoilt_game(new_game(mode, deal), CARELESSNESS, call).moves[:LATEST_MOVE]
        game = new_game(mode, deal)
        for leg in run_task(coach_for(mode.rules).study(game).legs(moves), call)[:-1]:
            for fall in run_task(leg.judged(), call).falls:
                played, better = move_of(leg.played, fall.made), move_of(fall.better, fall.made)
                if fall.is_clear and fall.high - fall.low >= LEAST_COST and played and better:
                    before = " ".join(moves[: leg.first + fall.made])
                    yield Game.from_record(game.record() | {"moves": before}), played, better


def only_moves(call: Caller) -> list[str]:
    """FreeCell's: early positions of careless games, where one of many choices keeps the win.
    They rest on proofs, so the old ones always hold."""
    lines, coach = FREECELL_PUZZLES.splitlines(keepends=True), FREECELL_COACH
    old = read_puzzles(FREECELL_PUZZLES)
    kinds, deals = Counter(one.kind for one in old), {one.record["deal"] for one in old}
    for game in (game for game in careless_games(2) if game.deal not in deals):
        if len(lines) >= FREECELL_WANTED:
            break
        legs = run_task(coach.study(game).legs(game.moves), call)
        for loss in run_task(coach.account(legs), call).decisions:
            position = legs[0].positions[loss.at - 1]
            choices = coach.evaluator.choices(position)
            wins = [one for one in choices if run_task(can_be_won(after(position, one)), call)]
            is_plain = wins == [loss.better] and len(choices) >= LEAST_CHOICES
            if loss.clear and is_plain and kinds[loss.kind] < FREECELL_WANTED // 2:
                kinds[loss.kind] += 1
                moves = " ".join([*game.moves[: loss.at], wins[0]])
                lines.append(f"freecell {loss.kind} {game.deal} {moves}\n")
    return lines


def puzzles_of(call: Caller, mode: Mode) -> list[str]:
    old = [
        (Game.from_record(one.record), one.played or "", one.better)
        for one in read_puzzles(page_for(mode).aids.puzzles())
        if read_record(one.record).mode == mode
    ]
    lines: dict[int | None, str] = {}
    counts: Counter[str] = Counter()
    for number, (game, played, better) in enumerate(chain(old, candidates(call, mode))):
        is_new = number >= len(old)
        if is_new and len(counts) >= WANTED:
            break
        if game.deal in lines or (is_new and counts[better] >= MOST_ALIKE):
            continue
        kind = kind_of_puzzle(call, game, played, better)
        if kind and not (is_new and counts[kind] >= MOST_ALIKE):
            counts.update((kind, better))
            lines[game.deal] = (
                f"{mode.key} {kind} {game.deal} {' '.join([*game.moves, played, better])}\n"
            )
            print(lines[game.deal], end="", flush=True)
    return list(lines.values())


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
        for family, target in TARGETS.items():
            modes = [mode for mode in MODES if mode.family is family]
            if family is FREECELL_FAMILY:
                lines = only_moves(call)
            else:
                lines = [line for mode in modes for line in puzzles_of(call, mode)]
            target.write_text(HEADER + "".join(lines) + '"""\n', "utf-8")


if __name__ == "__main__":
    main()
