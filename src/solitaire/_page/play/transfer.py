"""An export or import under way. It goes in steps, so that the page paints and answers between."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.play.effects import Effects

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    # Each step gives the share that is done, and the piece of the chosen file that it needs next.
    Steps = Generator[tuple[float, int | None], Any, None]


class Transfer:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._steps: Steps | None = None

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def begin(self, steps: Steps) -> None:
        if not self._steps:
            self._steps = steps
            self.step(None)

    def step(self, piece: Any) -> None:
        steps, self._steps = self._steps, None  # An error ends it.
        try:
            if steps:
                done, wanted = steps.send(piece)
                self._steps = steps
                self._effects.add("transfer", {"done": done, "piece": wanted})
        except StopIteration:
            pass
