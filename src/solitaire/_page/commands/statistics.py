"""Exporting, importing and resetting the statistics."""

from __future__ import annotations

from solitaire._engine.errors import SolitaireError
from solitaire._page.commands.dialogs import open_dialog
from solitaire._page.play.state import State
from solitaire._page.saved.statistics_file import MAX_BYTES, exported, import_into
from solitaire._text import tr, trn


def export(state: State) -> None:
    if state.statistics.is_unreadable():
        raise SolitaireError(tr("the browser's storage cannot be read just now"))
    name = f"solitaire-statistics-{state.window.date}.json"
    state.effects.add("download", {"name": name, "text": exported(state.statistics)})


def import_file(state: State, size: int, text: str) -> None:
    try:
        if size > MAX_BYTES:
            raise SolitaireError(tr("it is larger than {most} MB", most=MAX_BYTES // 10**6))
        added = import_into(state.statistics, text)
        note = trn("Imported {count} new deal.", "Imported {count} new deals.", added)
    except SolitaireError as error:
        note = tr("That file was not imported: {fault}.", fault=str(error))
    state.dialog.show_note(note)


def reset(state: State) -> None:
    state.statistics.reset(str(state.shuffler.draw_number()))
    state.calendar.reset()
    state.deals.forget_others()
    open_dialog(state, "statistics")
    state.dialog.show_note(tr("The statistics have been reset."))
