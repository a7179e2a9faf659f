"""What the buttons in the dialogs do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import read_deal
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game
from solitaire._engine.links import link_to
from solitaire._page import dealing, study
from solitaire._page.ledger import MAX_IMPORT_BYTES, game_of, mode_named
from solitaire._page.sitting import Sitting
from solitaire._page.speech import counted
from solitaire._page.table import Table

if TYPE_CHECKING:
    from collections.abc import Callable


def act(table: Table, words: list[str], typed: str) -> None:
    table.dialog_note = ""
    options = words[1:] + ([typed] if words[0] == "play-number" else [])
    try:
        _ACTIONS[words[0]](table, *options)
    except SolitaireError as error:
        _note(table, f"Sorry, {error}.")


def import_statistics(table: Table, size: int, text: str) -> None:
    try:
        if size > MAX_IMPORT_BYTES:
            raise SolitaireError(f"it is larger than {MAX_IMPORT_BYTES // 10**6} MB")
        _note(table, f"Imported {counted(table.dealer.ledger.merge_in(text), 'new deal')}.")
    except SolitaireError as error:
        _note(table, f"That file was not imported: {error}.")


def _note(table: Table, text: str) -> None:
    table.dialog_note = text
    table.say(text)


def _open(table: Table, *dialog: str) -> None:
    table.hand.put_back()
    table.dialog = list(dialog)


def _close(table: Table) -> None:
    table.dialog = []
    if not table.study:
        study.end_review(table)


def _change_setting(table: Table, name: str, value: str = "") -> None:
    table.settings.change(name, value)
    table.resize(table.layout.width, table.layout.height)
    dealing.stock_up(table)


def _play_number(table: Table, typed: str) -> None:
    game = Game(table.settings.rules, table.settings.draw, deal=read_deal(typed))
    dealing.play_chosen(table, Sitting(game))


def _play_again(table: Table, mode: str, deal: str) -> None:
    dealing.play_chosen(table, Sitting(game_of(mode_named(mode), deal, "")))


def _review_past_deal(table: Table, mode: str, deal: str) -> None:
    entry = table.dealer.ledger.book(mode_named(mode)).entry_for(deal)
    if entry:
        study.begin_review(table, game_of(mode_named(mode), deal, entry.moves))


def _copy_link(table: Table) -> None:
    _open(table, "link")
    table.effects["copy"] = table.address + link_to(table.game)


def _export_statistics(table: Table) -> None:
    name = f"solitaire-statistics-{table.dealer.date}.json"
    table.effects["download"] = {"name": name, "text": table.dealer.ledger.exported()}


def _reset_statistics(table: Table) -> None:
    table.dealer.ledger.reset(str(table.dealer.random_deal()))
    _open(table, "statistics")
    _note(table, "The statistics have been reset.")


_ACTIONS: dict[str, Callable[..., None]] = {
    "open": _open,
    "close": _close,
    "set": _change_setting,
    "deal-now": dealing.new_game,
    "daily": dealing.daily_deal,
    "restart": dealing.restart,
    "play-number": _play_number,
    "play-again": _play_again,
    "copy-link": _copy_link,
    "copied": lambda table: _note(table, "The link has been copied."),
    "export": _export_statistics,
    "reset": _reset_statistics,
    "review": study.review_this_deal,
    "review-previous": study.review_previous_deal,
    "review-past": _review_past_deal,
    "study": study.act,
}
