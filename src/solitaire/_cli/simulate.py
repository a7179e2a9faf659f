from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Jobs, Json, Player, Suits
from solitaire._cli.output import print_json
from solitaire._coach.hints import checked_effort
from solitaire._engine.deals import checked_deal, read_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game, new_game
from solitaire._engine.modes import Mode
from solitaire._engine.records import read_record
from solitaire._inputs import mode_of_options, read_games
from solitaire._library import DEFAULT_PLAYER, checked_player
from solitaire._native.batch import workers

if TYPE_CHECKING:
    from rich.progress import Progress

    from solitaire._native.study import Tally

_BAR_WIDTH = 40


def simulate(
    source: Annotated[
        str | None, typer.Argument(metavar="INPUT", help="A deal number, a file or -.")
    ] = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Play this many numbered deals.")
    ] = None,
    first: Annotated[str, typer.Option(metavar="NUMBER", help="The first of those deals.")] = "1",
    player: Player = DEFAULT_PLAYER,
    effort: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Guesses at the unseen cards for a move. Default: the Hint's."
        ),
    ] = None,
    skill: Annotated[
        bool, typer.Option("--skill", help="Split each result into skill and luck.")
    ] = False,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play whole games by following a player's hints."""
    from solitaire._native.study import Tally, play_all

    checked_player(player)
    if effort is not None:
        checked_effort(effort)
    games = _games(source, deals, first, game, draw, suits)
    tallies: dict[Mode, Tally] = defaultdict(Tally)
    with workers(jobs, scheduler) as executor, _progress(as_json) as progress:
        all_played = play_all(games, player, effort, executor, skill)
        for played in progress.track(all_played, total=deals):
            tallies[read_record(played.record).mode].add(played)
            if as_json:
                split = played.split
                more = {"skill": split[0], "luck": split[1]} if split else {}
                print_json(played.record | {"score": played.score} | more)
    if not as_json:
        reports = (_report(mode, tally) for mode, tally in tallies.items())
        print("\n\n".join(reports))


def _games(
    source: str | None,
    deals: int | None,
    first: str,
    game: str | None,
    draw: int | None,
    suits: int | None,
) -> Iterator[Game]:
    if source is not None and deals is None:
        return read_games(source, game, draw, suits)
    if source is not None or deals is None:
        raise UnreadableError("give either INPUT or --deals")
    mode = mode_of_options(game, draw, suits)
    start = read_deal(first)
    numbers = range(start, checked_deal(start + deals - 1, mode.family.last_deal) + 1)
    return (new_game(mode, number) for number in numbers)


def _progress(as_json: bool) -> Progress:
    """A bar on a terminal's stderr, unless records are scrolling past on the same screen."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal or (as_json and Console().file.isatty()),
    )


def _report(mode: Mode, tally: Tally) -> str:
    from solitaire._native.study import mean_and_error

    rules = mode.rules

    def estimate(counts: Counter[int], form: str, unit: str, scale: int = 1) -> str:
        mean, error = mean_and_error(counts)
        spread = "" if error is None else f" ± {error / scale:.1f}"
        return f"{mean / scale:{form}}{spread}{unit}"

    def share(games: int) -> str:
        return estimate(Counter({100: games, 0: tally.games - games}), ".1f", "%")

    lines = [
        f"{mode.title}: {tally.games:,} game{'s' * (tally.games != 1)}",
        f"Mean score  {estimate(tally.scores, '+.1f', ' ' + rules.unit)}",
        f"Won         {share(tally.wins)}",
    ]
    if rules.stake:
        lines.append(f"In profit   {share(tally.in_profit)}")
    if tally.skills:
        form, unit = ("+.1f", " " + rules.unit) if rules.goal == "cards" else (".1f", "%")
        lines.append(f"Mean skill  {estimate(tally.skills, form, unit, 100)}")
        lines.append(f"Mean luck   {estimate(tally.lucks, '+.1f', unit, 100)}")
    return "\n".join([*lines, "", "Cards home", *_histogram(mode.family.bands, tally)])


def _histogram(bands: Sequence[tuple[int, int]], tally: Tally) -> Iterator[str]:
    counts = [sum(tally.cards_home[n] for n in range(low, high + 1)) for low, high in bands]
    for (low, high), games in zip(bands, counts, strict=True):
        band = str(low) if low == high else f"{low}-{high}"
        bar = "█" * round(_BAR_WIDTH * games / max(counts))
        yield f"{band:>10}  {games / tally.games:6.1%}  {bar}".rstrip()
