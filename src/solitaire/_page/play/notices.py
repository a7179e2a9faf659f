"""What the player is being told under the cards, and the advice marked on them."""

from solitaire._engine.family import Move
from solitaire._page.play.effects import Effects
from solitaire._page.play.window import Window
from solitaire._text.joining import sentences

_WARNING_MS = 9000
_TIP_MS = 4000  # Moves made sooner than this leave a tip in place, so that it can be read.


class Notices:
    def __init__(self, window: Window, effects: Effects) -> None:
        self._window, self._effects = window, effects
        self._warning, self._warning_ends = "", 0
        self.tip = self.tip_name = ""
        self.tip_mode = ""  # The key of the mode that it was worded for.
        self.offer: tuple[str, str] | None = None  # The text and action of the tip's button.
        self._tip_is_read_at = 0
        # These last until the position changes.
        self.message = ""
        self.hinted: Move | None = None
        self.options: list[tuple[Move, float]] = []  # With what each is expected to make.
        self.is_stuck = False  # Hint has nothing to offer, or the dead end is proven.
        self.is_dead_end = False
        self.offers_way_back = False  # Beside the message.

    @property
    def warning(self) -> str:
        return self._warning if self._window.now < self._warning_ends else ""

    @property
    def ms_to_change(self) -> int | None:
        return self._warning_ends - self._window.now if self.warning else None

    def tell(self, message: str, offers_way_back: bool = False) -> None:
        self.message, self.options, self.offers_way_back = message, [], offers_way_back
        self.end_tip()
        self._effects.say(message)

    def warn(self, warning: str) -> None:
        """Warnings that one event gives are shown together."""
        ends = self._window.now + _WARNING_MS
        self._warning = sentences(self._warning, warning) if ends == self._warning_ends else warning
        self._warning_ends = ends
        self._effects.say(warning)

    def end_warning(self) -> None:
        self._warning_ends = 0

    def show_tip(self, name: str, mode: str, tip: str, offer: tuple[str, str] | None) -> None:
        self.tip, self.offer, self._tip_is_read_at = tip, offer, self._window.now + _TIP_MS
        self.tip_name, self.tip_mode, self.message, self.options = name, mode, "", []
        self._effects.say(tip)

    def end_tip(self) -> None:
        self.tip, self.tip_name, self.offer = "", "", None

    def show_hint(self, move: Move | None, reason: str, may_go_back: bool = True) -> None:
        self.hinted, self.is_stuck = move, self.is_stuck or move is None
        self.tell(reason, move is None and may_go_back)

    def show_options(self, options: list[tuple[Move, float]]) -> None:
        self.options = options

    def mark(self, move: Move) -> None:
        self.hinted = move

    def show_dead_end(self, message: str) -> None:
        self.is_stuck = self.is_dead_end = True
        self.tell(message, True)

    def forget_words(self) -> None:
        self.message, self.hinted, self.options = "", None, []
        self.end_warning()

    def forget_position(self) -> None:
        self.message, self.hinted, self.is_stuck = "", None, False
        self.options, self.is_dead_end = [], False
        if self._window.now >= self._tip_is_read_at:
            self.end_tip()
