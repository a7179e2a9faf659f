"""The solver's results in words: one deal with its moves, or a summary of many."""

import math
import sys
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from solitaire._cli.output import print_cards, wrapped_moves
from solitaire._coach.solver import Solution
from solitaire._engine.family import Move
from solitaire._engine.modes import Mode
from solitaire._engine.rules import Rules, credits_for
from solitaire._inputs import count_entries
from solitaire._text.numbers import signed

_Z_95 = 1.96
_MOST_NAMED = 10


class Solved(NamedTuple):
    deal: int | None
    mode: Mode
    moves_played: int
    goal: str
    solution: Solution
    standard: tuple[str, ...] = ()  # Its moves in the players' notation, if that was asked for.

    @property
    def decided(self) -> bool:
        if self.goal == "win":
            return self.solution.winnable is not None
        return self.solution.cards == self.solution.at_most


def print_one(solved: Solved) -> None:
    deal = "" if solved.deal is None else f"Deal {solved.deal}. "
    played = f", after move {solved.moves_played}" if solved.moves_played else ""
    print(f"{deal}{solved.mode.title}{played}.")
    print(_verdict(solved))
    if solved.solution.moves and (solved.goal == "cards" or solved.solution.winnable):
        lines = _numbered(solved.mode, solved.solution.moves, solved.moves_played + 1)
        in_short = wrapped_moves(solved.standard)
        print_cards("\n" + "\n".join(in_short or lines))


def _verdict(solved: Solved) -> str:
    solution = solved.solution
    verdict = {True: "It can be won.", False: "It cannot be won.", None: "Undecided."}
    words = [verdict[solution.winnable]]
    if solved.goal == "cards" or (solution.winnable and solved.mode.rules.stake):
        kind = "possible" if solved.decided else "found"
        words.append(f"Best {kind}: {_worth(solved.mode.rules, solution.cards)}.")
        if not solved.decided:
            words.append(f"Upper bound: {_worth(solved.mode.rules, solution.at_most)}.")
    if not solved.decided:
        words.append("The time or the memory ran out; allow more with --seconds or --megabytes.")
    return " ".join(words)


def _worth(rules: Rules, cards: int) -> str:
    home = f"{cards} card{'' if cards == 1 else 's'} home"
    return f"{home}, {signed(credits_for(rules, cards))} {rules.unit}" if rules.stake else home


def _numbered(mode: Mode, moves: Iterable[Move], number: int) -> Iterator[str]:
    describe = mode.family.describe
    for move, repeats in groupby(moves):
        times = len(list(repeats))
        if times > 1:
            yield f"{f'{number}–{number + times - 1}':>9}. {describe(move)} {times} times"
        else:
            yield f"{number:>9}. {describe(move)}"
        number += times


@dataclass
class _Tally:
    """What is kept of one mode's results, however many there are."""

    goal: str
    verdicts: Counter[bool | None] = field(default_factory=Counter)
    cards: Counter[int] = field(default_factory=Counter)
    bounds: Counter[int] = field(default_factory=Counter)
    undecided: list[str] = field(default_factory=list)


def print_summary(results: Iterable[Solved]) -> None:
    """Sums up each mode; if the run is cut short, as far as it got."""
    tallies: dict[Mode, _Tally] = {}
    try:
        for number, solved in enumerate(results, 1):
            tally = tallies.setdefault(solved.mode, _Tally(solved.goal))
            tally.verdicts[solved.solution.winnable] += 1
            tally.cards[solved.solution.cards] += 1
            tally.bounds[solved.solution.at_most] += 1
            if not solved.decided:
                tally.undecided.append(f"deal {solved.deal}" if solved.deal else f"entry {number}")
    finally:
        for mode, tally in tallies.items():
            count = tally.cards.total()
            print(f"{mode.title}: {count:,} deal{'' if count == 1 else 's'}")
            for name, figure in _figures(mode.rules, tally):
                print(f"  {name:<19}{figure}")


def _figures(rules: Rules, tally: _Tally) -> Iterator[tuple[str, str]]:
    count, wins = tally.cards.total(), tally.verdicts[True]
    low, high = _wilson_interval(wins, count)
    yield "Can be won", f"{wins:,} ({wins / count:.2%}; 95% interval {low:.2%} to {high:.2%})"
    yield "Cannot be won", f"{tally.verdicts[False]:,}"
    if tally.goal == "cards":
        yield "Mean best cards", _mean(tally.cards)
        if rules.stake:
            yield f"Mean best {rules.unit}", _mean(_credits(rules, tally.cards), sign="+")
    if tally.undecided:
        named = ", ".join(tally.undecided[:_MOST_NAMED])
        more = ", …" if len(tally.undecided) > _MOST_NAMED else ""
        yield "Out of time", f"{len(tally.undecided):,}, counted at the best found ({named}{more})"
        yield "Upper bounds", _upper_bounds(rules, tally)


def _upper_bounds(rules: Rules, tally: _Tally) -> str:
    """The figures if every deal that ran out of time reached its proven bound."""
    count, wins = tally.bounds.total(), tally.verdicts[True] + tally.verdicts[None]
    text = f"{wins:,} can be won ({wins / count:.2%})"
    if tally.goal == "cards":
        text += f"; mean best cards {_mean(tally.bounds)}"
        if rules.stake:
            text += f", {rules.unit} {_mean(_credits(rules, tally.bounds), sign='+')}"
    return text


def _credits(rules: Rules, cards: Counter[int]) -> Counter[int]:
    return Counter({credits_for(rules, home): times for home, times in cards.items()})


def _wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    scale = trials + _Z_95**2
    return max(0, centre - spread) / scale, (centre + spread) / scale


def _mean(values: Counter[int], sign: str = "") -> str:
    count = values.total()
    mean = sum(value * times for value, times in values.items()) / count
    text = f"{mean:{sign}.2f}".replace("-", "−")
    if count < 2:
        return text
    variance = sum((value - mean) ** 2 * times for value, times in values.items()) / (count - 1)
    return f"{text} ± {_Z_95 * math.sqrt(variance / count):.2f}"


def with_progress(
    results: Iterable[Solved], source: str, mode: Mode, *, beside_output: bool = False
) -> Iterator[Solved]:
    """Shows a bar on a terminal, unless results are scrolling past on it anyway."""
    if not sys.stderr.isatty() or (beside_output and sys.stdout.isatty()):
        yield from results
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("Solving", total=None)
        # A file can be read twice, which gives the bar its length without holding up the work.
        threading.Thread(
            target=lambda: progress.update(bar, total=count_entries(source, mode)), daemon=True
        ).start()
        for solved in results:
            progress.advance(bar)
            yield solved
