"""Changing a setting."""

from solitaire._page.commands import dealing
from solitaire._page.play.state import State
from solitaire._page.saved.settings import CHOICES, MODE


def flip_switch(state: State, name: str) -> None:
    state.settings.change(name, not state.settings.is_on(name))
    state.notices.end_tip()  # It may have offered this switch.
    dealing.find_spare_deals(state)


def choose_mode(state: State, key: str) -> None:
    state.settings.change(MODE, key)
    dealing.find_spare_deals(state)


def choose_look(state: State, name: str, value: str) -> None:
    if value in CHOICES.get(name, ()):
        state.settings.change(name, value)


def deal_mode(state: State, key: str) -> None:
    state.settings.change(MODE, key)
    dealing.deal_next(state)
