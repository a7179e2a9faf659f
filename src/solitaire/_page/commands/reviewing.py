"""Opening and closing a review. Its answers fill in as the Worker finds them."""

from typing import Any

from solitaire._coach.wording import accuracy_name, cards_name
from solitaire._engine.challenges import Challenge, read_challenge
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._page.commands import dealing, walk
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import Subject
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry, deal_id, fingerprint, game_of
from solitaire._page.saved.ratings import lesson_from
from solitaire._page.saved.statistics import categories_in, category_named
from solitaire._text import tr
from solitaire._text.joining import spoken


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
    rival, has_stopped = _challenge(code, game), not attempt.has_just_asked
    return Subject(game, attempt.aided, is_practice, attempt.daily, rival, has_stopped)


def subject_of_entry(mode: Mode, entry: Entry) -> Subject:
    """Beside a friend's game stands the one that they were sent, which may be a replay."""
    game, daily = game_of(mode, entry.deal, entry.moves), entry.notes.get("daily")
    game.seconds = entry.notes.get("seconds")
    rival = _challenge(entry.notes.get("rival"), game)
    codes = [code for code in entry.sent_codes() if code.startswith(entry.notes.get("to", ""))]
    sent = _challenge(codes[-1], game) if rival and codes else None
    if sent and (sent.game.moves != game.moves or sent.game.score != game.score):
        return Subject(sent.game, sent.aided, sent.game.score != entry.score, daily, rival)
    return Subject(game, entry.aided, False, daily, rival, not entry.notes.get("asked"))


def begin(state: State, subject: Subject) -> None:
    game = subject.game
    dealing.show_the_table(state)
    state.deals.fix_result(game)
    state.hand.put_back()
    state.review.begin(subject)
    state.review.show(Line("own", game, game.moves, len(game.moves)))
    state.dialog.open("review")
    ask_for_story(state)
    _ask_for_hindsight(state, "hindsight", game)
    if subject.rival:
        question = {"record": subject.rival.game.record()}
        state.requests.ask("rival", question, lambda answer: state.review.keep("rival", answer))


def ask_for_story(state: State) -> None:
    """Again after a change of language. The old one stays until the new one is whole."""
    review, subject = state.review, state.review.subject
    if not subject:
        return
    is_rewording = bool(review.moments)

    def keep(story: Any) -> None:
        is_whole = bool(story) and "summary" in story
        if is_whole or not review.moments:
            review.keep("story", story)
        if is_whole:
            review.note_lesson(lesson_from(story["decisions"], _other_deals(state, subject.game)))
            if review.step is not None and is_rewording:
                walk.put_on_table(state, review.step)
            elif review.step is None:
                state.effects.say(_read_aloud(story))

    question = {"record": subject.game.record(), "has_stopped": subject.has_stopped}
    state.requests.ask("story", question, keep)


def unfold(state: State) -> None:
    """The long search for the best possible waits until somebody looks for it."""
    review, found = state.review, state.review.answers.get("hindsight")
    review.unfold(not review.is_unfolded)
    if review.subject and found:
        _search_on(state, review.subject.game, found)


def next_deal(state: State) -> None:
    """After the review of some other deal, the one in progress is the next."""
    subject = state.review.subject
    if subject and deal_id(subject.game) == deal_id(state.game):
        dealing.deal_next(state)
    else:
        dealing.show_the_table(state)


def _ask_for_hindsight(state: State, kind: str, game: Game) -> None:
    def keep(found: Any) -> None:
        if found or kind == "hindsight":
            state.review.keep("hindsight", found and dict(found, is_first=kind == "hindsight"))
        if found and kind == "hindsight":
            _search_on(state, game, state.review.answers["hindsight"])

    state.requests.ask(kind, {"record": game.record()}, keep)


def _search_on(state: State, game: Game, found: Any) -> None:
    is_wanted = state.review.is_unfolded and found["is_first"] and not found["complete"]
    if is_wanted and not state.requests.is_open("longer-hindsight"):
        _ask_for_hindsight(state, "longer-hindsight", game)


def _other_deals(state: State, game: Game) -> list[Entry]:
    categories = categories_in(mode_of(game))
    entries = [entry for one in categories for entry in state.statistics.results(one).recent]
    cards = fingerprint(game.deck)
    return sorted([one for one in entries if one.cards != cards], key=lambda one: one.moment)


def _read_aloud(story: Any) -> str:
    accuracy = story["accuracy"]
    parts = [] if story.get("level") else [tr("The cards"), cards_name(story["cards"])]
    if accuracy is not None:
        parts = [tr("Your accuracy"), str(accuracy), accuracy_name(accuracy)] + parts
    return spoken(*(parts + [story["summary"]]))


def _challenge(code: object, game: Game) -> Challenge | None:
    try:
        return read_challenge(code, game) if isinstance(code, str) else None
    except SolitaireError:
        return None  # The game was too long to send, or a backup file had been edited.
