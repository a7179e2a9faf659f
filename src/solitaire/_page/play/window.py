"""What the browser has told the page of its surroundings."""

from solitaire._page.layout.table import USUAL_TEXT_SIZE
from solitaire._page.saved.moments import MS_A_DAY, local_ms

_FIRST, _LAST = (-62_130_499_200_000, "0001-03-01"), (253_397_030_400_000, "9999-11-01")
_PERSONAL = ("lang", "si", "igsh", "igshid", "msclkid", "mkt_tok", "srsltid", "_gl", "_ga")
_TRACKERS = ("utm_", "mc_", "_hs", "mtm_", "pk_", "gad_")


class Window:
    def __init__(self) -> None:
        self.now = 0  # Milliseconds by a steady clock.
        self.moment, self.date = 0, ""  # By the wall clock, which may jump.
        self.zone = 0  # The wall clock's minutes ahead of UTC.
        self.size = (0, 0)
        self.text_size = USUAL_TEXT_SIZE
        self.in_view = True
        self.address = ""  # Of the page that a copied link should open.
        self.is_in_foreign_frame = self.is_on_ios = False
        self.is_in_safari = False  # And not installed, so that its saves are erased when unused.

    @property
    def ms_to_midnight(self) -> int:
        return MS_A_DAY - local_ms(self.moment, self.zone) % MS_A_DAY

    def set_clocks(self, now: int, moment: int, date: str, zone: int) -> None:
        """A clock that is set beyond the calendar's ends stops at them."""
        self.now, self.moment, self.date, self.zone = now, moment, date, zone
        if not _FIRST[0] <= moment <= _LAST[0]:
            self.moment, self.date = _FIRST if moment < 0 else _LAST

    def set_surroundings(
        self, address: str, is_in_foreign_frame: bool, apple: dict[str, bool] | None
    ) -> None:
        self.address, self.is_in_foreign_frame = _fit_to_share(address), is_in_foreign_frame
        self.is_on_ios = bool(apple and apple["ios"])
        self.is_in_safari = bool(apple and not apple["installed"])

    def resize(self, width: int, height: int, text_size: int | None) -> None:
        self.size, self.text_size = (width, height), text_size or USUAL_TEXT_SIZE

    def set_in_view(self, in_view: bool) -> None:
        self.in_view = in_view


def _fit_to_share(address: str) -> str:
    """A friend should get a link in their own language, and untracked. A host may need the rest."""
    page, _, query = address.partition("?")
    kept = [pair for pair in query.split("&") if pair and not _is_personal(pair.lower())]
    return page + "?" + "&".join(kept) if kept else page


def _is_personal(pair: str) -> bool:
    name = pair.partition("=")[0]
    is_a_click = name[-4:] == "clid" or name[1:] == "braid"
    return is_a_click or name in _PERSONAL or any(name.startswith(one) for one in _TRACKERS)
