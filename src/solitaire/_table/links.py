"""Links: a record in the fragment of an address, as in #game=vegas&draw=3&deal=1234."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import read_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.records import RECORD_FORMAT
from solitaire._engine.rules import DEFAULT_DRAW, DEFAULT_RULES, DRAWS

if TYPE_CHECKING:
    from typing import Any

MAX_LINK_CHARACTERS = 100_000


def link_to(game: Game) -> str:
    """The fragment that opens this deal afresh."""
    which = "deck=" + "".join(game.deck) if game.deal is None else f"deal={game.deal}"
    return f"#game={game.rules.name}&draw={game.draw}&{which}"


def read_link(fragment: str) -> Game:
    """`fragment` has had its percent escapes decoded by the browser."""
    if len(fragment) > MAX_LINK_CHARACTERS:
        raise UnreadableError(f"it is longer than {MAX_LINK_CHARACTERS:,} characters")
    fields = {}
    for pair in fragment.lstrip("#").replace("+", " ").split("&"):
        name, _, value = pair.partition("=")
        fields[name.lower()] = value
    if "deal" not in fields and "deck" not in fields:
        raise UnreadableError("it names no deal")
    draw = fields.get("draw", str(DEFAULT_DRAW))
    record: dict[str, Any] = {
        "format": RECORD_FORMAT,
        "game": fields.get("game", DEFAULT_RULES.name),
        "draw": int(draw) if draw in map(str, DRAWS) else draw,
        "deal": read_deal(fields["deal"]) if "deal" in fields else None,
        "deck": fields.get("deck"),
        "moves": fields.get("moves"),
    }
    return Game.from_record(record)
