"""Keeps deals of the chosen level ready, and has a daily's level found."""

from solitaire._engine.game import mode_of, new_game
from solitaire._engine.levels import ANY, WINNABLE
from solitaire._engine.modes import Mode
from solitaire._page.play.state import State

# Those who choose a grade often pass over several deals. A proof alone may take seconds.
_SPARE_GRADED, _SPARE_WINNABLE = 20, 3


def ready_deal(state: State, mode: Mode, level: str) -> int | None:
    """A starter may have been played by its number, or on the device that a backup came from."""
    deal = state.spare_deals.take(mode, level)
    while not deal:
        deal = state.spare_deals.take_starter(mode, level, state.shuffler.draw_number())
        if not deal:
            return None
        if state.deals.has_met(new_game(mode, deal)):
            deal = None
    return deal


def prepare(state: State) -> None:
    """For the deal that has come onto the table."""
    find_spare_deals(state)
    attempt, mode = state.deals.current, mode_of(state.game)

    def label(grade: str | None) -> None:
        if grade is not None and attempt is state.deals.current:
            state.deals.label({"level": grade})
        if grade:
            state.statistics.annotate_deal(attempt.game, {"level": grade})  # If it has been left.

    if attempt.daily and attempt.game.deal and mode.family.grades and "level" not in attempt.labels:
        state.requests.ask("grade", {"mode": mode.key, "deal": attempt.game.deal}, label)


def find_spare_deals(state: State) -> None:
    mode = state.deals.next_mode
    level = state.settings.level(mode)
    if level == ANY or state.requests.is_open("spare-deal"):
        return

    def keep(deal: int | None) -> None:
        if deal:
            state.spare_deals.add(mode, level, deal)
            find_spare_deals(state)

    wanted = _SPARE_WINNABLE if level == WINNABLE else _SPARE_GRADED
    if len(state.spare_deals.deals(mode, level)) < wanted:
        question = {"mode": mode.key, "level": level, "seed": state.shuffler.draw_deal(mode)}
        state.requests.ask("spare-deal", question, keep)
