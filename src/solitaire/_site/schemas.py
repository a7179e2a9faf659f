"""The score API as OpenAPI describes it. The engine, not this schema, checks a record."""

from typing import Any

from pydantic import BaseModel, Field

from solitaire._engine.deals import LAST_DEAL
from solitaire._engine.families import FAMILIES
from solitaire._engine.modes import GAMES, MODES
from solitaire._engine.records import MAX_SECONDS, RECORD_FORMAT

_CARDS_HOME = "The cards home in the game of `{}`. Only where they come before the score."


class Best(BaseModel):
    best: int | None = Field(description="The best score ever; null if there is none.")
    today: int | None = Field(description="The best score on `day`; null if there is none.")
    best_cards_home: int | None = Field(None, description=_CARDS_HOME.format("best"))
    today_cards_home: int | None = Field(None, description=_CARDS_HOME.format("today"))


class Verified(Best):
    score: int = Field(description="The record's score, by replay.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause.")


_GAME = {"type": "string", "enum": [rules.name for rules in GAMES]}
# What names a game's variant, such as "draw".
_OPTIONS = {
    mode.family.option: {"type": "integer", "enum": list(mode.family.variants)}
    for mode in MODES
    if mode.family.option
}
_DAY = {
    "name": "day",
    "in": "query",
    "description": "The player's calendar date. The default is the server's.",
    "schema": {"type": "string", "format": "date"},
}
_RECORD = {
    "type": "object",
    "required": ["format", "game", "deal"],
    "oneOf": [
        {
            "properties": {"game": {"enum": [rules.name for rules in family.games]}},
            "required": ["game", family.option] if family.option else ["game"],
        }
        for family in FAMILIES
    ],
    "properties": {
        "format": {"type": "integer", "enum": [RECORD_FORMAT]},
        "game": _GAME,
        **_OPTIONS,
        "deal": {"type": "integer", "minimum": 1, "maximum": LAST_DEAL},
        "deck": {"type": "string", "description": "If given, it must be the deal's."},
        "moves": {"type": "string", "examples": ["draw draw"]},
        "seconds": {"type": "number", "minimum": 0, "maximum": MAX_SECONDS},
    },
}

POST_SCORE = {
    "parameters": [_DAY],
    "requestBody": {"required": True, "content": {"application/json": {"schema": _RECORD}}},
}
GET_BEST = {
    "parameters": [
        {"name": "game", "in": "query", "required": True, "schema": _GAME},
        *({"name": name, "in": "query", "schema": schema} for name, schema in _OPTIONS.items()),
        _DAY,
    ]
}
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Only 408 and 429 are worth a retry."},
    503: {"model": Refusal, "description": "The database cannot be used just now."},
}
