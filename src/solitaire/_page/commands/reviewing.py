"""Opening and closing a review. Its answers fill in as the Worker finds them."""

from typing import Any

from solitaire._engine.challenges import Challenge, read_challenge
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._page.commands import dealing
from solitaire._page.families import page_for
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import IN_WORDS, Subject
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry, deal_id, game_of
from solitaire._page.saved.statistics import category_named
from solitaire._text import tr


def review_this_deal(state: State) -> None:
    """The deal that is shown: with a review on the table, that is the one reviewed."""
    if state.review.subject and state.review.line:
        state.review.line.watch(None)
        state.dialog.open("review")
    elif not state.review.line:
        begin(state, _subject_of(state, state.deals.current))


def review_previous_deal(state: State) -> None:
    if state.deals.previous and state.deals.previous.game.moves:
        begin(state, _subject_of(state, state.deals.previous))


def review_past_deal(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    attempt = state.deals.attempt_named(f"{category.mode.key}:{cards}")
    entry = state.statistics.results(category).entry_for(cards)
    if attempt and attempt.is_under_way:
        begin(state, _subject_of(state, attempt))
    elif entry:
        begin(state, subject_of_entry(category.mode, entry))


def _subject_of(state: State, attempt: Attempt) -> Subject:
    game, entry = attempt.finished_game(), state.statistics.entry_of(attempt.game)
    code = (entry and entry.notes.get("rival")) or attempt.labels.get("rival", {}).get("code")
    is_practice = not attempt.counts_as_it_stands
    return Subject(game, attempt.aided, is_practice, attempt.daily, _challenge(code, game))


def subject_of_entry(mode: Mode, entry: Entry) -> Subject:
    """Beside a friend's game stands the one that they were sent, which may be a replay."""
    game, daily = game_of(mode, entry.deal, entry.moves), entry.notes.get("daily")
    game.seconds = entry.notes.get("seconds")
    rival = _challenge(entry.notes.get("rival"), game)
    codes = [code for code in entry.sent_codes() if code.startswith(entry.notes.get("to", ""))]
    sent = _challenge(codes[-1], game) if rival and codes else None
    if sent and (sent.game.moves != game.moves or sent.game.score != game.score):
        return Subject(sent.game, sent.aided, sent.game.score != entry.score, daily, rival)
    return Subject(game, entry.aided, False, daily, rival)


def begin(state: State, subject: Subject) -> None:
    game = subject.game
    dealing.show_the_table(state)
    state.deals.fix_result(game)
    state.hand.put_back()
    state.review.begin(subject)
    state.review.show(Line("own", game, game.moves, len(game.moves)))
    state.dialog.open("review")
    parts = page_for(mode_of(game)).aids.review_parts
    for kind in parts:
        _ask(state, kind, game)
    if subject.rival and "skill" in parts:
        _ask(state, "rival-skill", subject.rival.game)


def ask_for_words_again(state: State) -> None:
    subject = state.review.subject
    if subject:
        state.requests.cancel("longer-review")
        for kind in page_for(mode_of(subject.game)).aids.review_parts:
            if kind in IN_WORDS:
                _ask(state, kind, subject.game)


def next_deal(state: State) -> None:
    """After the review of some other deal, the one in progress is the next."""
    subject = state.review.subject
    if subject and deal_id(subject.game) == deal_id(state.game):
        dealing.deal_next(state)
    else:
        dealing.show_the_table(state)


def _ask(state: State, kind: str, game: Game) -> None:
    def keep(answer: Any) -> None:
        name = "review" if kind == "longer-review" else kind
        if answer is not None or name not in state.review.answers:
            state.review.keep(name, answer)
        if kind == "review" and answer and not answer["complete"]:
            _ask(state, "longer-review", game)
        if kind == "skill" and answer:
            state.effects.say(answer["sentence"])
        elif kind == "review":
            state.effects.say(tr("The review is ready"))

    state.requests.ask(kind, {"record": game.record()}, keep)


def _challenge(code: object, game: Game) -> Challenge | None:
    try:
        return read_challenge(code, game) if isinstance(code, str) else None
    except SolitaireError:
        return None  # The game was too long to send, or a backup file had been edited.
