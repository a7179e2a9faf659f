"""Opening and closing a review. Its answers fill in as the Worker finds them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.challenges import Challenge, read_challenge
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game, mode_of
from solitaire._page.commands import dealing
from solitaire._page.families import family_of
from solitaire._page.play.analysis import Subject
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.line import Line
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry, deal_id, game_of
from solitaire._page.saved.statistics import Category, category_named
from solitaire._text import tr

if TYPE_CHECKING:
    from typing import Any


def review_this_deal(state: State) -> None:
    """The deal that is shown: with a review on the table, that is the one reviewed."""
    if state.analysis.subject and state.analysis.line:
        state.analysis.line.watch(None)
        state.dialog.open("review")
    elif not state.analysis.line:
        begin(state, subject_of(state.deals.current))


def review_previous_deal(state: State) -> None:
    if state.deals.previous and state.deals.previous.game.moves:
        begin(state, subject_of(state.deals.previous))


def review_past_deal(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    attempt = state.deals.attempt_named(f"{category.mode.key}:{cards}")
    entry = state.statistics.results(category).entry_for(cards)
    if attempt and attempt.is_unfinished and not attempt.fixed:
        begin(state, subject_of(attempt))
    elif entry:
        begin(state, subject_of_entry(category, entry))


def subject_of(attempt: Attempt) -> Subject:
    game = attempt.as_banked()
    rival = _rival(attempt.labels.get("rival", {}).get("code"), game)
    return Subject(game, attempt.aided, not attempt.counts_as_it_stands, attempt.daily, rival)


def subject_of_entry(category: Category, entry: Entry, rival: Challenge | None = None) -> Subject:
    game = game_of(category.mode, entry.deal, entry.moves)
    game.seconds = entry.notes.get("seconds")
    rival = rival or _rival(entry.notes.get("rival"), game)
    return Subject(game, entry.aided, False, entry.notes.get("daily"), rival)


def begin(state: State, subject: Subject) -> None:
    game = subject.game
    dealing.show_the_table(state)
    state.deals.fix_result(game)
    state.hand.put_back()
    state.analysis.begin(subject)
    state.analysis.show(Line("own", game, game.moves, len(game.moves)))
    state.dialog.open("review")
    is_graded = family_of(mode_of(game)).aids.is_graded
    for kind in ("skill", "par", "review", "grades") if is_graded else ("par", "review"):
        _ask(state, kind, game)
    if subject.rival and is_graded:
        _ask(state, "rival-skill", subject.rival.game)


def ask_for_words_again(state: State) -> None:
    subject = state.analysis.subject
    if subject:
        state.requests.cancel("longer-review")
        is_graded = family_of(mode_of(subject.game)).aids.is_graded
        for kind in ("skill", "review", "grades") if is_graded else ("review",):
            _ask(state, kind, subject.game)


def next_deal(state: State) -> None:
    """After the review of some other deal, the one in progress is the next."""
    subject = state.analysis.subject
    if subject and deal_id(subject.game) == deal_id(state.game):
        dealing.deal_next(state)
    else:
        dealing.show_the_table(state)


def _ask(state: State, kind: str, game: Game) -> None:
    def keep(answer: Any) -> None:
        name = "review" if kind == "longer-review" else kind
        if answer is not None or name not in state.analysis.answers:
            state.analysis.keep(name, answer)
        if kind == "review" and answer and not answer["complete"]:
            _ask(state, "longer-review", game)
        if kind == "skill" and answer:
            state.effects.say(answer["sentence"])
        elif kind == "review":
            state.effects.say(tr("The review is ready"))

    state.requests.ask(kind, {"record": game.record()}, keep)


def _rival(code: str | None, game: Game) -> Challenge | None:
    try:
        return read_challenge(code, game) if code else None
    except SolitaireError:
        return None  # It came from a backup file that had been edited.
