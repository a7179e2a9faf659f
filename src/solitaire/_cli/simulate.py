import statistics
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from solitaire._cli.options import DEFAULT_DRAW, DEFAULT_GAME, Draw, GameName, Jobs, Json, Player
from solitaire._cli.output import print_json
from solitaire._coach.simple import simple_game
from solitaire._engine.deals import checked_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.rules import checked_draw, rules_named
from solitaire._inputs import read_games
from solitaire._library import DEFAULT_PLAYER, checked_player
from solitaire._solver.batch import all_cores, map_in_order, process_pool


def simulate(
    source: Annotated[
        str | None, typer.Argument(metavar="[INPUT]", help="A deal number, a file or -.")
    ] = None,
    deals: Annotated[int | None, typer.Option(min=1, help="Play this many numbered deals.")] = None,
    first: Annotated[int, typer.Option(help="The first of those deals.")] = 1,
    player: Player = DEFAULT_PLAYER,
    game: GameName = DEFAULT_GAME,
    draw: Draw = DEFAULT_DRAW,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play whole games by following a player's hints."""
    checked_player(player)
    games = _games(source, deals, first, game, draw)
    scores = []
    with process_pool(jobs or all_cores()) as pool:
        for record in map_in_order(_play, games, pool, batch_size=20):
            scores.append(record["score"])
            if as_json:
                print_json(record)
    if not as_json:
        print(f"{len(scores):,} games, mean score {statistics.fmean(scores):+.2f}")


def _games(
    source: str | None, deals: int | None, first: int, game: str, draw: int
) -> Iterator[Game]:
    if source is not None and deals is None:
        return read_games(source, game, draw)
    if source is not None or deals is None:
        raise UnreadableError("give either INPUT or --deals")
    rules, draw = rules_named(game), checked_draw(draw)
    numbers = range(checked_deal(first), checked_deal(first + deals - 1) + 1)
    return (Game(rules, draw, deal=number) for number in numbers)


def _play(game: Game) -> dict[str, Any]:
    played = simple_game(game)
    return played.record() | {"score": played.score}
