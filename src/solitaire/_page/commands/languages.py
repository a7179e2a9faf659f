"""Choosing a language, and leaving none of the last one's words on the screen."""

from solitaire._page.commands import coaching, teaching
from solitaire._page.play.state import State


def choose(state: State, tag: str) -> None:
    state.language.choose(tag)
    keep_up(state)


def follow_link(state: State, link: str) -> None:
    """`link` is a fragment or a query, which may hold `lang=`."""
    if "lang" in link.lower():
        from solitaire._engine.links import language_in  # Most starts have no link.

        state.language.follow_link(language_in(link))
        keep_up(state)


def keep_up(state: State) -> None:
    """The choice may also come from another tab, or from an imported file."""
    if not state.language.is_due_to_change:
        return
    state.language.change()
    state.requests.cancel("hint", "try")
    state.dialog.show_note("")
    _reword_notices(state)
    if state.review.line:
        from solitaire._page.commands import quizzes, reviewing  # Loaded already, for the line.

        state.review.forget_words()
        reviewing.ask_for_story(state)
        quizzes.ask_again(state)


def _reword_notices(state: State) -> None:
    notices = state.notices
    had_advice = notices.hinted or notices.is_stuck
    notices.forget_words()
    teaching.reword_tip(state)
    if notices.is_dead_end:
        coaching.tell_of_dead_end(state)
    elif had_advice:
        coaching.find_hint(state)
