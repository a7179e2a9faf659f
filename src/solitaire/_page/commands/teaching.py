"""Tips: lines that are shown once on a device, and block nothing."""

from __future__ import annotations

from solitaire._page.play.state import State
from solitaire._page.saved.settings import NEWCOMER, TOLD


def notice_newcomer(state: State) -> None:
    """At the start. Whoever has saved anything has played before, and is not taught again."""
    if state.deals.began_afresh and state.settings.are_untouched:
        state.settings.change(NEWCOMER, True)
        teach(state)


def teach(state: State) -> None:
    """Shows the first of the family's tips that is due, unless something else is being said."""
    notices, game = state.notices, state.game
    if game.won:
        notices.end_tip()
    is_busy = notices.tip or notices.message or notices.warning or state.deals.previous
    if is_busy or game.won or state.deals.current.practice:
        return
    is_newcomer = state.settings.is_on(NEWCOMER)
    for tip in state.board.family.words.tips:
        if (is_newcomer or tip.is_for_everyone) and not state.settings.is_on(TOLD + tip.name):
            text = tip.text(game)
            if text:
                tell_once(state, tip.name, text)
                return


def tell_once(state: State, name: str, text: str, offer: tuple[str, str] | None = None) -> None:
    """`offer` is the text and the action of a button beside it."""
    if not state.settings.is_on(TOLD + name):
        state.settings.change(TOLD + name, True)
        state.notices.show_tip(name, text, offer)


def reword_tip(state: State) -> None:
    """In a new language. One that is no longer due just ends."""
    notices = state.notices
    shown = [tip for tip in state.board.family.words.tips if tip.name == notices.tip_name]
    text = shown[0].text(state.game) if shown else ""
    notices.end_tip()
    if text:
        notices.show_tip(shown[0].name, text, None)
