"""Reads the fields of a record, the one format for links, files, scores and reviews."""

from collections.abc import Mapping
from dataclasses import dataclass

from solitaire._engine.deals import as_whole_number, checked_deal, is_whole_number, read_deal
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.families import family_of
from solitaire._engine.modes import Mode, rules_named
from solitaire._text import tr

RECORD_FORMAT = 1
MAX_MOVES = 10_000
MAX_SECONDS = 10**9
_LONGEST_MOVES_TEXT = 12 * MAX_MOVES


@dataclass(frozen=True)
class RecordFields:
    mode: Mode
    deal: int | None
    deck: str | None
    moves: list[str]
    seconds: int | None


def read_record(record: object) -> RecordFields:
    if not isinstance(record, dict):
        raise UnreadableError(f"a record is a JSON object, not {quoted(record)}")
    record = with_plain_keys(record)
    _require(record, "format", "game")
    version = as_whole_number(record["format"])
    if not is_whole_number(version) or version != RECORD_FORMAT:
        raise UnreadableError(
            tr(
                "this version reads records of format {known}, not {given}",
                known=RECORD_FORMAT,
                given=quoted(version),
            )
        )
    mode = _read_mode(record)
    deal, deck = as_whole_number(record.get("deal")), record.get("deck")
    if deal is None and deck is None:
        # Translators: A record is a written game. Its quoted keys stay English.
        raise UnreadableError(tr('the record has neither a "deal" nor a "deck"'))
    if deck is not None and not isinstance(deck, str):
        raise UnreadableError(
            tr('"deck" must be a string of cards, not {given}', given=quoted(deck))
        )
    if isinstance(deal, str):
        deal = read_deal(deal)
    return RecordFields(
        mode,
        None if deal is None else checked_deal(deal),
        deck,
        _read_moves(record.get("moves")),
        _read_seconds(as_whole_number(record.get("seconds"))),
    )


def with_plain_keys(fields: Mapping[str, object]) -> dict[str, object]:
    """Keys may be in either case, and have spaces around them."""
    plain: dict[str, object] = {}
    for key, value in fields.items():
        name = str(key).strip().lower()
        if name in plain:
            raise UnreadableError(f"the record has two values for {quoted(name)}")
        plain[name] = value
    return plain


def _require(record: dict[str, object], *keys: str) -> None:
    for key in keys:
        if key not in record:
            raise UnreadableError(tr('the record has no "{key}"', key=key))


def _read_mode(record: dict[str, object]) -> Mode:
    rules = rules_named(record["game"])
    family = family_of(rules)
    if family.option:
        _require(record, family.option)
    return Mode(rules, family.checked_variant(as_whole_number(record.get(family.option))))


def _read_moves(text: object) -> list[str]:
    if text is None:
        return []
    if not isinstance(text, str):
        raise UnreadableError(f'"moves" must be a string such as "AD-F draw", not {quoted(text)}')
    if len(text) <= _LONGEST_MOVES_TEXT:
        moves = text.replace(",", " ").split()
        if len(moves) <= MAX_MOVES:
            return moves
    # Translators: {most} is 10,000.
    raise UnreadableError(tr("a record holds at most {most} moves", most=MAX_MOVES))


def _read_seconds(seconds: object) -> int | None:
    if seconds is None:
        return None
    if isinstance(seconds, (int, float)) and type(seconds) is not bool:  # noqa: SIM102
        if 0 <= seconds <= MAX_SECONDS:
            return int(seconds)
    raise UnreadableError(
        tr(
            '"seconds" must be a number from 0 to {most}, not {given}',
            most=MAX_SECONDS,
            given=quoted(seconds),
        )
    )
