"""What the solver is measured against: lonelybot."""

import re
import resource
import subprocess
from pathlib import Path
from typing import NamedTuple

import psutil

from solitaire import Game
from solitaire._engine.cards import RANK
from solitaire._engine.klondike.family import KLONDIKE_FAMILY


class Outcome(NamedTuple):
    seconds: float
    winnable: bool | None
    decided: bool


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def lonelybot(lonecli: Path, game: Game, cap: float) -> Outcome:
    """Charges it the lesser of its process's CPU time and the search time that it reports."""
    command = [str(lonecli), "solve", "exact", str(_exact_seed(game)), str(game.draw)]
    before = children_cpu()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        output = _output_within(process, cap)
    if output is None:
        return Outcome(cap, None, False)
    reported = re.search(r"Run in ([\d.]+) ms", output)
    verdict = re.search(r"^(Solvable|Impossible)", output, re.MULTILINE)
    if not reported or not verdict:
        raise RuntimeError(f"{lonecli} gave no verdict:\n{output}")
    seconds = min(children_cpu() - before, float(reported[1]) / 1000)
    return Outcome(seconds, verdict[1] == "Solvable", True)


def _output_within(process: subprocess.Popen[str], cap: float) -> str | None:
    watched = psutil.Process(process.pid)
    while True:
        try:
            return process.communicate(timeout=0.05)[0]
        except subprocess.TimeoutExpired:
            if sum(watched.cpu_times()[:2]) >= cap:
                process.kill()
                return None


def _exact_seed(game: Game) -> int:
    """lonelybot names a deal by the swaps that shuffle its sorted deck into it, as one number."""
    position = KLONDIKE_FAMILY.own(game.position)
    columns = zip(position.face_down, position.face_up, strict=True)
    cards = [card for hidden, run in columns for card in hidden + run] + list(position.stock)
    deck = [4 * (RANK[card] - 1) + "HDCS".index(card[1]) for card in cards]
    seed = 0
    while len(deck) > 1:
        place = deck.index(len(deck) - 1)
        seed = seed * len(deck) + place
        deck[place] = deck[-1]
        deck.pop()
    return seed
