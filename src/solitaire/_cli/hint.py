from dataclasses import asdict
from typing import Annotated

import typer

from solitaire import _library
from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Json, Player, Suits
from solitaire._cli.output import print_cards, print_json
from solitaire._coach.hints import Hint
from solitaire._coach.wording import value_text
from solitaire._engine.families import family_of
from solitaire._engine.rules import Rules
from solitaire._inputs import TypedBoard, read_entries


def hint(
    source: Input,
    player: Player = _library.DEFAULT_PLAYER,
    options: Annotated[
        bool, typer.Option("--options", help="List the moves worth weighing, as --json does.")
    ] = False,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Suggest the next move, from the cards seen so far."""
    for entry in read_entries(source, game, draw, suits):
        if isinstance(entry, TypedBoard):
            advice = _library.board_hint(entry, player, options or as_json)
        else:
            advice = _library.hint(entry, player=player, options=options or as_json)
        if as_json:
            print_json(asdict(advice))
        else:
            print_cards("\n".join(_for_people(entry.position.rules, advice)))


def _for_people(rules: Rules, advice: Hint) -> list[str]:
    if not advice.move:
        return [advice.reason]
    lines = [f"{advice.move} ({family_of(rules).describe(advice.move)}). {advice.reason}"]
    unit = "credits expected" if rules.goal == "cards" else "to win"
    return lines + [f"  {o.move}  {value_text(rules, o.value):>4} {unit}" for o in advice.options]
