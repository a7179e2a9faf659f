"""Changing a setting."""

from solitaire._engine.modes import mode_with_key
from solitaire._page.commands import dialogs, levels
from solitaire._page.play.state import State
from solitaire._page.saved.settings import CHOICES, LEVEL, MODE, MODE_OF


def flip_switch(state: State, name: str) -> None:
    state.settings.change(name, not state.settings.is_on(name))
    if state.notices.offer:  # It may have been of this switch.
        state.notices.end_tip()


def choose_mode(state: State, key: str) -> None:
    for mode in (state.deals.next_mode, mode_with_key(key)):
        state.settings.change(MODE_OF + mode.rules.name, mode.key)
    state.settings.change(MODE, key)
    levels.find_spare_deals(state)


def offer_mode(state: State, key: str) -> None:
    choose_mode(state, key)
    dialogs.open_dialog(state, "games")


def choose_level(state: State, level: str) -> None:
    state.settings.change(LEVEL + state.deals.next_mode.rules.name, level)
    levels.find_spare_deals(state)


def choose_look(state: State, name: str, value: str) -> None:
    if value in CHOICES.get(name, ()):
        state.settings.change(name, value)
