"""Exporting, importing and resetting what the player has built up."""

from __future__ import annotations

from solitaire._engine.errors import SolitaireError
from solitaire._page.commands import languages, moving, upgrading
from solitaire._page.play.backup import MAX_BYTES, Backup, backup_text
from solitaire._page.play.state import State
from solitaire._text import tr, trn


def export(state: State) -> None:
    if state.statistics.is_unreadable():
        raise SolitaireError(tr("the browser's storage cannot be read just now"))
    name = f"solitaire-backup-{state.window.date}.json"
    state.effects.add("download", {"name": name, "text": backup_text(state)})


def import_file(state: State, size: int, text: str) -> None:
    """All of it, or none."""
    try:
        if size > MAX_BYTES:
            # Translators: "It" is the file.
            raise SolitaireError(tr("it is larger than {most} MB", most=MAX_BYTES // 10**6))
        backup = Backup(text, state)
    except SolitaireError as error:
        state.dialog.show_note(tr("That file was not imported: {fault}.", fault=str(error)))
        return
    for category, results in backup.results:
        state.statistics.merge(category, results)
    state.statistics.merge_revealed(backup.reviewed)
    for name, month in backup.calendar.items():
        state.calendar.merge(name, month)
    upgrading.add_past_dailies(state)
    state.puzzles.merge(backup.puzzles)
    state.bests.merge(backup.bests)
    state.settings.merge(backup.settings)
    state.deals.merge_in(backup.attempts)
    moving.forget_position(state)
    languages.keep_up(state)
    state.dialog.show_note(
        trn("Imported {count} new deal.", "Imported {count} new deals.", backup.new_deals)
    )


def reset(state: State) -> None:
    state.statistics.reset(str(state.shuffler.draw_number()))
    state.calendar.reset()
    state.puzzles.reset()
    state.deals.forget_others()
    state.dialog.open("statistics")
    state.dialog.show_note(tr("The statistics have been reset."))
