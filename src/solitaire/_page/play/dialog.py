"""Which dialog is open."""

from solitaire._page.play.effects import Effects


class Dialog:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self.name = ""  # Empty when none is open.
        self.options: tuple[str, ...] = ()
        self.note = ""  # The answer to what was last done in it.

    def open(self, name: str, *options: str) -> None:
        self.name, self.options, self.note = name, options, ""

    def close(self) -> None:
        self.open("")

    def show_note(self, note: str) -> None:
        self.note = note
        if note:
            self._effects.say(note)
