"""An export or import under way. It goes in steps, so that the page paints and answers between."""

from collections.abc import Generator
from typing import Any, TypeAlias

from solitaire._page.play.effects import Effects
from solitaire._page.play.window import Window

# Each step gives the share that is done, and the piece of the chosen file that it needs next.
Steps: TypeAlias = Generator[tuple[float, int | None], Any, None]

_UNSEEN_MS = 300  # A quicker one would only make the dialog flicker.


class Transfer:
    def __init__(self, window: Window, effects: Effects) -> None:
        self._window, self._effects = window, effects
        self._steps: Steps | None = None
        self._began = self.percent = 0

    @property
    def is_unseen(self) -> bool:
        return bool(self._steps) and self._window.now < self._began + _UNSEEN_MS

    @property
    def is_shown(self) -> bool:
        return bool(self._steps) and not self.is_unseen

    def begin(self, steps: Steps) -> None:
        if not self._steps:
            self._steps, self._began = steps, self._window.now
            self.step(None)

    def step(self, piece: Any) -> None:
        steps, self._steps = self._steps, None  # An error ends it.
        try:
            if steps:
                done, wanted = steps.send(piece)
                self._steps, self.percent = steps, int(100 * done)
                self._effects.add("transfer", {"piece": wanted})
        except StopIteration:
            pass
