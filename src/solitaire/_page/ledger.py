"""The books of all modes. Each is read afresh before a change, so two tabs lose nothing."""

from __future__ import annotations

import json
from dataclasses import dataclass

from solitaire._engine.deals import is_whole_number, read_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.klondike.rules import DRAWS
from solitaire._engine.modes import GAMES
from solitaire._engine.records import RECORD_FORMAT
from solitaire._engine.rules import Rules
from solitaire._page.book import RECENT_DEALS, Book, checked_book
from solitaire._page.shelf import Shelf

EXPORT_FORMAT = 1
MAX_IMPORT_BYTES = 2_000_000
_EXPORT_KIND = "solitaire statistics"


@dataclass(frozen=True)
class Mode:
    rules: Rules
    draw: int
    winnable: bool

    @property
    def name(self) -> str:
        return (self.rules.name + "-" + str(self.draw)) + ("-winnable" if self.winnable else "")


MODES = [Mode(rules, draw, only) for rules in GAMES for draw in DRAWS for only in (False, True)]


def mode_named(name: str) -> Mode:
    return next(mode for mode in MODES if mode.name == name)


def game_of(mode: Mode, deal: str, moves: str) -> Game:
    """The game that an entry of a book stands for."""
    record = {"format": RECORD_FORMAT, "game": mode.rules.name, "draw": mode.draw, "moves": moves}
    if deal.isdigit():
        record["deal"] = read_deal(deal)
    else:
        record["deck"] = deal
    return Game.from_record(record)


def deal_key(game: Game) -> str:
    return "".join(game.deck) if game.deal is None else str(game.deal)


class Ledger:
    def __init__(self, shelf: Shelf, origin: str) -> None:
        self._shelf, self._origin = shelf, origin

    def book(self, mode: Mode) -> Book:
        saved = self._shelf.load("statistics:" + mode.name, "list of results", Book.from_saved)
        return saved or Book(self._origin)

    def save(self, mode: Mode, book: Book) -> None:
        self._shelf.save("statistics:" + mode.name, json.dumps(book.to_saved()))

    def has_fixed(self, game: Game) -> bool:
        """Whether the deal has been counted or reviewed, so that more play on it is practice."""
        books = (self.book(Mode(game.rules, game.draw, winnable)) for winnable in (False, True))
        return self.was_reviewed(game) or any(book.entry_for(deal_key(game)) for book in books)

    def was_reviewed(self, game: Game) -> bool:
        return _mode_and_deal(game) in self._reviewed()

    def note_review(self, game: Game) -> None:
        if not self.was_reviewed(game):
            latest = (self._reviewed() + [_mode_and_deal(game)])[-RECENT_DEALS:]
            self._shelf.save("reviewed", json.dumps(latest))

    def reset(self, new_origin: str) -> None:
        self._origin = new_origin
        for mode in MODES:
            self._shelf.remove("statistics:" + mode.name)

    def exported(self) -> str:
        books = {mode.name: self.book(mode).to_saved() for mode in MODES}
        return json.dumps({"kind": _EXPORT_KIND, "format": EXPORT_FORMAT, "modes": books}) + "\n"

    def merge_in(self, text: str) -> int:
        """Adds an exported file, all of it or none. Returns how many deals were new."""
        saved = _read_export(text)
        merged, added = [], 0
        for mode in MODES:
            if mode.name in saved:
                book = self.book(mode)
                added -= book.totals(False).deals
                book.merge(checked_book(saved[mode.name]))
                added += book.totals(False).deals
                merged.append((mode, book))
        for mode, book in merged:
            self.save(mode, book)
        return added

    def _reviewed(self) -> list[str]:
        return self._shelf.load("reviewed", "list of reviewed deals", list) or []


def _mode_and_deal(game: Game) -> str:
    return f"{(game.rules.name + '-' + str(game.draw))}:{deal_key(game)}"


def _read_export(text: str) -> dict[str, object]:
    try:
        export = json.loads(text[text.index("{") :])
    except (ValueError, RuntimeError):
        raise UnreadableError("it is not a whole JSON file")
    version = export["format"] if is_whole_number(export.get("format")) else 0
    if export.get("kind") != _EXPORT_KIND:
        raise UnreadableError("it is not an export of this game's statistics")
    if version > EXPORT_FORMAT:
        raise UnreadableError("it is from a newer version of the game")
    if version != EXPORT_FORMAT or not isinstance(export.get("modes"), dict):
        raise UnreadableError('its "format" or its "modes" are damaged')
    modes: dict[str, object] = export["modes"]
    return modes
