"""Giving a deal, or a game to beat, to someone else."""

from solitaire._engine.challenges import cleaned_name
from solitaire._engine.game import Game
from solitaire._engine.links import link_fields
from solitaire._page.commands import reviewing
from solitaire._page.play.shared_text import (
    challenge_fragment,
    invitation,
    result_lines,
    way_to_deal,
)
from solitaire._page.play.state import State
from solitaire._page.saved.settings import NAME
from solitaire._text import tr

_GAMES_KEPT = 5  # Of one deal.


def copy_link(state: State) -> None:
    state.effects.add(
        "copy", way_to_deal(state.window.address, state.shown_game, state.shown_daily)
    )


def confirm_copy(state: State) -> None:
    state.dialog.show_note(tr("Copied. Paste it into a message."))


def admit_no_copy(state: State) -> None:
    if state.dialog.name in ("link", "share"):
        state.dialog.show_note(tr("The browser would not copy it. Copy the text below yourself."))


def offer_to_share(state: State) -> None:
    """The result is told against par, which the review finds."""
    if not state.review.subject:
        reviewing.review_this_deal(state)
    if state.review.subject:
        state.dialog.open("share")


def share(state: State, typed: str) -> None:
    subject, par, name = (
        state.review.subject,
        state.review.story.get("par"),
        cleaned_name(typed),
    )
    if not subject:
        return
    if name != (state.settings.value(NAME) or ""):
        state.settings.change(NAME, name)
    fragment = challenge_fragment(subject, name)
    lines = result_lines(subject, par) + invitation(state.window.address, subject, fragment)
    _keep_for_the_answer(state, subject.game, link_fields(fragment).get("challenge", ""))
    state.review.note_shared("\n".join(lines))
    state.effects.add("share", "\n".join(lines))


def _keep_for_the_answer(state: State, game: Game, code: str) -> None:
    entry = state.statistics.entry_of(game)
    if entry:
        codes = [other for other in entry.sent_codes() if other != code] + [code]
        state.statistics.annotate_deal(game, {"shared": " ".join(codes[-_GAMES_KEPT:])})
