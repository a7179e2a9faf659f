"""Exporting, importing and resetting what the player has built up."""

from collections.abc import Generator
from typing import Any

from solitaire._engine.errors import SolitaireError
from solitaire._engine.modes import Mode
from solitaire._page.commands import languages, moving, upgrading
from solitaire._page.play import backup
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.play.transfer import Steps
from solitaire._page.saved.imported_results import checked_results
from solitaire._page.saved.results import Results
from solitaire._page.saved.statistics import CATEGORIES, Category, categories_in
from solitaire._text import tr, trn

_CHARACTERS_A_STEP = 50_000


def export(state: State) -> None:
    if state.statistics.is_unreadable():
        raise SolitaireError(tr("the browser's storage cannot be read just now"))
    state.notices.end_tip()  # It may have offered this.
    state.transfer.begin(_exporting(state))


def _exporting(state: State) -> Steps:
    texts, length, part = [], 0, 0
    for done, text in backup.backup_texts(state):
        texts.append(text)
        length += len(text)
        if length > _CHARACTERS_A_STEP:
            state.effects.add("download", {"part": part, "text": "".join(texts)})
            texts, length, part = [], 0, part + 1
            yield done, None
    name = f"solitaire-backup-{state.window.date}.json"
    state.effects.add("download", {"part": part, "text": "".join(texts), "name": name})
    if state.storage.leaves_any_alone:
        _tell(state, tr("The file lacks the saves that this version cannot open."))


def import_file(state: State, size: int, head: Any, pieces: int) -> None:
    state.transfer.begin(_importing(state, size, head, pieces))


def _importing(state: State, size: int, head: Any, pieces: int) -> Steps:
    """All of it or none, so the file is read twice: to check it, and then to merge it."""
    attempts: list[Attempt] = []
    bests: dict[str, int] = {}
    cards_home: dict[str, int] = {}
    try:
        if size > backup.MAX_BYTES:
            # Translators: "It" is the file.
            raise SolitaireError(tr("it is larger than {most} MB", most=backup.MAX_BYTES // 10**6))
        version, deals = backup.results_version_in(head), []
        for at in range(pieces):
            piece = yield 0.4 * at / pieces, at
            backup.check_shapes(piece)
            _results_in(piece, version)
            deals += piece.get("deals", [])
            bests.update(piece.get("bests", {}))
            cards_home.update(piece.get("bests_cards_home", {}))
        for _ in backup.replay(deals, attempts):
            yield 0.4 + 0.2 * len(attempts) / len(deals), None
    except SolitaireError as error:
        _tell(state, tr("That file was not imported: {fault}.", fault=str(error)))
        return
    state.bests.merge(bests, cards_home)
    added, merged = 0, []
    for at in range(pieces):
        done = 0.6 + 0.4 * at / pieces
        piece = yield done, at
        _merge_small_parts(state, piece)
        for category, results in _results_in(piece, version):
            added += yield from _merge_results(state, category, results, done)
            merged.append((category, results))
    for category, results in merged:  # After the file's calendar, which may have them already.
        upgrading.add_past_dailies(state, category, results)
    yield from _merge_deals(state, attempts)
    _tell(state, trn("Imported {count} new deal.", "Imported {count} new deals.", added))


def _results_in(piece: Any, version: int) -> list[tuple[Category, Results]]:
    modes = piece.get("modes", {})
    named = [category for category in CATEGORIES if category.name in modes]
    return [(one, checked_results(one, modes[one.name], version)) for one in named]


def _merge_small_parts(state: State, piece: Any) -> None:
    for name, month in piece.get("calendar", {}).items():
        state.calendar.merge(name, month)
    if piece.get("reviewed"):
        state.statistics.merge_fixed(piece["reviewed"])
    if piece.get("puzzles"):
        state.puzzles.merge(piece["puzzles"], state.window.moment)
    if piece.get("settings"):
        state.deals.merge_settings(piece["settings"])
        languages.keep_up(state)


def _merge_results(
    state: State, category: Category, results: Results, done: float
) -> Generator[tuple[float, None], Any, int]:
    """Gives the number of deals that are new. Each count of a long history is a step."""
    if not results.recent and not results.older:
        return 0
    before = yield from _deals_counted(state, category.mode, done)
    state.statistics.merge(category, results)
    for name in state.deals.ids_under_way():
        if name.startswith(category.mode.key) and results.entry_for(name.split(":")[1]):
            yield done, None
            state.deals.follow_statistics(name)
    return max(0, (yield from _deals_counted(state, category.mode, done)) - before)


def _deals_counted(
    state: State, mode: Mode, done: float
) -> Generator[tuple[float, None], Any, int]:
    deals = 0
    for category in categories_in(mode):
        yield done, None
        deals += state.statistics.results(category).totals(False).deals
    yield done, None
    return deals


def _merge_deals(state: State, attempts: list[Attempt]) -> Steps:
    for attempt in attempts:
        yield 1, None
        shown = state.deals.current
        state.deals.merge_in(attempt)
        if state.deals.current is not shown:
            moving.forget_position(state)
    for name in state.deals.ids():
        yield 1, None
        state.deals.follow_statistics(name)
    state.deals.sort_by_last_played()


def _tell(state: State, outcome: str) -> None:
    """The player may have gone back to the cards meanwhile."""
    (state.dialog.show_note if state.dialog.name else state.notices.warn)(outcome)


def reset(state: State) -> None:
    state.statistics.reset(str(state.shuffler.draw_number()))
    state.calendar.reset()
    state.puzzles.reset()
    state.deals.forget_others()
    state.dialog.open("statistics")
    state.dialog.show_note(tr("The statistics have been reset."))
