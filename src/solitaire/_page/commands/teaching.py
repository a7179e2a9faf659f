"""Tips: lines that teach the game, and block nothing."""

from solitaire._engine.game import mode_of, move_count
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._page.saved.settings import DRAG, HABITS, NEWCOMER, TOLD
from solitaire._text import tr


def notice_newcomer(state: State) -> None:
    """At the start. Whoever has saved anything has played before, and is not taught again."""
    if state.deals.began_afresh and state.settings.are_untouched:
        state.settings.change(NEWCOMER, True)
        state.settings.change(HABITS, True)
        teach(state)


def teach(state: State) -> None:
    """Shows the first of the family's tips that is due, unless something else is being said."""
    notices, game, mode = state.notices, state.game, mode_of(state.game)
    if game.moves and state.settings.is_on(HABITS):
        state.settings.change(HABITS, False)
    if game.won:
        notices.end_tip()
    elif notices.tip and notices.tip_mode != mode.key:
        reword_tip(state)
    previous = state.deals.previous
    is_busy = notices.tip or notices.message or notices.warning or (previous and previous.touched)
    if is_busy or game.won or state.deals.current.practice:
        return
    is_newcomer = state.settings.is_on(NEWCOMER)
    for tip in page_for(mode).words.tips:
        if (is_newcomer or tip.is_for_everyone) and not state.settings.is_on(TOLD + tip.name):
            text = tip.text(game.position, move_count(game))
            if text:
                _tell_once(state, tip.name, text)
                return
    is_untold = state.window.is_in_safari and not state.settings.is_on(TOLD + "safari")
    if is_untold and state.statistics.has_results():  # Only then is there something to lose.
        text = tr("Safari erases saves after a week without a visit. Keep a copy:")
        _tell_once(state, "safari", text, (tr("Export"), "export"))


def _tell_once(state: State, name: str, text: str, offer: tuple[str, str] | None = None) -> None:
    state.settings.change(TOLD + name, True)
    state.notices.show_tip(name, mode_of(state.game).key, text, offer)


def explain_taps(state: State) -> None:
    """After every try at dragging, since it leaves a card in the hand."""
    text = tr("Here you tap a card, then tap where it goes.")
    if state.review.line:
        state.notices.warn(text)  # Its question stays, and no tip shows beside that.
        return
    # Translators: A setting, and a button that turns it on.
    offer = (tr("Drag cards"), "switch:" + DRAG)
    state.notices.show_tip("drag", mode_of(state.game).key, text, offer)


def reword_tip(state: State) -> None:
    """For a new language or mode. One that is no longer due just ends."""
    notices, mode = state.notices, mode_of(state.game)
    shown = [tip for tip in page_for(mode).words.tips if tip.name == notices.tip_name]
    text = shown[0].text(state.game.position, move_count(state.game)) if shown else ""
    notices.end_tip()
    if text:
        notices.show_tip(shown[0].name, mode.key, text, None)
