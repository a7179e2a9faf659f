"""Opening a deal that someone has named: by a link, a challenge, a number or a short code."""

from __future__ import annotations

from binascii import crc32

from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import mode_of
from solitaire._engine.links import Link, link_fields, link_in, names_only_a_language, read_typed
from solitaire._engine.rules import score_in_words
from solitaire._page.commands import dealing
from solitaire._page.play.state import State
from solitaire._page.saved.entries import fingerprint
from solitaire._page.saved.statistics import Category
from solitaire._text import tr


def open_link(state: State, fragment: str, at_start: bool) -> None:
    name = f"{crc32(fragment.encode()):08x}"
    if at_start and state.deals.current.labels.get("link") == name:
        return  # A reload resumes practice, as naming any other deal does.
    try:
        if names_only_a_language(fragment):
            return
        link = link_in(fragment)
        state.notices.end_warning()
        _open(state, link, fragment, name)
    except SolitaireError as error:
        state.notices.warn(tr("That link cannot be opened: {fault}.", fault=str(error)))


def open_typed(state: State, typed: str) -> None:
    _open(state, read_typed(typed, state.settings.mode), typed)


def _open(state: State, named: Link, text: str, link_name: str = "") -> None:
    rival = named.challenge
    if named.game.moves:
        dealing.play_practice(state, named.game, link=link_name)
    elif not rival:
        dealing.play_named(state, named.game, named.daily)
    elif not _compare_if_played(state, named):
        label = {"code": link_fields(text)["challenge"], "score": rival.game.score}
        dealing.play_named(state, named.game, named.daily, rival=label)
        score = score_in_words(rival.game.rules, rival.game.score)
        if rival.name:
            # Translators: {name} may be of any gender.
            dare = tr(
                "{name} made {score} on this deal. Can you beat it?", name=rival.name, score=score
            )
        else:
            dare = tr("Your friend made {score} on this deal. Can you beat it?", score=score)
        state.notices.tell(dare)
    if named.lost:
        state.notices.warn(named.lost)


def _compare_if_played(state: State, named: Link) -> bool:
    """A challenge that comes back finds the deal over, so the two games are set side by side."""
    from solitaire._page.commands import reviewing  # Most links need no review.

    for winnable in (False, True):
        category = Category(mode_of(named.game), winnable)
        entry = state.statistics.results(category).entry_for(fingerprint(named.game.deck))
        if entry and entry.is_final and entry.moves:
            reviewing.begin(state, reviewing.subject_of_entry(category, entry, named.challenge))
            return True
    return False
