"""Links: a record in the fragment of an address, as in #game=vegas&draw=3&deal=1234."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import read_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import DEFAULT_MODE, checked_mode, rules_named
from solitaire._engine.records import RECORD_FORMAT
from solitaire._text import tr

if TYPE_CHECKING:
    from typing import Any

MAX_LINK_CHARACTERS = 100_000


def link_to(game: Game) -> str:
    """The fragment that opens this deal afresh."""
    which = "deck=" + "".join(game.deck) if game.deal is None else f"deal={game.deal}"
    mode = mode_of(game)
    return f"#game={mode.rules.name}&{mode.family.option}={mode.variant}&{which}"


def read_link(fragment: str) -> Game:
    """`fragment` has had its percent escapes decoded by the browser."""
    if len(fragment) > MAX_LINK_CHARACTERS:
        raise UnreadableError(tr("it is longer than {most} characters", most=MAX_LINK_CHARACTERS))
    fields = {}
    for pair in fragment.lstrip("#").replace("+", " ").split("&"):
        name, _, value = pair.partition("=")
        fields[name.lower()] = value
    if "deal" not in fields and "deck" not in fields:
        raise UnreadableError(tr("it names no deal"))
    usual = checked_mode(rules_named(fields.get("game", DEFAULT_MODE.rules.name)))
    family = usual.family
    variant = fields.get(family.option, str(usual.variant))
    record: dict[str, Any] = {
        "format": RECORD_FORMAT,
        "game": usual.rules.name,
        family.option: int(variant) if variant in map(str, family.variants) else variant,
        "deal": read_deal(fields["deal"]) if "deal" in fields else None,
        "deck": fields.get("deck"),
        "moves": fields.get("moves"),
    }
    return Game.from_record(record)
