"""How the commands print: JSON lines for programs, boards for people."""

import json
import re
import textwrap
from collections.abc import Mapping

import typer

from solitaire._engine.game import Game

_RED_CARD = re.compile(r"(10|[-2-9AJQK])[♦♥]")

WIDTH = 80


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result), flush=True)


def print_cards(text: str) -> None:
    """Prints text with its red cards in red, where the output is a terminal."""
    typer.echo(_RED_CARD.sub(lambda card: typer.style(card[0], fg="red"), text))


def print_board(game: Game) -> None:
    name = "" if game.deal is None else f"Deal {game.deal}. "
    print_cards(f"{name}{game}\n")


def wrapped_moves(moves: tuple[str, ...]) -> list[str]:
    return textwrap.wrap(" ".join(moves), WIDTH, break_on_hyphens=False)
