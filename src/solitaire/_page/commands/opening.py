"""Opening a deal that someone has named: by a link, a challenge, a number or a short code."""

from binascii import crc32
from dataclasses import replace

from solitaire._engine.challenges import Challenge
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import mode_of
from solitaire._engine.links import Link, link_fields, link_in, names_only_a_language, read_typed
from solitaire._engine.rules import score_in_words
from solitaire._page.commands import daily, dealing
from solitaire._page.play.state import State
from solitaire._text import tr


def open_link(state: State, fragment: str, at_start: bool) -> None:
    name = f"{crc32(fragment.encode()):08x}"
    if at_start and state.deals.current.labels.get("link") == name:
        return  # A reload resumes practice, as naming any other deal does.
    try:
        if names_only_a_language(fragment):
            return
        _open(state, link_in(fragment), fragment, name)
    except SolitaireError as error:
        state.notices.warn(tr("That link cannot be opened: {fault}.", fault=str(error)))


def open_typed(state: State, typed: str) -> None:
    _open(state, read_typed(typed, state.deals.next_mode), typed)


def _open(state: State, named: Link, text: str, link_name: str = "") -> None:
    state.notices.end_warning()
    if named.game.moves:
        dealing.play_practice(state, named.game, link=link_name)
    elif named.needs_search:
        daily.deal_daily(state, mode_of(named.game).key, named.daily or "")
    elif named.challenge:
        _take_challenge(state, named, named.challenge, link_fields(text))
    else:
        daily.play_named(state, named.game, named.daily)
    if named.lost:
        state.notices.warn(named.lost)


def _take_challenge(state: State, named: Link, rival: Challenge, fields: dict[str, str]) -> None:
    """One that comes back finds the deal over, so the two games are set side by side."""
    from solitaire._page.commands import reviewing  # Most links need no review.

    entry, rules = state.statistics.entry_of(named.game), named.game.rules
    code = fields["challenge"]
    if entry and entry.is_over:
        answer = {"rival": code, "to": fields.get("to", "")[:6]}
        answered = replace(entry, notes=dict(entry.notes, **answer))
        state.statistics.annotate_deal(named.game, answer)
        subject = reviewing.subject_of_entry(mode_of(named.game), answered)
        if subject.game.moves:
            reviewing.begin(state, subject)
            return
    daily.play_named(
        state, named.game, named.daily, rival={"code": code, "score": rival.game.score}
    )
    score, name = score_in_words(rules, rival.game.score), rival.name
    if entry and entry.is_over:  # So long ago that its moves are gone.
        own, name = score_in_words(rules, entry.score), name or tr("Your friend")
        dare = tr("{name}: {score}. You: {own}.", name=name, score=score, own=own)
    elif name:
        # Translators: {name} may be of any gender.
        dare = tr("{name} made {score} on this deal. Can you beat it?", name=name, score=score)
    else:
        dare = tr("Your friend made {score} on this deal. Can you beat it?", score=score)
    state.notices.tell(dare)
